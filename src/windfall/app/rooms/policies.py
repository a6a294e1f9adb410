"""A family room, where all sit at one table, and a race, where each has a table on one deal."""

from collections.abc import Mapping
from typing import ClassVar

from windfall.app import marking
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.model import Kind, Lobby, Member
from windfall.app.lobby.policy import Policy, policy_of
from windfall.app.lobby.rounds import deal, next_round, seat_in_play
from windfall.core.dealer import Dealer
from windfall.core.errors import IllegalStep
from windfall.core.refusals import worded
from windfall.games import find
from windfall.tables.store import Store
from windfall.tables.table import new_id

MOST_RACERS = 30


def check_between_games(store: Store, lobby: Lobby) -> None:
    if any(not table.over for table in lobbies.present_tables(store, lobby)):
        raise IllegalStep(worded("room.playing"))


class Room(Policy):
    kind: ClassVar[Kind] = "room"
    link = "room"
    onlookers = True

    def capacity(self, lobby: Lobby) -> int:
        return int(find(lobby.game).options.seat_counts()[-1])

    def check_room_for(self, store: Store, lobby: Lobby, character: str) -> None:
        if len(lobby.members) >= (most := self.capacity(lobby)):
            raise IllegalStep(worded("room.full", f"this room is full: it has {most} places"))
        picked = {person.character for person in lobbies.people_of(store, lobby).values()}
        if character in picked - {""} and not self.unnamed:
            raise IllegalStep(worded("room.character"))
        check_between_games(store, lobby)

    def removing(self, store: Store, lobby: Lobby, member: Member) -> Lobby:
        check_between_games(store, lobby)
        return lobby

    def deal(self, store: Store, lobby: Lobby, date: str, chosen: Mapping[str, object]) -> Lobby:
        """With the same players as last time, the rules say how the next game is set up."""
        game, ids = find(lobby.game), tuple(member.id for member in lobby.members)
        options, dealer = lobby.options, Dealer.fresh()
        for before in lobby.games:
            if before.members == ids and (last := lobbies.table_of(store, lobby, before)):
                following, dealer = game.rematch(last.state, last.dealer)
                options = following.as_dict()
        checked = game.options.for_seats(len(ids), {**options, **chosen})
        lobby = next_round(store, lobby, lobby.options, date)
        return deal(store, lobby, 1, lobby.members, checked, dealer)


class Race(Room):
    kind = "race"
    unnamed = "Player"

    def capacity(self, lobby: Lobby) -> int:
        return MOST_RACERS

    def arriving(self, store: Store, lobby: Lobby, member: Member, other: Member | None) -> Lobby:
        """Whoever has finished knows the deal, and a device cannot prove that it is not theirs."""
        over = [table.over for table in lobbies.present_tables(store, lobby)]
        if other and not all(over):
            raise IllegalStep(worded("room.racing"))
        if any(over) and (playing := seat_in_play(store, lobby, member.id)):
            marking.save(store, playing[0].marked(known=True))
        return lobby

    def deal(self, store: Store, lobby: Lobby, date: str, chosen: Mapping[str, object]) -> Lobby:
        """Always on a new deal: the last race's file would give its leftover cards away."""
        options, dealer = find(lobby.game).options.for_seats(1, lobby.options), Dealer.fresh()
        lobby, race = next_round(store, lobby, lobby.options, date), new_id()
        # People first, so that the race is running before a bot finishes its game.
        for number, member in sorted(enumerate(lobby.members, 1), key=lambda each: each[1].bot):
            lobby = deal(store, lobby, number, [member], options, dealer, race=race)
        return lobby


def room_policy(lobby: Lobby) -> Room:
    policy = policy_of(lobby)
    assert isinstance(policy, Room)
    return policy
