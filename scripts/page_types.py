"""Write the page's types, routes and limits, from the application's own.

Also the other way: the English of refusals, from the page's words.

python -m scripts.page_types [--check]
"""

import argparse
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from windfall.app.classes.lessons import MOST_HANDS
from windfall.app.operations import FEEDS, OPERATIONS
from windfall.app.orchard.leagues import MOST_DEALS
from windfall.app.orchard.losses import LATEST_GAMES
from windfall.app.orchard.seasons import MOST_GENERATED
from windfall.app.wire import OfGame
from windfall.core.game import AnyGame, Game
from windfall.core.seats import LONGEST_NAME
from windfall.games import CATALOGUE
from windfall.games.orchard.deals import LONGEST_TEXT
from windfall.server.arguments import wire_parameters
from windfall.server.routes import LIVE_ROUTES, ROUTES

BASE = Path(__file__).parent.parent / "src" / "windfall" / "page" / "base"
HEADING = "// Written by scripts/page_types.py. Change the Python, then run `make format`.\n"
SIMPLE: dict[type, str] = {
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    bytes: "Blob",
}


def _block(members: Mapping[str, str]) -> str:
    return "{\n" + "".join(f"  {name}: {kind};\n" for name, kind in members.items()) + "}"


def _inline(members: Mapping[str, str]) -> str:
    text = "; ".join(f"{name}: {kind}" for name, kind in members.items())
    return f"{{ {text} }}" if members else "Record<string, never>"


def _fields(record: Any) -> dict[str, Any]:
    hints = get_type_hints(record, include_extras=True)
    if is_dataclass(record):
        return {each.name: hints[each.name] for each in fields(record)}
    return hints


def _of_game(kind: Any) -> bool:
    """Whether any part of this type differs from game to game."""
    parts = _fields(kind).values() if _is_record(kind) else get_args(kind)
    return isinstance(kind, OfGame) or any(map(_of_game, parts))


def _is_record(kind: Any) -> bool:
    named_tuple = hasattr(kind, "_fields")
    return isinstance(kind, type) and (named_tuple or is_typeddict(kind) or is_dataclass(kind))


class Declarations:
    """Python's types in TypeScript, for values as `core.plain` sends them."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._records: dict[str, type] = {}

    def name(self, kind: Any, game: str = "GameName") -> str:
        """`game` is what the fields marked `OfGame` belong to."""
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            marks = [mark for mark in parts if isinstance(mark, OfGame)]
            return self._part(marks[0].part, game) if marks else self.name(parts[0], game)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(self.name(part, game) for part in parts))
        if origin in (dict, Mapping):
            record = f"Record<{self.name(parts[0])}, {self.name(parts[1], game)}>"
            return f"Partial<{record}>" if get_origin(parts[0]) is Literal else record
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            item = self.name(parts[0], game)
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(self.name(part, game) for part in parts)}]"
        if _is_record(kind):
            return self._record(kind) + (f"<{game}>" if _of_game(kind) else "")
        return self._simple(kind)

    def _simple(self, kind: Any) -> str:
        if kind is object:
            return "unknown"
        for base, name in SIMPLE.items():
            if isinstance(kind, type) and issubclass(kind, base):
                return name
        raise TypeError(f"{kind} cannot cross the wire")

    def _part(self, part: str, game: str) -> str:
        if part == "name":
            return game
        own = f'Games[{game}]["{part}"]'
        return f"Partial<{own}>" if part == "debrief" else own  # It is empty until the end.

    def _record(self, record: type) -> str:
        name = record.__name__
        if self._records.setdefault(name, record) is not record:
            raise TypeError(f"{record} and {self._records[name]} need different names")
        if name not in self.interfaces:
            members = {}
            for field, kind in _fields(record).items():
                if get_origin(kind) is NotRequired:
                    members[f"{field}?"] = self.name(get_args(kind)[0], "G")
                elif field in getattr(record, "sparse", ()):
                    members[f"{field}?"] = self.name(kind, "G")
                else:
                    members[field] = self.name(kind, "G")
            generic = "<G extends GameName = GameName>" if _of_game(record) else ""
            self.interfaces[name] = f"export type {name}{generic} = {_block(members)};"
        return name

    def game(self, game: AnyGame) -> str:
        bases = vars(type(game))["__orig_bases__"]
        _, options, scene = next(get_args(base) for base in bases if get_origin(base) is Game)
        parts = {"options": options, "scene": scene}
        for part in ("pieces", "aids", "debrief"):
            parts[part] = get_type_hints(getattr(game, part))["return"]
        return _inline({part: self.name(kind) for part, kind in parts.items()})

    def signature(self, function: Callable[..., Any], answer: Any) -> str:
        arguments = {
            name if default is ... else f"{name}?": self.name(kind)
            for name, (kind, default) in wire_parameters(function).items()
        }
        return _inline({"arguments": _inline(arguments), "answer": self.name(answer)})


def _returns(function: Callable[..., Any]) -> Any:
    return get_type_hints(function, include_extras=True)["return"]


def types() -> str:
    declared = Declarations()
    maps = {
        "Games": {json.dumps(name): declared.game(game) for name, game in CATALOGUE.items()},
        "Operations": {
            name: declared.signature(function, _returns(function))
            for name, (function, _) in sorted(OPERATIONS.items())
        },
        "Feeds": {
            name: declared.signature(function, get_args(_returns(function))[0])
            for name, function in sorted(FEEDS.items())
        },
    }
    parts = [
        "export type GameName = keyof Games;",
        *(f"export type {name} = {_block(members)};" for name, members in maps.items()),
        *(text for _, text in sorted(declared.interfaces.items())),
    ]
    return HEADING + "".join(f"\n{part}\n" for part in parts)


def routes() -> str:
    def table(rows: Mapping[str, object]) -> str:
        return "{\n" + "".join(f"  {k}: {json.dumps(rows[k])},\n" for k in sorted(rows)) + "}"

    calls = {
        name: {"method": route.method, "path": route.path}
        | ({"body": route.body} if route.body else {})
        | ({"download": True} if route.download else {})
        for name, route in ROUTES.items()
    }
    route = "{method: string, path: string, body?: string[], download?: boolean}"
    return (
        f"{HEADING}\n"
        f'/** @type {{Record<keyof import("./wire.js").Operations, {route}>}} */\n'
        f"export const ROUTES = {table(calls)};\n\n"
        f"export const LIVE_ROUTES = {table(LIVE_ROUTES)};\n"
    )


def limits() -> str:
    named = {
        "LARGEST_RECORD": ROUTES["import_record"].upload,
        "LARGEST_THREAD": ROUTES["add_results"].upload,
        "LARGEST_UPLOAD": max(route.upload for route in ROUTES.values()),
        "LATEST_GAMES": LATEST_GAMES,
        "LONGEST_DEAL_TEXT": LONGEST_TEXT,
        "LONGEST_NAME": LONGEST_NAME,
        "MOST_HANDS": MOST_HANDS,
        "MOST_LEAGUE_DEALS": MOST_DEALS,
        "MOST_SEASON_DEALS": MOST_GENERATED,
    }
    return f"{HEADING}\n" + "".join(f"export const {k} = {most};\n" for k, most in named.items())


def refusal_words() -> str:
    words = json.loads((BASE.parent / "lang" / "en.json").read_text(encoding="utf-8"))
    rows = "".join(
        f"    {key.removeprefix('refusal.')!r}: {text!r},\n"
        for key, text in words.items()
        if key.startswith("refusal.")
    )
    heading = '"""Written from page/lang/en.json by scripts/page_types.py. Do not edit."""'
    return f"{heading}\n\n# ruff: noqa: E501, RUF001\n# fmt: off\nENGLISH = {{\n{rows}}}\n"


def main(arguments: Sequence[str] | None = None, folder: Path = BASE) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    check = parser.parse_args(arguments).check
    for path, text in {
        folder / "wire.d.ts": types(),
        folder / "routes.js": routes(),
        folder / "limits.js": limits(),
        folder.parents[1] / "core" / "refusal_words.py": refusal_words(),
    }.items():
        if not check:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is out of date: run make format")


if __name__ == "__main__":
    main()
