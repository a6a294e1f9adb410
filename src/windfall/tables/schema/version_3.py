"""Database 3: everyone who plays is a person with an id, and rooms and classes are lobbies."""

import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from windfall.tables.schema import first_gardens
from windfall.tables.schema.spelling import cleaned, folded, numbered
from windfall.tables.schema.version_1 import Query
from windfall.tables.schema.version_2 import UNREADABLE

Json = dict[str, Any]

_BEFORE = (
    """CREATE TABLE people (
        id TEXT PRIMARY KEY,
        circle TEXT NOT NULL,
        name TEXT NOT NULL,
        label TEXT NOT NULL,
        key TEXT NOT NULL,
        character TEXT NOT NULL,
        helps TEXT NOT NULL,
        chosen REAL NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX people_by_name ON people (circle, key)",
    """CREATE TABLE seats (
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        PRIMARY KEY (game_id, seat)
    )""",
    "CREATE INDEX seats_by_person ON seats (person_id)",
    "INSERT INTO seats SELECT * FROM child_seats",
    """CREATE TABLE lobbies (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        code TEXT NOT NULL UNIQUE,
        paused INTEGER NOT NULL,
        lobby TEXT NOT NULL
    )""",
    """CREATE TABLE levels (
        child_id TEXT PRIMARY KEY REFERENCES people ON DELETE CASCADE,
        levels TEXT NOT NULL
    )""",
    "INSERT INTO levels SELECT id, levels FROM children",
    """CREATE TABLE puzzle_progress (
        player TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        puzzle TEXT NOT NULL,
        standing TEXT NOT NULL,
        PRIMARY KEY (player, puzzle)
    )""",
    """CREATE TABLE things (
        child_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        colour INTEGER NOT NULL,
        paid INTEGER NOT NULL,
        stretch INTEGER NOT NULL,
        x INTEGER NOT NULL,
        y INTEGER NOT NULL,
        PRIMARY KEY (child_id, number)
    )""",
    """CREATE TABLE wishes (
        child_id TEXT PRIMARY KEY REFERENCES people ON DELETE CASCADE,
        kind TEXT NOT NULL
    )""",
    "ALTER TABLE games ADD lobby TEXT NOT NULL DEFAULT ''",
    "CREATE TABLE leagues (id TEXT PRIMARY KEY, code TEXT NOT NULL)",
    "ALTER TABLE results ADD moves TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE results ADD signed TEXT NOT NULL DEFAULT ''",
    "CREATE INDEX results_by_moves ON results (moves, deal)",
    "ALTER TABLE results ADD late INTEGER",
    """CREATE TABLE former_names (
        game_id TEXT NOT NULL REFERENCES results ON UPDATE CASCADE ON DELETE CASCADE,
        name TEXT NOT NULL,
        PRIMARY KEY (game_id, name)
    )""",
)

_GAME_COLUMNS = (
    "id, game, version, created, updated, over, deal, lobby, race, followed_by,"
    " summary, record, checksum"
)

# Tables are made afresh, because SQLite before 3.35 cannot drop a column.
_AFTER = (
    """CREATE TABLE new_games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        version INTEGER NOT NULL,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        over INTEGER NOT NULL,
        deal TEXT,
        lobby TEXT NOT NULL,
        race TEXT NOT NULL,
        followed_by TEXT NOT NULL DEFAULT '',
        summary TEXT NOT NULL,
        record TEXT NOT NULL,
        checksum INTEGER,
        pasted INTEGER NOT NULL DEFAULT 0
    )""",
    f"INSERT INTO new_games SELECT {_GAME_COLUMNS}, 0 FROM games ORDER BY rowid",
    "DROP TABLE games",
    "ALTER TABLE new_games RENAME TO games",
    "CREATE INDEX games_by_time ON games (pasted = 0, updated)",
    "CREATE INDEX games_by_lobby ON games (lobby) WHERE lobby != ''",
    "CREATE INDEX games_by_race ON games (race) WHERE race != ''",
    "CREATE INDEX games_in_play ON games (race) WHERE NOT over",
    "CREATE INDEX games_by_deal ON games (deal, over)",
    """CREATE TRIGGER verdicts_undone AFTER UPDATE OF over ON games
    WHEN old.over AND NOT new.over BEGIN
        DELETE FROM verdicts WHERE game_id = new.id;
    END""",
    """CREATE TABLE new_finishes (
        child_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        game_id TEXT NOT NULL,
        game TEXT NOT NULL,
        finished REAL NOT NULL,
        debrief TEXT NOT NULL,
        acorns INTEGER NOT NULL,
        PRIMARY KEY (child_id, game_id)
    )""",
    "INSERT INTO new_finishes"
    " SELECT child_id, game_id, game, finished, debrief, 0 FROM finishes ORDER BY rowid",
    *(f"DROP TABLE {old}" for old in ("finishes", "child_seats", "children", "rooms", "classes")),
    "ALTER TABLE new_finishes RENAME TO finishes",
    """CREATE TRIGGER person_deleted AFTER DELETE ON people BEGIN
        DELETE FROM attempts WHERE player = old.id;
        DELETE FROM season_games WHERE player = old.id;
    END""",
)


def migrate(rows: Query) -> None:
    for statement in _BEFORE:
        rows(statement)
    _children(rows)
    _unhelped_finishes(rows)
    first_gardens.plant(rows)
    _players(rows)
    _lobbies(rows)
    _ids_for_names(rows)
    for statement in _AFTER:
        rows(statement)


def _add_people(rows: Query, circle: str, people: list[Json]) -> dict[str, str]:
    """Each has an `id` and a `name`, and may have a `character`, `helps` and an `unnamed` label.

    Returns their labels by their ids.
    """
    taken: set[str] = set()
    labels = {}
    for person in sorted(people, key=lambda person: not person["name"]):
        name, squirrel = cleaned(person["name"]), person.get("character", "").title()
        label = name or person.get("unnamed", "")
        if label or (squirrel and folded(squirrel) in taken):
            label = numbered(label or squirrel, taken)
        taken.add(folded(label or squirrel))
        labels[person["id"]] = label
    for person in people:
        label, character = labels[person["id"]], person.get("character", "")
        rows(
            "INSERT OR IGNORE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
            *(person["id"], circle, person["name"] and label, label, folded(label or character)),
            *(character, person.get("helps", "")),
        )
    return labels


def _children(rows: Query) -> None:
    columns = ", ".join(f"CAST({c} AS TEXT) AS {c}" for c in ("id", "name", "character", "helps"))
    found = rows(f"SELECT {columns} FROM children ORDER BY rowid")
    _add_people(rows, "children", [dict(row) for row in found])


def _unhelped_finishes(rows: Query) -> None:
    """A child's remembering keeps each game that had neither the helper nor the guide."""
    for row, helps, text in rows("SELECT rowid, CAST(helps AS TEXT), debrief FROM finishes"):
        with suppress(*UNREADABLE):
            if "tests" in (part := json.loads(text)) and not {"helper", "guided"} & {
                *helps.split()
            }:
                text = json.dumps(part | {"helped": 0})
                rows("UPDATE finishes SET debrief = ? WHERE rowid = ?", text, row)


def _own_games(rows: Query) -> Iterator[tuple[str, str, float]]:
    """Each solitaire that was played here under a name: its id, that name, and when."""
    for game_id, text, race, updated in rows(
        "SELECT id, record, race, CAST(updated AS REAL) FROM games"
        " WHERE guest = '' AND (game = 'orchard' OR deal NOT NULL) ORDER BY updated"
    ):
        with suppress(*UNREADABLE):
            record = json.loads(text)
            seat = record["seats"][0]
            if not (record["marks"]["claimed"] or (seat["bot"] and not race)):
                yield game_id, cleaned(seat["name"]), 0 if race else updated


def _players(rows: Query) -> None:
    """Each name that has played or seen a deal becomes a player."""
    games = list(_own_games(rows))
    keys = rows(
        "SELECT CAST(player AS TEXT) FROM attempts UNION SELECT CAST(player AS TEXT)"
        " FROM season_games UNION SELECT CAST(player AS TEXT) FROM results WHERE NOT claimed"
    )
    names = {key: cleaned(key) for (key,) in keys if not key.startswith("\n")}
    names |= {folded(name): name for _, name, _ in games}
    chosen = {folded(name): when for _, name, when in games if when}
    ids = {key: secrets.token_hex(8) for key in names}
    for key, name in names.items():
        row = ids[key], name, key, chosen.get(key, 0)
        rows("INSERT INTO people VALUES (?1, 'players', ?2, ?2, ?3, '', '', ?4)", *row)
    for game_id, name, _ in games:
        rows("INSERT OR IGNORE INTO seats VALUES (?, 0, ?)", game_id, ids[folded(name)])


def _ids_for_names(rows: Query) -> None:
    """A racer's key was a line break and their place's id. A line break alone is everyone."""
    person = (
        "coalesce((SELECT id FROM people WHERE circle = 'players' AND key = player),"
        " (SELECT id FROM people WHERE id = substr(player, 2)), '')"
    )
    rows(f"DELETE FROM attempts WHERE player != char(10) AND {person} = ''")
    rows(f"UPDATE OR IGNORE attempts SET player = {person} WHERE player != char(10)")
    rows(f"UPDATE season_games SET player = {person}")
    rows(f"UPDATE results SET player = CASE WHEN claimed THEN '' ELSE {person} END")
    rows(
        "INSERT OR IGNORE INTO seats SELECT game_id, 0, id FROM results JOIN people ON id = player"
    )


def _lobbies(rows: Query) -> None:
    """One that cannot be read keeps its row and its games, to be listed as damaged and deleted."""
    stored = [
        *rows("SELECT id, 'room', code, 0, room, class FROM rooms ORDER BY rowid"),
        *rows("SELECT id, 'class', code, paused, class, id FROM classes ORDER BY rowid"),
    ]
    for lobby_id, kind, code, paused, text, _ in stored:
        rows("UPDATE games SET lobby = ?1 WHERE room = ?1", lobby_id)
        with suppress(*UNREADABLE):
            lobby = (_class if kind == "class" else _room)(rows, json.loads(text))
            kind, text = lobby["kind"], json.dumps(lobby)
        rows(
            "INSERT OR IGNORE INTO lobbies VALUES (?, ?, ?, ?, ?)",
            lobby_id,
            kind,
            code,
            paused,
            text,
        )
    for lobby_id, kind, *_, group in stored:
        # A room's earlier game that was taken back from its end had become the host's.
        query = "UPDATE games SET lobby = ? WHERE class != '' AND class = ? AND lobby = ''"
        rows(query if kind == "class" else f"{query} AND over", lobby_id, group)


def _class(rows: Query, old: Json) -> Json:
    pupils = [pupil | {"unnamed": f"Pupil {pupil['number']}"} for pupil in old.pop("pupils")]
    labels = _add_people(rows, old["id"], pupils)
    bots: dict[str, str] = {}
    for each in old["rounds"]:
        bots = {}
        for game in each["games"]:
            game["members"] = game.pop("pupils")
            for game_id in _with_rematches(rows, game["table_id"], old["id"]):
                bots = _seat(rows, game_id, game["members"], labels) | bots
    members = [
        {part: pupil[part] for part in ("id", "number", "holder", "table", "placed")}
        | {"bot": "" if pupil["holder"] else bots.get(pupil["id"], "")}
        for pupil in pupils
    ]
    return old | {"kind": "class", "game": "acorns", "members": members}


def _with_rematches(rows: Query, game_id: str, class_id: str) -> list[str]:
    found = rows(
        "WITH RECURSIVE line (id) AS (SELECT id FROM games WHERE id = ? AND class = ?"
        " UNION SELECT followed_by FROM games JOIN line USING (id)) SELECT id FROM line",
        *(game_id, class_id),
    )
    return [each for (each,) in found if each]


def _room(rows: Query, old: Json) -> Json:
    race, people, members = old["game"] == "orchard", [], []
    for number, place in enumerate(old["places"], 1):
        seat = place["seat"]
        # Database 1 did not say whom a bot stood in for, but its page gave no other bot a name.
        kept_for = place.get("kept_for", seat["name"] or None) if seat["bot"] else None
        is_bot = bool(seat["bot"]) and kept_for is None
        kind = "Bot" if is_bot else "Player"
        name, unnamed = kept_for or seat["name"], f"{kind} {number}" if race else ""
        people.append(seat | {"id": place["id"], "name": name, "unnamed": unnamed})
        members.append(
            {"id": place["id"], "number": number, "holder": place["holder"], "bot": seat["bot"]}
            | {"is_bot": is_bot}
        )
    labels = _add_people(rows, old["id"], people)
    rounds = []
    for number, ids in enumerate(filter(None, [*old.get("earlier", []), old["tables"]]), 1):
        lineup = (old.get("lineup") or [each["id"] for each in members]) * (ids is old["tables"])
        games = []
        for n, game_id in enumerate(ids):
            seated = lineup[n : n + 1] if race else lineup
            result = old.get("deleted", {}).get(game_id, [])
            games.append(
                {"number": n + 1, "table_id": game_id, "members": seated, "result": result}
            )
            claim = "UPDATE games SET lobby = ? WHERE id = ? AND class = ? AND over"
            rows(claim, old["id"], game_id, old["group"])
            if rows("SELECT 1 FROM games WHERE id = ? AND lobby = ?", game_id, old["id"]):
                _seat(rows, game_id, seated, labels)
        rounds.append({"number": number, "games": games})
    kept = {
        part: old[part] for part in ("id", "code", "watch_token", "game", "options", "settings")
    }
    kind = "race" if race else "room"
    return kept | {"kind": kind, "members": members, "rounds": rounds, "enrolled": len(members)}


def _seat(rows: Query, game_id: str, members: list[str], labels: dict[str, str]) -> dict[str, str]:
    """Tie a game's seats to their members, under their labels. Returns each member's bot."""
    seated = {seat: member for seat, member in enumerate(members) if member in labels}
    for seat, member in seated.items():
        rows("INSERT OR IGNORE INTO seats VALUES (?, ?, ?)", game_id, seat, member)
    with suppress(*UNREADABLE):
        ((text,),) = rows("SELECT record FROM games WHERE id = ?", game_id)
        record = json.loads(text)
        for seat, member in seated.items():
            record["seats"][seat]["name"] = labels[member]
            rows(
                "INSERT OR IGNORE INTO former_names SELECT game_id, name FROM results"
                " WHERE game_id = ? AND name NOT IN (?, '')",
                *(game_id, labels[member]),
            )
            rows("UPDATE results SET name = ? WHERE game_id = ?", labels[member], game_id)
        rows("UPDATE games SET record = ? WHERE id = ?", json.dumps(record), game_id)
        return {member: record["seats"][seat]["bot"] for seat, member in seated.items()}
    return {}
