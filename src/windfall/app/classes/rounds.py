"""A class's rounds: their rules, dealing them, and letting a latecomer in."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from windfall.app.classes import seating
from windfall.app.deleting import delete_game
from windfall.app.lobby import rounds
from windfall.app.lobby.model import Lobby, Member, RoundGame
from windfall.app.lobby.store import table_of
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import Seat
from windfall.games import find
from windfall.tables.store import Store

GAME = "acorns"
SQUIRRELS = ("amelia", "emily", "jack", "oliver")
"""The character in each seat."""
BOT = find(GAME).usual_bot
_SET_BY_THE_CLASS = ("players", "first")


def round_options(chosen: Mapping[str, object]) -> dict[str, object]:
    """Checked for a full table, with the fair start unless it is refused or was not measured."""
    if any(name in chosen for name in _SET_BY_THE_CLASS):
        raise BadOption("a class sets players and first for each of its tables: leave them out")
    kind = find(GAME).options
    usual, options = (kind.for_seats(seating.MOST, each).as_dict() for each in ({}, chosen))
    if "fair_start" not in chosen:
        options["fair_start"] = options == usual | {"ending": options["ending"]}
    return {name: value for name, value in options.items() if name not in _SET_BY_THE_CLASS}


def bots_for(pupils: int) -> list[Seat]:
    """Only a lone pupil needs any."""
    return [Seat("", BOT, each) for each in SQUIRRELS[1 : seating.FEWEST] if pupils == 1]


def deal(store: Store, lobby: Lobby, number: int) -> Lobby:
    """Deal the latest round at one table. Each round begins one seat further on."""
    latest = lobby.rounds[-1]
    if earlier := table_of(store, lobby, latest.game_at(number)):
        delete_game(store, earlier.id)
    seats: list[Member | Seat] = [*seating.at_table(lobby.members, number)]
    seats += bots_for(len(seats))
    first = (latest.number - 1) % len(seats)
    options = find(GAME).options.for_seats(len(seats), {**latest.options, "first": first})
    # At a lesson's table the page plays no music, and does not say that the lowest saver starts.
    lobby = replace(lobby, settings={"lesson": True})
    return rounds.deal(store, lobby, number, seats, options, Dealer.fresh(), SQUIRRELS)


def table_for_latecomer(store: Store, lobby: Lobby) -> int:
    """Where nobody is disturbed: a bot's seat, or a new table."""
    taken = seating.sizes(lobby.members)
    for game in lobby.games:
        table = table_of(store, lobby, game)
        if table and not table.over and "" in game.members and taken[game.number] < seating.MOST:
            return game.number
    used = {*taken, *(game.number for game in lobby.games)}
    return next(number for number in count(1) if number not in used)


def let_in(store: Store, lobby: Lobby, pupil: Member) -> Lobby:
    """Bring a seated pupil into this round: in a bot's seat, or by dealing their table afresh."""
    latest = lobby.rounds[-1]
    game = latest.game_at(pupil.table) or RoundGame(pupil.table, "", ())
    table = table_of(store, lobby, game)
    if table and table.over:
        return lobby  # Its result stands, and they join it for the next round.
    if table and "" in game.members:
        seat = game.members.index("")
        members = (*game.members[:seat], pupil.id, *game.members[seat + 1 :])
        lobby = lobby.with_round(latest.with_game(replace(game, members=members)))
        rounds.hand_seat(store, lobby, pupil)
        return lobby
    here = seating.at_table(lobby.members, game.number)
    if {each.id for each in here if lobby.game_of(each.id)} != set(game.members) - {""}:
        raise IllegalStep(worded("class.tableMoved"))
    return deal(store, lobby, pupil.table)
