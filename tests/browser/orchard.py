"""What the tests of Orchard's screens share."""

import windfall
from tests.api import Api
from tests.browser.driver import piece, waiting
from tests.support import EXAMPLE
from windfall.app.orchard.searches import Searches
from windfall.core.steps import Step
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.deck import Placement
from windfall.games.orchard.verdicts import Solution

SLOW = {"timeout": 90_000}
ONE_MISTAKE = [*EXAMPLE[:3], "place 16 2,0 270", "place 14 2,-2 270"]
TODAY = "Play today\u2019s deal"
HINT = "Hint (marks the game as assisted)"

# A real search may end before Stop is pressed. The next POST to this address never ends.
_STALL = """([path, pieces]) => {
    const real = window.fetch;
    window.fetch = async (address, request) => {
        if (request?.method !== "POST" || !String(address).includes(path))
            return real(address, request);
        window.fetch = real;
        if (!pieces.length) return new Promise((_, reject) => (request.signal.onabort = reject));
        return new Response(new ReadableStream({ start(stream) {
            for (const text of pieces) stream.enqueue(new TextEncoder().encode(text));
            request.signal.onabort = () => stream.error((window.hungUp = true));
        }}));
    };
}"""


def stall(page, path, *pieces):
    """Its answer begins with these pieces of text."""
    page.evaluate(_STALL, [path, pieces])


def skip_searches(monkeypatch):
    """Every optimum is 50 and is not stored. Returns the deals solved."""
    solved = []

    async def solve(_, deal):
        solved.append(deal)
        return Solution(50, True, ())

    monkeypatch.setattr(Searches, "solve", solve)
    return solved


def short_game_that_counts(monkeypatch, host, name):
    """Statistics count only whole games, and a review of nine cards takes many seconds."""
    for module in ("losses", "statistics"):
        monkeypatch.setattr(f"windfall.app.orchard.{module}.FULL", 3)
    table = Api(host, "orchard", [{"name": name}], deal=code_of((6, 14, 16)))
    for step in ONE_MISTAKE[3:]:
        table.send(step).raise_for_status()
    return table


def lay(page, steps, step, **options):
    """By the keys. A card can go two trees beyond the orchard, so it is counted from there."""
    scene = windfall.start("orchard", **options).after_all(steps).scene(0)
    place = Placement.read(Step(step))
    rows, columns = zip(*(tree.spot for tree in scene.trees), strict=True)
    waiting(page)
    page.keyboard.press(str(scene.hand.index(place.card) + 1))
    for key, times in (
        ("r", place.turn // 90),
        ("ArrowUp", max(rows) - min(rows) + 3),
        ("ArrowLeft", max(columns) - min(columns) + 3),
        ("ArrowDown", place.row - min(rows) + 2),
        ("ArrowRight", place.column - min(columns) + 2),
    ):
        for _ in range(times):
            page.keyboard.press(key)
    piece(page, "confirm").click()


def play_as(page, host, name):
    """Make a new player the device's. Returns their id."""
    player = host.post("/api/players", json={"name": name}).json()["id"]
    page.evaluate("id => localStorage['windfall.player'] = JSON.stringify(id)", player)
    return player
