"""What the host does with a room: open it, add bots, and start its games."""

from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.hosting import OpenedLobby, open_lobby
from windfall.app.lobby.members import enrol
from windfall.app.lobby.model import Lobby
from windfall.app.operations import for_host, writing
from windfall.app.rooms.policies import check_between_games, room_policy
from windfall.app.wire import Created
from windfall.core.errors import BadOption
from windfall.core.records import check_settings
from windfall.core.refusals import worded
from windfall.games import find
from windfall.tables.store import Store


class StartedGame(TypedDict):
    tables: list[str]


@for_host
async def open_room(
    app: App,
    caller: Caller,
    game: str,
    options: dict[str, object] | None = None,
    settings: dict[str, bool] | None = None,
) -> OpenedLobby:
    """A solitaire is played in a room as a race."""
    find(game).options.read(options or {})
    race = find(game).options.seat_counts()[-1] == 1
    checked = {**check_settings(settings or {}), "real_cards": False, "strict": False}
    return await open_lobby(app, Lobby("race" if race else "room", game, options or {}, checked))


@for_host
@writing
def add_bot(store: Store, caller: Caller, lobby_id: str, bot: str, character: str = "") -> Created:
    lobby = lobbies.load(store, lobby_id, "room", "race")
    find(lobby.game).bot(bot)
    member = enrol(store, lobby, "", character, bot)
    lobbies.save(store, lobby.with_member(member))
    return {"id": member.id}


@for_host
async def start_game(
    app: App, caller: Caller, lobby_id: str, first: int | None = None
) -> StartedGame:
    """Begin the first game, or a rematch. Without `first`, the rules say who begins a rematch."""

    def start(store: Store) -> StartedGame:
        lobby = lobbies.load(store, lobby_id, "room", "race")
        check_between_games(store, lobby)
        if not lobby.members:
            raise BadOption(worded("lobby.empty"))
        chosen = {} if first is None else {"first": first}
        lobby = room_policy(lobby).deal(store, lobby, app.today().isoformat(), chosen)
        return {"tables": [game.table_id for game in lobbies.save_seats(store, lobby).games]}

    return await app.write(start)
