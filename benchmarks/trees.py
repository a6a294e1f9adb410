"""How large Orchard's trees are on a phone, at the seventh turn of the expert's games."""

import json
import statistics
import tempfile
from urllib.request import Request, urlopen

from playwright.sync_api import sync_playwright

import windfall
from benchmarks.report import report
from tests.browser.driver import launch, open_page, tree_size, visit, waiting
from tests.support import HOST, Server, play_out, record

GAMES, TURN = 30, 7
PHONES = [(360, 740), (740, 360), (390, 664), (844, 340)]


def table_at_turn(server: Server, seed: int) -> str:
    game = play_out(windfall.start("orchard"), seed, windfall.bot("orchard", "expert", seed))
    placements = [n for n, step in enumerate(game.history) if step.verb == "place"]
    body = record(steps=game.history[: placements[:TURN][-1]], dealer={"seed": str(seed)})
    with urlopen(Request(f"{server.url}/api/records", json.dumps(body).encode(), HOST)) as answer:
        return str(json.load(answer)["id"])


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as tool,
    ):
        tables = [table_at_turn(server, seed) for seed in range(GAMES)]
        page = open_page(launch(tool), server.link, reduced_motion="reduce")
        for width, height in PHONES:
            page.set_viewport_size({"width": width, "height": height})
            sizes = []
            for table in tables:
                visit(page, f"#/play/{table}")
                waiting(page)
                sizes.append(tree_size(page))
            report(
                f"{width} by {height}: median, least, games at 44 px or more",
                f"{statistics.median(sizes):.0f}, {min(sizes):.0f}, "
                f"{sum(size >= 44 for size in sizes)} of {GAMES}",
                "44 px",
            )


if __name__ == "__main__":
    main()
