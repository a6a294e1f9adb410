"""Each HTTP route, and the operation that it stands for. `docs/server.md` describes them."""

from typing import NamedTuple

from windfall.app.backups import LARGEST_BACKUP
from windfall.app.orchard.friends import LARGEST_THREAD
from windfall.app.orchard.seasons import LARGEST_SHEET
from windfall.core.records import LARGEST_RECORD

LARGEST_BODY = 16 * 1024


class Route(NamedTuple):
    """An operation's arguments that are in neither the path nor the body are in the query."""

    method: str
    path: str
    body: tuple[str, ...] = ()
    """The fields of a JSON object."""
    status: int = 200
    upload: int = 0
    """If the body is a file, its largest size. The operation takes it as `data`."""
    download: bool = False
    """Whether the answer is a `Download`, to be sent as the file itself."""


_TABLE, _ROOM, _SEASON = "/tables/{table_id}", "/rooms/{room_id}", "/seasons/{season_id}"
_CHILD = "/children/{child_id}"
_PLACE = f"{_ROOM}/places/{{place_id}}"
_CLASS = "/classes/{class_id}"
_PUPIL = f"{_CLASS}/pupils/{{pupil_id}}"

ROUTES = {
    # The first route is the first tried, and nearly every request is a step.
    "take_step": Route("POST", f"{_TABLE}/steps", ("version", "step")),
    "look": Route("GET", _TABLE),
    "open_table": Route(
        "POST", "/tables", ("game", "seats", "options", "settings", "deal", "children"), 201
    ),
    "undo": Route("POST", f"{_TABLE}/undo", ("version",)),
    "rematch": Route("POST", f"{_TABLE}/rematch", ("options",), 201),
    "list_games": Route("GET", "/games"),
    "game_odds": Route("GET", "/games/{name}/odds"),
    "check_host": Route("GET", "/host"),
    "draw_link": Route("POST", "/qr", ("link",)),
    # Past games
    "list_tables": Route("GET", "/tables"),
    "export_record": Route("GET", f"{_TABLE}/record", download=True),
    "import_record": Route("POST", "/records", status=201, upload=LARGEST_RECORD),
    "delete_table": Route("DELETE", _TABLE, status=204),
    "back_up": Route("GET", "/backup", download=True),
    "check_backup": Route("POST", "/backup/check", upload=LARGEST_BACKUP),
    "restore": Route("PUT", "/backup", upload=LARGEST_BACKUP),
    # Children
    "list_children": Route("GET", "/children"),
    "add_child": Route("POST", "/children", ("name", "character"), 201),
    "change_child": Route("PUT", _CHILD, ("name", "character", "helps", "levels")),
    "delete_child": Route("DELETE", _CHILD, status=204),
    "childs_games": Route("GET", f"{_CHILD}/games"),
    "visit_garden": Route("GET", f"{_CHILD}/garden"),
    "childs_remembering": Route("GET", f"{_CHILD}/remembering"),
    # Rooms
    "pairing": Route("GET", "/pairing"),
    "new_pairing_code": Route("POST", "/pairing/codes", status=201),
    "use_pairing_code": Route("POST", "/pairing", ("code",)),
    "open_rooms": Route("POST", "/rooms", ("game", "options", "settings", "count"), 201),
    "list_rooms": Route("GET", "/rooms"),
    "close_rooms": Route("DELETE", "/groups/{group}", status=204),
    "start_rooms": Route("POST", "/groups/{group}/games", ("again",)),
    "list_rounds": Route("GET", "/groups/{group}/rounds"),
    "find_room": Route("POST", "/join", ("code",)),
    "look_in": Route("GET", _ROOM),
    "take_place": Route("POST", f"{_ROOM}/places", ("name", "bot", "character", "token"), 201),
    "own_place": Route("GET", f"{_ROOM}/places/own"),
    "claim_place": Route("POST", f"{_PLACE}/claim", ("token",)),
    "leave_place": Route("POST", f"{_PLACE}/leave", status=204),
    "hand_over": Route("PUT", _PLACE, ("bot",), 204),
    "remove_place": Route("DELETE", _PLACE, status=204),
    "start_game": Route("POST", f"{_ROOM}/games", ("first",), 201),
    # Classes
    "open_class": Route("POST", "/classes", ("name", "options"), 201),
    "list_classes": Route("GET", "/classes"),
    "look_at_class": Route("GET", _CLASS),
    "delete_class": Route("DELETE", _CLASS, status=204),
    "list_names": Route("POST", f"{_CLASS}/names", ("names",), 204),
    "shuffle_class": Route("POST", f"{_CLASS}/shuffle", status=204),
    "pause_class": Route("PUT", f"{_CLASS}/paused", ("paused",), 204),
    "start_round": Route("POST", f"{_CLASS}/rounds", ("number", "options"), 204),
    "join_class": Route("POST", f"{_CLASS}/pupils", ("token", "name", "pupil_id"), 201),
    "look_as_pupil": Route("GET", f"{_CLASS}/pupil"),
    "move_pupil": Route("PUT", f"{_PUPIL}/table", ("table", "swap"), 204),
    "rename_pupil": Route("PUT", f"{_PUPIL}/name", ("name",), 204),
    "seat_latecomer": Route("POST", f"{_PUPIL}/seat", ("table",), 204),
    "release_pupil": Route("POST", f"{_PUPIL}/release", ("bot",), 204),
    "remove_pupil": Route("DELETE", _PUPIL, status=204),
    "look_at_question": Route("GET", f"{_CLASS}/question"),
    "answer_question": Route("PUT", f"{_CLASS}/answer", ("round_number", "choice")),
    "round_report": Route("GET", f"{_CLASS}/report"),
    "round_tables": Route("GET", f"{_CLASS}/tables"),
    "export_class": Route("GET", f"{_CLASS}/results.csv", download=True),
    # Orchard
    "prepare_coach": Route("POST", "/coach"),
    "hints": Route("POST", f"{_TABLE}/hints", ("version",)),
    "review": Route("GET", f"{_TABLE}/review"),
    "best_line": Route("GET", f"{_TABLE}/solution"),
    "experts_line": Route("GET", f"{_TABLE}/lines/expert"),
    "optimal_line": Route("GET", f"{_TABLE}/lines/best"),
    "retry": Route("POST", f"{_TABLE}/retry", ("steps",), 201),
    "position": Route("POST", "/positions", ("steps", "cards", "pieces")),
    "judge_step": Route("POST", "/positions/verdict", ("steps", "cards", "step", "pieces")),
    "solve": Route("POST", "/solve", ("deal", "player", "search")),
    "todays_deals": Route("GET", "/deals"),
    "read_deal": Route("POST", "/deals", ("deal", "player", "unseen")),
    "look_at_today": Route("GET", "/today"),
    "play_today": Route("POST", "/today/games"),
    "add_results": Route("POST", "/results", upload=LARGEST_THREAD),
    "stakes": Route("GET", f"{_TABLE}/stakes"),
    "par": Route("GET", "/deals/{code}/par"),
    "scoreboard": Route("GET", "/deals/{code}"),
    "optimum": Route("GET", "/deals/{code}/optimum"),
    "list_players": Route("GET", "/players"),
    "statistics": Route("GET", "/statistics"),
    "solve_more": Route("POST", "/statistics"),
    "export_statistics": Route("GET", "/statistics.csv", download=True),
    "losses": Route("GET", "/statistics/losses"),
    "review_next": Route("POST", "/statistics/losses"),
    "list_puzzles": Route("GET", "/puzzles"),
    "puzzle": Route("GET", "/puzzles/{level}"),
    "own_puzzle": Route("GET", f"{_TABLE}/puzzle"),
    "list_seasons": Route("GET", "/seasons"),
    "make_season": Route("POST", "/seasons", ("name", "difficulty", "deals"), 201),
    "import_season": Route("POST", "/seasons/import", status=201, upload=LARGEST_SHEET),
    "look_at_season": Route("GET", _SEASON),
    "play_season": Route("POST", f"{_SEASON}/games"),
    "delete_season": Route("DELETE", _SEASON, status=204),
}

LIVE_ROUTES = {
    "watch_table": f"{_TABLE}/live",
    "watch_room": f"{_ROOM}/live",
    "watch_class": f"{_CLASS}/live",
    "watch_report": f"{_CLASS}/report/live",
    "watch_as_pupil": f"{_CLASS}/pupil/live",
}
"""Each feed's WebSocket."""
