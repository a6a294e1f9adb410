"""Stored lobbies, who may enter them, and the access tokens that they hold to their tables."""

import json
from dataclasses import asdict
from functools import lru_cache
from typing import NamedTuple

from windfall.app.access import Caller
from windfall.app.errors import Forbidden
from windfall.app.lobby.model import Kind, Lobby, Member, RoundGame
from windfall.app.lobby.policy import policy_of
from windfall.app.lobby.typed_json import read_as
from windfall.app.people import store as people
from windfall.app.people.store import Person
from windfall.core.refusals import worded
from windfall.games import why_absent
from windfall.tables import access_tokens
from windfall.tables.access_tokens import ONLOOKER, digest
from windfall.tables.errors import Damaged, Missing, NotInstalled
from windfall.tables.store import Store
from windfall.tables.table import Table


class Heading(NamedTuple):
    """What is known of a lobby even if it is damaged."""

    id: str
    kind: str
    code: str

    @property
    def is_class(self) -> bool:
        """Whether it is a teacher's, with a device for each pupil or for each table."""
        return self.kind in ("class", "lesson")


def members_news(lobby_id: str) -> str:
    """What a member's device watches. The lobby's own id also changes with every step."""
    return f"{lobby_id}/members"


def hosts_news(lobby_id: str) -> str:
    """The same, and also each device that comes or goes."""
    return f"{lobby_id}/host"


def _note_change(store: Store, lobby_id: str) -> None:
    store.changed |= {lobby_id, members_news(lobby_id), hosts_news(lobby_id)}


@lru_cache(maxsize=512)  # Every member's feed reads the same row after each change.
def _read(text: str) -> Lobby | None:
    try:
        lobby: Lobby = read_as(Lobby, json.loads(text))
        if not why_absent(lobby.game):
            policy_of(lobby).check(lobby)
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    in_order = all(each.number == number for number, each in enumerate(lobby.rounds, 1))
    return lobby if in_order else None


def headings(store: Store) -> list[Heading]:
    """The oldest first."""
    query = "SELECT CAST(id AS TEXT), kind, CAST(code AS TEXT) FROM lobbies ORDER BY rowid"
    return [Heading(*row) for row in store.rows(query)]


def load(store: Store, lobby_id: str, *kinds: Kind) -> Lobby:
    for (text,) in store.rows("SELECT lobby FROM lobbies WHERE id = ?", lobby_id):
        lobby = _read(text)
        if lobby is None or lobby.id != lobby_id:
            raise Damaged(worded("lobby.damaged"))
        if why := why_absent(lobby.game):
            raise NotInstalled(worded("game.uninstalled", why, name=lobby.game))
        if not kinds or lobby.kind in kinds:
            return lobby
    raise Missing("lobby")


def find(store: Store, lobby_id: str) -> Lobby | None:
    """None if it is closed or damaged."""
    try:
        lobby = load(store, lobby_id)
        people_of(store, lobby)
    except (Missing, Damaged):
        return None
    return lobby


def absent_game(store: Store, lobby_id: str) -> str:
    """The name of its game, if all that seems wrong with it is that the package is not here."""
    for (text,) in store.rows("SELECT lobby FROM lobbies WHERE id = ?", lobby_id):
        if (lobby := _read(text)) and why_absent(lobby.game):
            return lobby.game
    return ""


def is_paused(store: Store, lobby_id: str) -> bool:
    return bool(store.rows("SELECT 1 FROM lobbies WHERE id = ? AND paused", lobby_id))


def people_of(store: Store, lobby: Lobby) -> dict[str, Person]:
    """Each member as a person, by their id."""
    found = {person.id: person for person in people.in_circle(store, lobby.id)}
    if not all(member.id in found for member in lobby.members):
        raise Damaged(worded("lobby.damaged"))
    return found


def enter(store: Store, caller: Caller, lobby_id: str, *kinds: Kind) -> tuple[Lobby, Member | None]:
    """The lobby and the caller's member. The host and those who have only its code are none."""
    lobby = load(store, lobby_id, *kinds)
    member = lobby.held_by(caller.token)
    if not (member or caller.host or digest(caller.token) == digest(lobby.watch_token)):
        raise Forbidden(worded("lobby.outside"))
    return lobby, member


def table_of(store: Store, lobby: Lobby, game: RoundGame | None) -> Table | None:
    """None if it is damaged, or deleted and maybe imported since."""
    if game and (table := store.find(game.table_id)) and table.lobby == lobby.id:
        return table if len(game.members) in (0, len(table.seats)) else None
    return None


def present_tables(store: Store, lobby: Lobby) -> list[Table]:
    """The latest round's."""
    return [table for game in lobby.games if (table := table_of(store, lobby, game))]


def save(store: Store, lobby: Lobby) -> Lobby:
    store.rows(
        "INSERT INTO lobbies VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (id) DO UPDATE SET paused = ?4, lobby = ?5",
        *(lobby.id, lobby.kind, lobby.code, lobby.paused, json.dumps(asdict(lobby))),
    )
    _note_change(store, lobby.id)
    return lobby


def save_seats(store: Store, lobby: Lobby) -> Lobby:
    """Save a lobby whose tokens may now open other seats. They open only the latest round's."""
    own = set(store.of_lobby(lobby.id))
    for game in (game for each in lobby.rounds[-2:] for game in each.games):
        if game.table_id in own:
            access_tokens.revoke_all(store, game.table_id)
    for game in (game for game in lobby.games if game.table_id in own):
        if policy_of(lobby).onlookers:
            access_tokens.grant(store, game.table_id, digest(lobby.watch_token), ONLOOKER)
        for seat, member in enumerate(map(lobby.find, game.members)):
            if member and member.holder:
                access_tokens.grant(store, game.table_id, member.holder, seat)
    return save(store, lobby)


def delete(store: Store, lobby_id: str) -> None:
    store.rows("DELETE FROM lobbies WHERE id = ?", lobby_id)
    _note_change(store, lobby_id)
    _read.cache_clear()
