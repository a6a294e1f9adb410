"""What is kept of a release, and how today's answers are held against it.

In a recording, `<name>` stands for an id, token or code. Those of the data folder are in
`names.json`, and one that is made on the way takes its value from the first answer that has it.
"""

import json
import re
import shutil
import sqlite3
from contextlib import ExitStack, closing
from random import Random

import pytest

from tests.released.unlisted import ask
from tests.support import DATA, KEY

RELEASES = sorted(DATA.glob("released-*"))
DATABASE, BACKUP = "windfall.sqlite3", "backup.sqlite3.xz"
NAME = re.compile(r"<([a-z][\w -]*)>")
CLOCK = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")
KINDS = {"?text": str, "?number": int | float, "?flag": bool, "?list": list, "?object": dict}
"""A recorded value that depends on luck, the clock or the expert's taste is only its kind."""


def read(release, file):
    return json.loads((release / file).read_bytes())


def unpack(release, folder):
    """Make the release's data folder. Returns its ids, tokens and codes by name."""
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript((release / "store.sql").read_text(encoding="utf-8"))
    shutil.copytree(release / "saves", folder / "saves")
    return read(release, "names.json")


def named(names, kind):
    """Those of one kind, by the rest of their names."""
    start = f"{kind} "
    return {name.removeprefix(start): names[name] for name in names if name.startswith(start)}


def play(client, names, game, steps=1000):
    """Play on with each seat's token, or as the host where there is none. Returns the table."""
    path, luck = f"tables/{names[f'game {game}']}", Random(game)
    tokens = {seat: names[key] for seat in range(4) if (key := f"token {game} {seat}") in names}
    seen = ask(client, f"GET {path}", token=next(iter(tokens.values()), KEY))
    for _ in range(steps):
        if seen["over"]:
            break
        token = tokens.get(seat := seen["mover"], KEY)
        if not seen["legal"]:
            seen = ask(client, f"GET {path}", None, token, seat=seat)
        body = {"version": seen["version"], "step": luck.choice(seen["legal"])}
        seen = ask(client, f"POST {path}/steps", body, token, seat=seat)
    return seen


class Caller(ExitStack):
    """Sends recorded requests. LIVE opens a live channel, and HEAR waits for its next message."""

    def __init__(self, client, names):
        super().__init__()
        self.client, self.names, self.channels = client, {"host": KEY, **names}, {}

    def filled(self, value):
        return json.loads(NAME.sub(lambda name: self.names[name[1]], json.dumps(value)))

    def send(self, request, token=None, body=None):
        (method, path), token = self.filled(request).split(" ", 1), self.filled(token)
        if method == "LIVE":
            self.channels[path] = self.enter_context(
                self.client.websocket_connect(f"ws://127.0.0.1{path}")
            )
            self.channels[path].send_json({"token": token, **body})
        if method in ("LIVE", "HEAR"):
            message = self.channels[path].receive()
            return (
                (200, json.loads(message["text"])) if "text" in message else (message["code"], {})
            )
        answer = self.client.request(
            method,
            path,
            headers={"Authorization": f"Bearer {token}"} if token else {},
            **{"content" if isinstance(body, str) else "json": self.filled(body)},
        )
        kind = answer.headers.get("content-type", "").split(";")[0]
        if kind == "application/json":
            return answer.status_code, answer.json()
        text = CLOCK.sub("TIME", answer.text)
        return answer.status_code, {"type": kind, "text": text} if text else {}


def differences(old, new, names, place=""):
    """Each place where the new answer lacks what the old one held. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], names, f"{place}/{key}")
            else:
                yield f"{place}/{key}", value, "nothing"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, (was, now) in enumerate(zip(old, new, strict=True)):
            label = was.get("id") if isinstance(was, dict) else None
            yield from differences(was, now, names, f"{place}/{label or number}")
    elif not _same(old, new, names):
        yield place, old, new


def _same(old, new, names):
    if isinstance(old, float):
        return new == pytest.approx(old)
    if isinstance(old, str) and old in KINDS:
        return isinstance(new, KINDS[old])
    if isinstance(old, str) and isinstance(new, str) and (name := NAME.fullmatch(old)):
        return bool(new) and names.setdefault(name[1], new) == new
    return type(old) is type(new) and old == new
