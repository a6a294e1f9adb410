"""Accessibility and the catalogue of words, on every screen."""

import json
import re

import pytest

from tests.browser.driver import ENDED, pass_gate, play_on, press, visit
from tests.support import EXAMPLE
from windfall import GAMES
from windfall.server.words import PAGE

WORDS = json.loads((PAGE / "lang" / "en.json").read_text())
SEATS = {"little-orchard": {"bot": "child"}, "orchard": None, "acorns": {"bot": "tips"}}

TEXTS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    for (const name of ["aria-label", "title", "placeholder"])
        for (const each of document.querySelectorAll(`[${name}]`))
            texts.push(each.getAttribute(name));
    return texts;
}"""


def tour(page, sit, game):
    """Stop at each screen of one game."""
    for address in ("#/", f"#/rules/{game}", f"#/new/{game}"):
        visit(page, address)
        yield
    page.get_by_text("More choices").click()
    yield
    other = SEATS[game]
    sit(page, game, [{}, other] if other else [{}], () if other else EXAMPLE)
    for taps in (0, 1, 2):
        play_on(page, taps)
        yield
    page.locator(".bar .button").first.click()
    yield
    if other:
        pass_gate(page)
        yield
    table = sit(page, game, [other, other] if other else [{"bot": "greedy"}])
    page.wait_for_selector(ENDED)
    yield
    for address in ("#/history", f"#/replay/{table}", f"#/debrief/{table}", "#/play/missing"):
        visit(page, address)
        yield


@pytest.mark.parametrize("size", ["phone", "tablet"])
@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_on_any_screen(device, sit, audit, game, size):
    page = device(size, reduced_motion="reduce")
    for _ in tour(page, sit, game):
        audit(page)


@pytest.mark.parametrize("game", GAMES)
def test_all_text_comes_from_the_catalogue(page, sit, game):
    def marked(entry):
        return f"§{entry}" if isinstance(entry, str) else {k: marked(v) for k, v in entry.items()}

    page.route(
        "**/api/words", lambda route: route.fulfill(json={"language": "en", "words": marked(WORDS)})
    )
    page.reload()
    page.wait_for_selector("h1")
    for _ in tour(page, sit, game):
        wordy = [text for text in page.evaluate(TEXTS) if re.search("[a-z]{4}", text)]
        assert [text for text in wordy if "§" not in text] == []


def test_every_key_that_the_page_asks_for_is_in_the_catalogue():
    source = "".join(path.read_text() for path in PAGE.rglob("*.js"))
    assert set(re.findall(r'\bt\("([^"]+)"', source)) - set(WORDS) == set()


def test_every_colour_has_its_own_shape(page):
    script = """async () => {
        const { COLOURS, flowerCard } = await import("./games/little-orchard/art.js");
        const { FRUITS, tree, supplyDie } = await import("./games/orchard/art.js");
        const flowers = COLOURS.map((colour) => flowerCard(colour));
        const all = [...flowers, ...FRUITS.map(tree), ...FRUITS.map(supplyDie)];
        return all.map((picture) => picture.replace(/#[0-9a-f]+/g, ""));
    }"""
    assert len(set(page.evaluate(script))) == 11


def test_the_rules_open_during_play(page, sit, audit):
    sit(page, "orchard", [{}])
    press(page, "Menu")
    press(page, "How to play")
    page.wait_for_selector("dialog .rules")
    audit(page)
