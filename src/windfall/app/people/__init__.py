"""Who plays. Everyone is a person with an id, which stays whatever they are called."""

from windfall.app.people import deleting, players
