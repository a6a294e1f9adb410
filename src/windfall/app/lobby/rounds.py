"""A lobby's games: dealing them, who plays each seat, and what nobody else may do to them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from windfall.app import hooks, marking
from windfall.app.errors import Paused
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.model import Lobby, Member, Round, RoundGame
from windfall.app.wire import PlayedIn
from windfall.core.dealer import Dealer
from windfall.core.errors import IllegalStep
from windfall.core.options import Options
from windfall.core.refusals import worded
from windfall.core.seats import Seat
from windfall.games import find
from windfall.tables.store import Store
from windfall.tables.table import Table


def next_round(store: Store, lobby: Lobby, options: Mapping[str, object], date: str) -> Lobby:
    """With a round that has no games yet. Unfinished ones of the round before stay as they are."""
    lobby = replace(set_paused(store, lobby, False), options=options)
    return lobby.with_round(Round(len(lobby.rounds) + 1, options, date))


def _going_on(lobby: Lobby, table: Table) -> Table:
    return table if lobby.paused else table.carried_on()


def deal(
    store: Store,
    lobby: Lobby,
    number: int,
    members: Sequence[Member | Seat],
    options: Options,
    dealer: Dealer,
    characters: Sequence[str] = (),
    race: str = "",
) -> Lobby:
    """Deal the latest round at one table. A `Seat` is a bot that makes up the numbers.

    `characters` are, seat by seat, for members who have none of their own.
    """
    people, seats, person_ids = lobbies.people_of(store, lobby), [], {}
    for seat, each in enumerate(members):
        if isinstance(each, Member):
            person = people[each.id]
            # A whole orchard of a bot's is not to be listed as a person's.
            label = "" if race and each.bot and not each.is_bot else person.label
            if label or not race:
                person_ids[seat] = each.player or each.id
            each = Seat(
                label, each.bot, person.character or (characters[seat] if characters else "")
            )
        seats.append(each)
    game, settings = find(lobby.game), {**lobby.settings, **({"strict": True} if race else {})}
    # Opened with no bots, which would play at once even in a pause.
    table = Table.open(game, options, [Seat()] * len(seats), dealer, settings)
    table = replace(table, seats=tuple(seats), person_ids=person_ids, lobby=lobby.id, race=race)
    marking.add(store, _going_on(lobby, table))
    ids = tuple(each.id if isinstance(each, Member) else "" for each in members)
    return lobby.with_round(lobby.rounds[-1].with_game(RoundGame(number, table.id, ids)))


def seat_in_play(store: Store, lobby: Lobby, member_id: str) -> tuple[Table, int] | None:
    """The table and seat at which a member still has a game to play."""
    game = lobby.game_of(member_id)
    if game and (table := lobbies.table_of(store, lobby, game)) and not table.over:
        return table, game.members.index(member_id)
    return None


def hand_seat(store: Store, lobby: Lobby, member: Member) -> None:
    """Make a member's seat in a game in play their bot's, or with no bot their own."""
    if not (playing := seat_in_play(store, lobby, member.id)):
        return
    table, number = playing
    seat = table.seats[number]
    if seat.bot == member.bot:
        return
    if not member.bot:
        seat = replace(seat, name=lobbies.people_of(store, lobby)[member.id].label)
        table = replace(table, person_ids={number: member.player or member.id, **table.person_ids})
    table = marking.handed_over(table, number, replace(seat, bot=member.bot))
    marking.save(store, _going_on(lobby, table))


def set_paused(store: Store, lobby: Lobby, paused: bool) -> Lobby:
    """While a lobby is paused every step is refused, and its bots wait."""
    if lobby.paused == paused:
        return lobby
    for table in () if paused else lobbies.present_tables(store, lobby):
        if table.waits_for_bot:
            marking.save(store, replace(table, version=table.version + 1).carried_on())
    return replace(lobby, paused=paused, talking=False, resumed=store.now)


@hooks.before_step.listen
def _wait_in_a_pause(store: Store, table: Table) -> None:
    if table.lobby and lobbies.is_paused(store, table.lobby):
        raise Paused


@hooks.in_latest_round.answer
def _in_latest_round(store: Store, table: Table) -> bool:
    lobby = lobbies.find(store, table.lobby)
    return lobby is not None and any(game.table_id == table.id for game in lobby.games)


@hooks.before_undo.listen
def _keep_a_game_that_nobody_could_play_on(store: Store, table: Table) -> None:
    """Only the latest round's games go back, and only while each seat has its player."""
    if not table.lobby:
        return
    lobby = lobbies.load(store, table.lobby)
    game = next((game for game in lobby.games if game.table_id == table.id), None)
    members = [lobby.find(member_id) for member_id in game.members] if game else []
    bots = [member is None or bool(member.bot) for member in members]
    if bots != [bool(seat.bot) for seat in table.seats]:
        raise IllegalStep(worded("lobby.noUndo"))


@hooks.rounds_played.answer
def _rounds_played(store: Store, lobby_id: str) -> dict[str, PlayedIn]:
    rounds: dict[str, PlayedIn] = {}
    if lobby := lobbies.find(store, lobby_id):
        for each in lobby.rounds:
            told = PlayedIn(number=each.number, is_class=lobby.kind == "class", name=lobby.name)
            rounds.update((game.table_id, told) for game in each.games)
    return rounds
