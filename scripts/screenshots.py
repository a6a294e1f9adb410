"""Make the pictures in docs/images from real games with fixed seeds."""

import json
import tempfile
from base64 import b64decode
from bisect import bisect
from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from typing import Any, NamedTuple
from urllib.request import Request, urlopen

from PIL import Image
from playwright.sync_api import Page, sync_playwright

import windfall
from tests.browser.driver import launch, open_page, piece, play_on, visit, waiting
from tests.support import HOST, ROOT, Server, play_out, record
from windfall.games.orchard.deals import code_of

IMAGES = ROOT / "docs" / "images"
SEED = 2

FILM_SIZE = (560, 420)
FRAME_MS = 70
LARGEST_FILM = 1_000_000
SLOWED = 4
"""The film is played this much slower and then sped up, so that a busy machine drops no frames."""


class Scene(NamedTuple):
    game: str
    options: dict[str, Any]
    seats: list[dict[str, str]]
    bot: str

    def history(self) -> Sequence[str]:
        """The whole game, with `bot` in every seat."""
        start, bot = (
            windfall.start(self.game, **self.options),
            windfall.bot(self.game, self.bot, SEED),
        )
        return list(play_out(start, SEED, bot).history)

    def show(self, page: Page, server: Server, steps: int) -> None:
        """Open the game as it stood after so many steps."""
        body = record(
            self.game,
            self.history()[:steps],
            options=self.options,
            seats=self.seats,
            dealer={"seed": str(SEED)},
        )
        # An id's first digits give the season and the weather.
        table = post(server, "records", body | {"id": f"0000{steps:012}"})
        visit(page, f"#/play/{table['id']}")
        waiting(page)


def post(server: Server, path: str, body: dict[str, Any]) -> Any:
    with urlopen(Request(f"{server.url}/api/{path}", json.dumps(body).encode(), HOST)) as answer:
        return json.load(answer)


LITTLE_ORCHARD = Scene("little-orchard", {"path": 10}, [{}, {}], "child")
ORCHARD = Scene("orchard", {}, [{}], "greedy")
ACORNS = Scene(
    "acorns", {"players": 3, "advanced": True}, [{}, {"bot": "tips"}, {"bot": "tips"}], "tips"
)


def play_orchard(page: Page, server: Server, turns: int) -> None:
    """It is dealt from a code and played, since an imported game of Orchard is marked as one."""
    history = ORCHARD.history()
    deal = code_of(tuple(int(step.split()[1]) for step in history if step.startswith("draw")))
    table = post(server, "tables", {"game": "orchard", "seats": [{}], "deal": deal})["id"]
    version = 0
    for step in [step for step in history if not step.startswith("draw")][:turns]:
        move = {"version": version, "step": step}
        version = post(server, f"tables/{table}/steps?seat=0", move)["version"]
    visit(page, f"#/play/{table}")
    waiting(page)


def photograph(page: Page, name: str) -> None:
    # The fallback typeface shows until ours has loaded, and for good if it cannot be.
    if not page.evaluate("async () => (await document.fonts.load('1em Quicksand')).length"):
        raise SystemExit("The page did not load its typeface.")
    page.screenshot(path=IMAGES / f"{name}.png")


def film(page: Page, server: Server) -> list[tuple[float, str]]:
    """Two turns of The Little Orchard, a cherry and a raven: each frame's seconds and its PNG."""
    history = LITTLE_ORCHARD.history()
    turns = [history[step : step + 3] for step in range(0, len(history), 3)]  # Roll, flip, show.
    backs = [show for _, _, show in turns]
    first = list(pairwise(backs)).index(("show cherry", "show raven"))
    LITTLE_ORCHARD.show(page, server, 3 * first)
    page.wait_for_timeout(500 * SLOWED)

    frames: list[tuple[float, str]] = []
    session = page.context.new_cdp_session(page)

    def keep(frame: dict[str, Any]) -> None:
        frames.append((frame["metadata"]["timestamp"] / SLOWED, frame["data"]))
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "png"})
    for _, flip, _ in turns[first : first + 2]:
        for key in ("die", flip.replace("flip", "card").replace(" ", "-")):
            page.wait_for_timeout(700 * SLOWED)
            piece(page, key).click()
            page.wait_for_timeout(200 * SLOWED)
            waiting(page)
    page.wait_for_timeout(500 * SLOWED)
    session.remove_listener("Page.screencastFrame", keep)  # A late frame would outlive the page.
    session.send("Page.stopScreencast")
    return frames


def save_film(frames: list[tuple[float, str]]) -> None:
    """Write a GIF at an even rate. With one palette, a frame stores only what has changed."""
    times = [seconds for seconds, _ in frames]
    pictures = []
    for ms in range(0, round((times[-1] - times[0]) * 1000), FRAME_MS):
        _, png = frames[bisect(times, times[0] + ms / 1000) - 1]
        picture = Image.open(BytesIO(b64decode(png))).convert("RGB")
        pictures.append(picture.resize(FILM_SIZE, Image.Resampling.BOX))
    width, height = FILM_SIZE
    samples = pictures[::10]
    strip = Image.new("RGB", (width, height * len(samples)))
    for place, picture in enumerate(samples):
        strip.paste(picture, (0, height * place))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)  # The last colour means "unchanged".
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    path = IMAGES / "play.gif"
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)
    if path.stat().st_size > LARGEST_FILM:
        raise SystemExit(f"{path.name} is over {LARGEST_FILM:,} bytes: shorten or shrink it.")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as tool,
    ):
        browser = launch(tool)
        page = open_page(browser, server.link, reduced_motion="reduce", locale="en-GB")
        photograph(page, "home")
        for scene, steps in ((LITTLE_ORCHARD, 24), (ACORNS, 48)):
            scene.show(page, server, steps)
            play_on(page, 1)
            photograph(page, scene.game)
        play_orchard(page, server, 5)
        play_on(page, 1)
        photograph(page, "orchard")
        page.close()
        frames = film(open_page(browser, server.link, pace=SLOWED, locale="en-GB"), server)
    save_film(frames)


if __name__ == "__main__":
    main()
