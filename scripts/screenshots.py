"""Make the pictures in docs/images from real games with fixed seeds."""

import json
import tempfile
from typing import Any
from urllib.request import Request, urlopen

from playwright.sync_api import sync_playwright

import windfall
from tests.browser.driver import launch, open_page, play_on, visit, waiting
from tests.support import HOST, ROOT, Server, play_out, record

IMAGES = ROOT / "docs" / "images"

# For each game: its options, seats and bot, the steps played so far, and the taps to make.
SCENES: dict[str, tuple[dict[str, Any], list[dict[str, str]], str, int, int]] = {
    "little-orchard": ({"path": 10}, [{}, {}], "child", 24, 1),
    "orchard": ({}, [{}], "greedy", 13, 1),
    "acorns": (
        {"players": 3, "advanced": True},
        [{}, {"bot": "tips"}, {"bot": "tips"}],
        "tips",
        48,
        1,
    ),
}


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as tool,
    ):
        page = open_page(launch(tool), server.link, reduced_motion="reduce")
        page.screenshot(path=IMAGES / "home.png")
        for game, (options, seats, bot, steps, taps) in SCENES.items():
            played = play_out(windfall.start(game, **options), 2, windfall.bot(game, bot, 2))
            body = record(
                game, played.history[:steps], options=options, seats=seats, dealer={"seed": "2"}
            )
            with urlopen(
                Request(f"{server.url}/api/records", json.dumps(body).encode(), HOST)
            ) as answer:
                visit(page, f"#/play/{json.load(answer)['id']}")
            play_on(page, taps)
            waiting(page)
            page.screenshot(path=IMAGES / f"{game}.png")


if __name__ == "__main__":
    main()
