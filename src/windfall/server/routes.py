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
    also: str = ""
    """A second path, where the manual gives the operation a narrower name."""


_TABLE, _SEASON = "/tables/{table_id}", "/seasons/{season_id}"
_LEAGUE = "/leagues/{league_id}"
_CHILD, _PERSON = "/children/{child_id}", "/people/{person_id}"
_GARDEN = f"{_CHILD}/garden"
_LOBBY, _ROOM, _CLASS = "/lobbies/{lobby_id}", "/rooms/{lobby_id}", "/classes/{class_id}"
_MEMBER, _PUPIL = f"{_LOBBY}/members/{{member_id}}", f"{_CLASS}/pupils/{{pupil_id}}"
_LESSON = "/lessons/{lesson_id}"
_PUPIL_AS_MEMBER = "/classes/{lobby_id}/pupils/{member_id}"

ROUTES = {
    # The first route is the first tried, and nearly every request is a step.
    "take_step": Route("POST", f"{_TABLE}/steps", ("version", "step")),
    "look": Route("GET", _TABLE),
    "open_table": Route(
        "POST",
        "/tables",
        ("game", "seats", "options", "settings", "deal", "children", "youngest"),
        201,
    ),
    "note_help": Route("POST", f"{_TABLE}/help", ("version",), 204),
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
    "list_kept_copies": Route("GET", "/backup/kept"),
    "check_kept_copy": Route("POST", "/backup/kept/check", ("path",)),
    "restore_kept_copy": Route("POST", "/backup/kept/restore", ("path",)),
    # People
    "list_players": Route("GET", "/players"),
    "add_player": Route("POST", "/players", ("name",), 201),
    "choose_player": Route("PUT", "/players/{person_id}", ("name",)),
    "persons_games": Route("GET", f"{_PERSON}/games", also="/children/{person_id}/games"),
    "delete_person": Route("DELETE", _PERSON, status=204, also="/children/{person_id}"),
    "list_safety_copies": Route("GET", "/safety-copies"),
    "delete_safety_copies": Route("POST", "/safety-copies/delete", ("copies",), 204),
    # Children
    "list_children": Route("GET", "/children"),
    "add_child": Route("POST", "/children", ("name", "character"), 201),
    "change_child": Route("PUT", _CHILD, ("name", "character", "helps", "levels")),
    "visit_garden": Route("GET", _GARDEN),
    "add_thing": Route("POST", f"{_GARDEN}/things", ("number", "kind", "stretch", "x", "y"), 204),
    "move_thing": Route("PUT", f"{_GARDEN}/things", ("number", "stretch", "x", "y"), 204),
    "make_wish": Route("PUT", f"{_GARDEN}/wish", ("kind",), 204),
    "childs_remembering": Route("GET", f"{_CHILD}/remembering"),
    # Pairing
    "pairing": Route("GET", "/pairing"),
    "new_pairing_code": Route("POST", "/pairing/codes", status=201),
    "use_pairing_code": Route("POST", "/pairing", ("code",)),
    # Lobbies
    "find_lobby": Route("POST", "/join", ("code",)),
    "list_lobbies": Route("GET", "/lobbies"),
    "close_lobby": Route("DELETE", _LOBBY, status=204, also="/classes/{lobby_id}"),
    "join_lobby": Route(
        "POST", f"{_LOBBY}/members", ("token", "name", "character", "member_id"), 201
    ),
    "own_member": Route("GET", f"{_LOBBY}/member"),
    "leave_lobby": Route("DELETE", f"{_LOBBY}/member", status=204),
    "release_member": Route(
        "POST", f"{_MEMBER}/release", ("bot",), 204, also=f"{_PUPIL_AS_MEMBER}/release"
    ),
    "rename_member": Route(
        "PUT", f"{_MEMBER}/name", ("name",), 204, also=f"{_PUPIL_AS_MEMBER}/name"
    ),
    "remove_member": Route("DELETE", _MEMBER, status=204, also=_PUPIL_AS_MEMBER),
    # Rooms
    "open_room": Route("POST", "/rooms", ("game", "options", "settings"), 201),
    "look_in": Route("GET", _ROOM),
    "add_bot": Route("POST", f"{_ROOM}/bots", ("bot", "character"), 201),
    "start_game": Route("POST", f"{_ROOM}/games", ("first",), 201),
    "list_rounds": Route("GET", f"{_ROOM}/rounds"),
    # Classes
    "open_class": Route("POST", "/classes", ("name", "options"), 201),
    "list_classes": Route("GET", "/classes"),
    "look_at_class": Route("GET", _CLASS),
    "list_names": Route("POST", f"{_CLASS}/names", ("names",), 204),
    "shuffle_class": Route("POST", f"{_CLASS}/shuffle", status=204),
    "pause_class": Route("PUT", f"{_CLASS}/paused", ("paused",), 204),
    "start_round": Route("POST", f"{_CLASS}/rounds", ("number", "options"), 204),
    "join_class": Route("POST", f"{_CLASS}/pupils", ("token", "name", "pupil_id"), 201),
    "look_as_pupil": Route("GET", f"{_CLASS}/pupil"),
    "move_pupil": Route("PUT", f"{_PUPIL}/table", ("table", "swap"), 204),
    "seat_latecomer": Route("POST", f"{_PUPIL}/seat", ("table",), 204),
    "talk_it_over": Route("POST", f"{_CLASS}/talk", ("round_number",), 204),
    "look_at_question": Route("GET", f"{_CLASS}/question"),
    "answer_question": Route("PUT", f"{_CLASS}/answer", ("round_number", "choice")),
    "round_report": Route("GET", f"{_CLASS}/report"),
    "round_tables": Route("GET", f"{_CLASS}/tables"),
    "export_class": Route("GET", f"{_CLASS}/results.csv", download=True),
    # Lessons with shared devices
    "open_lesson": Route("POST", "/lessons", ("name", "older"), 201),
    "look_at_lesson": Route("GET", _LESSON),
    "invite_tables": Route("GET", f"{_LESSON}/invitation"),
    "add_table_code": Route("POST", f"{_LESSON}/codes", ("code",)),
    "remove_table_code": Route("DELETE", f"{_LESSON}/codes/{{code}}", status=204),
    "count_hands": Route("PUT", f"{_LESSON}/hands", ("round_number", "choice", "hands"), 204),
    "export_lesson": Route("GET", f"{_LESSON}/results.csv", download=True),
    "deal_to_table": Route("POST", "/lesson-tables", ("pupils", "options", "lesson_id"), 201),
    "table_code": Route("GET", f"{_TABLE}/code"),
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
    "solve": Route("POST", "/solve", ("deal", "search")),
    "read_deal": Route("POST", "/deals", ("deal", "unseen")),
    "look_at_today": Route("GET", "/today"),
    "look_at_month": Route("GET", "/months/{month}"),
    "add_results": Route("POST", "/results", upload=LARGEST_THREAD),
    "stakes": Route("GET", f"{_TABLE}/stakes"),
    "note_ending": Route("POST", f"{_TABLE}/ending", ("clock",)),
    "par": Route("GET", "/deals/{code}/par"),
    "scoreboard": Route("GET", "/deals/{code}"),
    "optimum": Route("GET", "/deals/{code}/optimum"),
    "statistics": Route("GET", "/statistics"),
    "solve_more": Route("POST", "/statistics"),
    "export_statistics": Route("GET", "/statistics.csv", download=True),
    "losses": Route("GET", "/statistics/losses"),
    "review_next": Route("POST", "/statistics/losses"),
    "list_puzzles": Route("GET", "/puzzles"),
    "note_puzzle": Route("POST", "/puzzles", ("puzzle", "event"), 204),
    "forget_puzzles": Route("DELETE", "/puzzles", status=204),
    "adopt_player": Route("POST", "/players/adopted", ("name", "progress", "chosen")),
    "puzzle": Route("GET", "/puzzles/{level}"),
    "own_puzzle": Route("GET", f"{_TABLE}/puzzle"),
    "list_seasons": Route("GET", "/seasons"),
    "make_season": Route("POST", "/seasons", ("name", "difficulty", "deals"), 201),
    "import_season": Route("POST", "/seasons/import", status=201, upload=LARGEST_SHEET),
    "look_at_season": Route("GET", _SEASON),
    "play_season": Route("POST", f"{_SEASON}/games"),
    "delete_season": Route("DELETE", _SEASON, status=204),
    "list_leagues": Route("GET", "/leagues"),
    "make_league": Route(
        "POST", "/leagues", ("name", "month", "fresh", "season_id", "deals", "unseen"), 201
    ),
    "look_at_league": Route("GET", _LEAGUE),
    "rename_league": Route("PUT", f"{_LEAGUE}/name", ("name",), 204),
    "write_standings": Route("GET", f"{_LEAGUE}/standings"),
    "export_standings": Route("GET", f"{_LEAGUE}/standings.csv", download=True),
    "remove_from_league": Route("POST", f"{_LEAGUE}/removals", ("name",), 204),
    "delete_league": Route("DELETE", _LEAGUE, status=204),
    "parting": Route("GET", "/deals/{code}/parting"),
}

LIVE_ROUTES = {
    "watch_changes": "/changes/live",
    "watch_table": f"{_TABLE}/live",
    "watch_room": f"{_ROOM}/live",
    "watch_class": f"{_CLASS}/live",
    "watch_report": f"{_CLASS}/report/live",
    "watch_as_pupil": f"{_CLASS}/pupil/live",
}
"""Each feed's WebSocket."""
