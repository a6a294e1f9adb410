"""A round's games: dealing them, and changing who plays a seat."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from windfall.app import marking
from windfall.app.classes import seating
from windfall.app.classes.school_class import GAME, Pupil, RoundGame, SchoolClass
from windfall.app.classes.store import table_of
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import Seat
from windfall.games import find
from windfall.tables.store import Store
from windfall.tables.table import Table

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


def deal(store: Store, school_class: SchoolClass, number: int) -> SchoolClass:
    """Deal the latest round at one table. Each round begins one seat further on."""
    latest, pupils = school_class.rounds[-1], seating.at_table(school_class.pupils, number)
    if (earlier := latest.game_at(number)) and table_of(store, school_class, earlier):
        store.delete(earlier.table_id)
    bots = seating.FEWEST - 1 if len(pupils) == 1 else 0
    players = [(pupil.name, "") for pupil in pupils] + [("", BOT)] * bots
    seats = [Seat(*player, squirrel) for player, squirrel in zip(players, SQUIRRELS, strict=False)]
    game, first = find(GAME), (latest.number - 1) % len(seats)
    options = game.options.for_seats(len(seats), {**latest.options, "first": first})
    table = Table.open(game, options, seats, Dealer.fresh())
    marking.add(store, replace(table, room=school_class.id, group=school_class.id))
    dealt = RoundGame(number, table.id, (*(pupil.id for pupil in pupils), *[""] * bots))
    return school_class.with_round(latest.with_game(dealt))


def _in_play(store: Store, school_class: SchoolClass, game: RoundGame | None) -> Table | None:
    table = game and table_of(store, school_class, game)
    return table if table and not table.over else None


def hand_seat(store: Store, school_class: SchoolClass, pupil: Pupil, to_bot: bool) -> None:
    """Give a pupil's seat in a game in play to a bot, or back to them."""
    game = school_class.game_of(pupil.id)
    if game and (table := _in_play(store, school_class, game)):
        seat = game.pupils.index(pupil.id)
        if bool(table.seats[seat].bot) != to_bot:
            marking.save(store, marking.handed_over(table, seat, BOT if to_bot else ""))


def write_name(store: Store, school_class: SchoolClass, pupil: Pupil) -> None:
    """Put a pupil's name on their seat in every round."""
    for each in school_class.rounds:
        game = each.game_of(pupil.id)
        if game and (table := table_of(store, school_class, game)):
            seat = game.pupils.index(pupil.id)
            store.correct(table.reseated(seat, replace(table.seats[seat], name=pupil.name)))


def without(store: Store, school_class: SchoolClass, pupil: Pupil) -> SchoolClass:
    """A pupil leaves no name behind, and a bot plays on for them."""
    write_name(store, school_class, replace(pupil, name=""))
    hand_seat(store, school_class, pupil, to_bot=True)
    for each in school_class.rounds:
        if game := each.game_of(pupil.id):
            others = tuple("" if other == pupil.id else other for other in game.pupils)
            answers = {other: said for other, said in each.answers.items() if other != pupil.id}
            changed = replace(each, answers=answers).with_game(replace(game, pupils=others))
            school_class = school_class.with_round(changed)
    return replace(school_class, pupils=tuple(p for p in school_class.pupils if p.id != pupil.id))


def table_for_latecomer(store: Store, school_class: SchoolClass) -> int:
    """Where nobody loses a move: a bot's seat, a game that has not begun, or a new table."""
    taken = seating.sizes(school_class.pupils)
    for game in sorted(school_class.games, key=lambda game: "" not in game.pupils):
        table = _in_play(store, school_class, game)
        if table and taken[game.number] < seating.MOST:
            untouched = table.version == 0 and _all_stay(school_class, game)
            if "" in game.pupils or untouched:
                return game.number
    used = {*taken, *(game.number for game in school_class.games)}
    return next(number for number in count(1) if number not in used)


def _all_stay(school_class: SchoolClass, game: RoundGame) -> bool:
    """Whether a game's players, and no other game's, are the pupils at its table."""
    here = seating.at_table(school_class.pupils, game.number)
    return {p.id for p in here if school_class.game_of(p.id)} == set(game.pupils) - {""}


def let_in(store: Store, school_class: SchoolClass, pupil: Pupil) -> SchoolClass:
    """Bring a seated pupil into this round: in a bot's seat, or by dealing their table afresh."""
    latest = school_class.rounds[-1]
    game = latest.game_at(pupil.table) or RoundGame(pupil.table, "", ())
    table = table_of(store, school_class, game)
    if table and table.over:
        return school_class  # Its result stands, and they join it for the next round.
    if table and "" in game.pupils:
        seat = game.pupils.index("")
        taken = replace(game, pupils=(*game.pupils[:seat], pupil.id, *game.pupils[seat + 1 :]))
        marking.save(store, table.reseated(seat, Seat(pupil.name, "", SQUIRRELS[seat])))
        return school_class.with_round(latest.with_game(taken))
    if not _all_stay(school_class, game):
        raise IllegalStep(worded("class.tableMoved"))
    return deal(store, school_class, pupil.table)
