"""What a host does in the page, in a terminal and to the data folder, from outside."""

import json
import os
import queue
import signal
import sqlite3
import subprocess
import threading
import time
from contextlib import closing

import psutil

from tests.api import Api
from tests.support import HOST, command

DATABASE = "windfall.sqlite3"
CARDS = "4 7 8 3 14 18 2 10 9"
SHORT = "15 18 17"
PATIENCE = 60
NEW_DEVICE = "0" * 16


def ask(client, method, path, body=None, **query):
    """The answer to a request of the host's that must succeed."""
    answer = client.request(method, path, json=body, params=query or None, headers=HOST)
    assert answer.is_success, f"{answer.status_code} {answer.text}"
    if not answer.content:
        return None
    return answer.json() if "json" in answer.headers["content-type"] else answer.text


def get(client, path, **query):
    return ask(client, "GET", path, **query)


def post(client, path, body=None, **query):
    return ask(client, "POST", path, body, **query)


def code_of(client, cards=CARDS):
    return post(client, "/api/deals", {"deal": cards}, viewer="Typist")["codes"][0]


def orchard(client, name, code=None):
    return Api(client, "orchard", [{"name": name}], deal=code)


def finished(client, name, code=None):
    table = orchard(client, name, code)
    table.finish()
    return table


def begin_today(client, **query):
    """As the page does it. Gives the deal's code and the game's id."""
    code = get(client, "/api/today", **query)["code"]
    body = {"game": "orchard", "seats": [{}], "deal": code}
    return {"code": code, "id": post(client, "/api/tables", body, **query)["id"]}


def play_on(client, game, steps=1000):
    """The host sits in for whoever is to move. Returns the last snapshot."""
    url = f"/api/tables/{game}"
    seen = get(client, url)
    while steps and not seen["over"]:
        seen = get(client, url, seat=seen["mover"])
        body = {"version": seen["version"], "step": seen["legal"][0]}
        seen, steps = post(client, f"{url}/steps", body, seat=seen["mover"]), steps - 1
    return seen


def undo(client, game):
    url = f"/api/tables/{game}"
    return post(client, f"{url}/undo", {"version": get(client, url)["version"]})


def past_games(client):
    return {line["id"]: line for line in get(client, "/api/tables", limit=200)["tables"]}


def board(client, code, player=""):
    return get(client, f"/api/deals/{code}", viewer=player)


def players(client):
    return [each["name"] for each in get(client, "/api/players", viewer=NEW_DEVICE)["players"]]


def names(lines):
    return sorted(line["name"] for line in lines)


def export(client, table):
    return get(client, f"{table.url}/record")


def friends_files(client, code):
    """Fay's game as two files, unfinished and finished, from a computer of her own."""
    table = finished(client, "Fay", code)
    whole = export(client, table)
    ask(
        client,
        "DELETE",
        f"/api/people/{get(client, '/api/players', viewer='Fay')['current']['id']}",
    )
    return whole | {"steps": whole["steps"][:3]}, whole


def new_season(client, *deals, target=1):
    rows = "".join(f"{cards},{target}\n" for cards in deals or [CARDS])
    answer = client.post("/api/seasons/import", content=f"cards,target\n{rows}", headers=HOST)
    return f"/api/seasons/{answer.json()['id']}"


def sql(folder, query, *values):
    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        return database.execute(query, values).fetchall()


def everything(folder):
    names = sql(folder, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: sql(folder, f"SELECT * FROM {name}") for (name,) in names}


def stored(folder):
    return {game: json.loads(text) for game, text in sql(folder, "SELECT id, record FROM games")}


def saved_file(folder):
    (file,) = (folder / "saves").iterdir()
    return file


def usual_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background job inherits it ignored.


class Terminal:
    """A running `windfall play`, typed into a line at a time."""

    def __init__(self, folder, *arguments):
        self.process = subprocess.Popen(
            command("play", *arguments, "--data", folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            preexec_fn=usual_ctrl_c if os.name == "posix" else None,
        )
        self.output = queue.Queue()
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        self.opening = self._until_prompt()

    def _read(self):
        while chunk := self.process.stdout.read(4096):
            self.output.put(chunk)
        self.output.put(b"")

    def _until_prompt(self):
        said = b""
        while not said.endswith(b"> ") and (chunk := self.output.get(timeout=PATIENCE)):
            said += chunk
        return said.decode()

    def type(self, line):
        """Returns what it printed before it asked again or ended."""
        self.process.stdin.write(f"{line}\n".encode())
        return self._until_prompt()

    def interrupt(self):
        # Python misses a signal that comes between writing its prompt and waiting for the line.
        while psutil.Process(self.process.pid).status() == psutil.STATUS_RUNNING:
            time.sleep(0.01)
        self.process.send_signal(signal.SIGINT)
        return self._until_prompt()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.reader.join()
        self.process.communicate()
