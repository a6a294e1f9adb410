"""Opening, listing and closing lobbies."""

from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.deleting import delete_game
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.codes import new_code
from windfall.app.lobby.descriptions import Phase, phase_of
from windfall.app.lobby.model import Kind, Lobby
from windfall.app.lobby.rounds import set_paused
from windfall.app.operations import for_host, reading
from windfall.app.people import store as people
from windfall.app.wire import GameName
from windfall.core.errors import BadOption
from windfall.core.refusals import worded
from windfall.tables import access_tokens
from windfall.tables.store import Store

MOST_LOBBIES = 400


class OpenedLobby(TypedDict):
    id: str
    code: str


class LobbyLine(OpenedLobby):
    kind: Kind
    game: GameName
    name: str
    date: str
    phase: Phase
    paused: bool
    round: int
    members: int


class DamagedLobby(OpenedLobby):
    """It can only be closed."""

    is_class: bool
    damaged: Literal[True]
    uninstalled: NotRequired[str]
    """Its game's name, if it is sound and opens again once that game's package is back."""


class LobbyList(TypedDict):
    lobbies: list[LobbyLine | DamagedLobby]
    """The oldest first."""


async def add_lobby(app: App, lobby: Lobby) -> OpenedLobby:
    def add(store: Store) -> str:
        taken = {heading.code for heading in lobbies.headings(store)}
        if len(taken) >= MOST_LOBBIES:
            raise BadOption(worded("lobby.many", most=MOST_LOBBIES))
        code = next(code for code in iter(new_code, None) if code not in taken)
        return lobbies.save(store, replace(lobby, code=code, date=app.today().isoformat())).code

    return {"id": lobby.id, "code": await app.write(add)}


async def open_lobby(app: App, lobby: Lobby) -> OpenedLobby:
    """One that is of no use without other devices."""
    network = app.network
    code = (await add_lobby(app, lobby))["code"]
    link = f"{network.address()}/#/join/{code}"
    network.announce(f"A {lobby.kind} is open, with the code {code}.", link)
    return {"id": lobby.id, "code": code}


def listed(store: Store, heading: lobbies.Heading) -> LobbyLine | DamagedLobby:
    if not (lobby := lobbies.find(store, heading.id)):
        line = DamagedLobby(
            id=heading.id, code=heading.code, is_class=heading.is_class, damaged=True
        )
        if game := lobbies.absent_game(store, heading.id):
            line["uninstalled"] = game
        return line
    return LobbyLine(
        id=lobby.id,
        code=lobby.code,
        kind=lobby.kind,
        game=lobby.game,
        name=lobby.name,
        date=lobby.date,
        phase=phase_of(lobbies.present_tables(store, lobby)),
        paused=lobby.paused,
        round=len(lobby.rounds),
        members=len(lobby.members),
    )


@for_host
@reading
def list_lobbies(store: Store, caller: Caller) -> LobbyList:
    return {"lobbies": [listed(store, each) for each in lobbies.headings(store)]}


def close(store: Store, lobby_id: str) -> None:
    """Its members are forgotten, and its games become the host's, under their labels."""
    if lobby := lobbies.find(store, lobby_id):
        set_paused(store, lobby, False)
    for table_id in store.of_lobby(lobby_id):
        access_tokens.revoke_all(store, table_id)
        store.release(table_id)
    for person in people.in_circle(store, lobby_id):
        people.forget(store, person.id)
    lobbies.delete(store, lobby_id)


@for_host
async def close_lobby(app: App, caller: Caller, lobby_id: str, keep_games: bool = False) -> None:
    """With every game, and their rematches, so that no name is left. Or keep the finished ones."""

    def delete(store: Store) -> None:
        doomed = set(store.of_lobby(lobby_id))
        if keep_games:
            doomed -= {table.id for table in store.sound(doomed) if table.over}
            # Without its rules a game cannot be judged, and deleting cannot be undone.
            doomed -= {table_id for table_id in doomed if store.without_rules(table_id)}
        else:
            doomed.update(*(store.seats_of(each.id) for each in people.in_circle(store, lobby_id)))
        for table_id in doomed:
            delete_game(store, table_id)
        close(store, lobby_id)

    if lobby_id in {heading.id for heading in await app.read(lobbies.headings)}:
        await app.write(delete)
