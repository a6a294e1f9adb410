"""Pupils' devices as scripts, which use a real server's routes and feeds as the page does."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

from websockets.sync.client import connect

from tests.api import bearer
from windfall.tables.access_tokens import new_token


class ScriptedPupil:
    def __init__(self, client, name):
        self.client, self.name, self.token = client, name, new_token()

    def ask(self, path, body=None, token=None):
        method, headers = "GET" if body is None else "POST", bearer(token or self.token)
        answer = self.client.request(method, f"/api/{path}", json=body, headers=headers)
        assert answer.is_success, answer.text
        return answer.json()

    def join(self, code):
        found = self.ask("join", {"code": code})
        self.path = f"classes/{found['id']}"
        self.ask(f"{self.path}/pupils", {"token": self.token, "name": self.name}, found["token"])

    def view(self):
        return self.ask(f"{self.path}/pupil")

    @contextmanager
    def listen(self, path):
        """An open feed, for `news`."""
        address = self.client.base_url.copy_with(scheme="ws").join(f"/api/{path}/live")
        with connect(str(address), proxy=None, max_queue=None) as socket:
            socket.send(json.dumps({"token": self.token}))
            yield socket


def news(socket, wanted):
    """The first answer of a feed that is as wanted."""
    while not ((answer := json.loads(socket.recv(timeout=30))) and wanted(answer)):
        pass
    return answer


def join_at_once(pupils, code):
    together = Barrier(len(pupils))

    def join(pupil):
        together.wait()
        pupil.join(code)

    with ThreadPoolExecutor(len(pupils)) as threads:
        list(threads.map(join, pupils))


class ScriptedTable:
    """The scripted pupils of one game, by their seats."""

    def __init__(self, table_id):
        self.path, self.pupils = f"tables/{table_id}", {}

    def play(self):
        """Play until the game is over, or waits for a seat that is not scripted."""
        table = next(iter(self.pupils.values())).ask(self.path)
        while pupil := self.pupils.get(table["mover"]):
            table = table if table["legal"] else pupil.ask(self.path)
            step = {"version": table["version"], "step": table["legal"][-1]}
            table = pupil.ask(f"{self.path}/steps", step)
        return table


def tables_of(pupils):
    """The games of the latest round, by their tables' numbers."""
    tables = {}
    for pupil in pupils:
        game = pupil.view()["game"]
        tables.setdefault(game["table"], ScriptedTable(game["id"])).pupils[game["seat"]] = pupil
    return tables
