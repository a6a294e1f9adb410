"""Rooms: a game or a race on several devices, and groups of rooms for a class."""

from windfall.app.rooms import guests, hosting, pairing, rounds

__all__ = ["guests", "hosting", "pairing", "rounds"]
