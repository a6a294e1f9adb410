"""A quick tour of the product. `make minimums` runs it on the oldest declared dependencies."""

import json
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from openpyxl import Workbook
from websockets.sync.client import connect

from tests.support import DATA, HOST, Server, command

SHEET = DATA / "challenge-deals.csv"


def windfall(*arguments: object) -> str:
    return subprocess.check_output(command(*arguments), text=True, timeout=200)


def serve_and_step(folder: Path) -> None:
    opener = build_opener(ProxyHandler({}))
    with Server(folder) as server:

        def post(path: str, body: object, caller: dict[str, str] = HOST) -> Any:
            headers = caller | {"Content-Type": "application/json"}
            with opener.open(Request(server.url + path, json.dumps(body).encode(), headers)) as got:
                return json.load(got)

        with opener.open(server.url) as page:
            assert b"Windfall" in page.read()
        table = post("/api/tables", {"game": "little-orchard", "seats": [{}]})
        path, token = f"/api/tables/{table['id']}", table["seats"][0]["token"]
        address = server.url.replace("http", "ws", 1) + f"{path}/live"
        with (
            socket.create_connection(("127.0.0.1", server.port)) as line,
            connect(address, sock=line) as live,
        ):
            live.send(json.dumps({"token": token}))
            before = json.loads(live.recv(timeout=20))
            step = {"version": before["version"], "step": before["legal"][0]}
            post(f"{path}/steps", step, {"Authorization": f"Bearer {token}"})
            assert json.loads(live.recv(timeout=20))["version"] > before["version"]


def import_sheets(folder: Path) -> None:
    book = Workbook()
    for line in SHEET.read_text().splitlines():
        book.worksheets[0].append(line.split(","))
    book.save(folder / "club.xlsx")
    (folder / "club.csv").write_text(f"Défi de Zoë\n{SHEET.read_text()}", "cp1252")
    for name in ("club.xlsx", "club.csv"):
        season = json.loads(windfall("season", "import", folder / name, "--data", folder, "--json"))
        assert len(season["deals"]) == 6


def main() -> None:
    for subcommand in ([], ["play"], ["simulate"], ["season", "import"]):
        assert "Usage" in windfall(*subcommand, "--help")
    with TemporaryDirectory() as name:
        folder = Path(name)
        serve_and_step(folder)
        import_sheets(folder)
        windfall("play", "acorns", "--bots", "tips,tips", "--data", folder)
        windfall("simulate", "acorns", "--games", 4, "--html", folder / "report.html")
    assert json.loads(windfall("solve", "15 18 17", "--json"))["score"] == 6
    print("The oldest declared versions work.")


if __name__ == "__main__":
    main()
