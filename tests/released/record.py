"""Pins a release. From the project's folder, with a Python that has that release installed:

python -m tests.released.record tests/data/released-COMMIT CHECKOUT

CHECKOUT is the release's own, after `make site`.
"""

import json
import lzma
import re
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx2
from playwright.sync_api import expect, sync_playwright
from websockets import ConnectionClosed
from websockets.sync.client import connect

from tests.browser.driver import launch
from tests.released import surface, unlisted
from tests.released.devices import SLOW, Devices, use_as_host, use_site
from tests.released.folder import fill_folder
from tests.released.pins import BACKUP, DATABASE, KINDS, Caller, read, unpack
from tests.released.site_storage import BLOCKS
from tests.released.visits import VISITS
from tests.site.host import Host
from tests.support import HOST, KEY, Server

ALWAYS_VAGUE = ["detail", "qr", "address"]
FRESH = re.compile(r"[0-9a-f]{16}|[\w-]{32}|[B-DF-HJ-NP-TV-XZ]{6}")
"""An id, a token or a room's code."""


class Client(httpx2.Client):
    """Talks to a real server as the tests' client does to the application."""

    @contextmanager
    def websocket_connect(self, url):
        with connect(url.replace("127.0.0.1", self.base_url.netloc.decode()), proxy=None) as line:

            def receive():
                try:
                    return {"text": line.recv(20)}
                except ConnectionClosed as closed:
                    return {"code": closed.rcvd.code}

            yield SimpleNamespace(send_json=lambda it: line.send(json.dumps(it)), receive=receive)


@contextmanager
def serving(folder):
    with Server(folder) as server, Client(base_url=server.url, timeout=200) as client:
        yield client


class Recorder(Caller):
    def __init__(self, client, names):
        super().__init__(client, names)
        self.exchanges = []

    def __call__(self, request, body=None, token="<host>", vague=""):
        status, answer = self.send(request, token, body)
        kept = self.pinned(answer, [*ALWAYS_VAGUE, *vague.split()])
        asked = {"request": request, "token": token, "body": body}
        self.exchanges.append(asked | {"status": status, "answer": kept})
        return self.pinned(answer, [])

    def pinned(self, value, vague, key=None):
        if key in vague and value is not None:
            kind = "?flag" if isinstance(value, bool) else None
            return kind or next(name for name in KINDS if isinstance(value, KINDS[name]))
        if isinstance(value, dict):
            return {key: self.pinned(each, vague, key) for key, each in value.items()}
        if isinstance(value, list):
            return [self.pinned(each, vague) for each in value]
        if not (isinstance(value, str) and FRESH.fullmatch(value)):
            return value
        if value not in self.names.values() and len(set(value)) > 1:
            self.names[f"new {len(self.names)}"] = value
        return next((f"<{name}>" for name, known in self.names.items() if known == value), value)


def write(path, content):
    path.write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


def pin_folder(release, browser):
    with tempfile.TemporaryDirectory() as scratch:
        with serving(scratch) as client:
            devices = Devices(browser, str(client.base_url).rstrip("/"))
            write(release / "names.json", fill_folder(client, Path(scratch), devices))
            write(release / "browsers.json", devices.stored)
            backup = client.get("/api/backup", headers=HOST).raise_for_status().content
        (release / BACKUP).write_bytes(lzma.compress(backup))
        shutil.copytree(Path(scratch, "saves"), release / "saves")
        with closing(sqlite3.connect(Path(scratch, DATABASE))) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            lines = [*database.iterdump(), f"PRAGMA user_version = {version};\n"]
    (release / "store.sql").write_text("\n".join(lines), encoding="utf-8")


def pin_host(release, browser):
    with tempfile.TemporaryDirectory() as scratch:
        unpack(release, Path(scratch))
        with serving(scratch) as client:
            link = str(client.base_url.join(f"/#host={KEY}"))
            host = use_as_host(browser, link, unlisted.own_puzzles(client, "Ada")[0])
    write(release / "browsers.json", read(release, "browsers.json") | {"host": host})


def pin_site(release, browser, site):
    with Host(site) as host:
        stored, blocks = use_site(browser, host.link)
    write(release / "site.json", stored)
    (release / BLOCKS).write_bytes(lzma.compress(json.dumps(blocks).encode()))


def pin_answers(release):
    (release / "answers").mkdir()
    for visit in VISITS:
        with tempfile.TemporaryDirectory() as scratch:
            names = unpack(release, Path(scratch))
            with serving(scratch) as client, Recorder(client, names) as ask:
                visit(ask)
        lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in ask.exchanges)
        (release / "answers" / f"{visit.__name__}.json").write_text(f"[\n{lines}\n]\n")


def pin_manual(release, docs):
    write(release / "commands.json", surface.command_lines())
    write(release / "library.json", surface.library())
    pages = "".join((docs / page).read_text("utf-8") for page in ("library.md", "agents.md"))
    examples = "\n\n".join(re.findall(r"```python\n.*?```", pages, re.DOTALL))
    (release / "examples.md").write_text(f"# The manual's examples\n\n{examples}\n", "utf-8")


if __name__ == "__main__":
    release, checkout = map(Path, sys.argv[1:])
    release.mkdir()
    expect.set_options(timeout=SLOW)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        pin_folder(release, browser)
        pin_host(release, browser)
        pin_site(release, browser, checkout / "dist" / "site")
    pin_answers(release)
    pin_manual(release, checkout / "docs")
