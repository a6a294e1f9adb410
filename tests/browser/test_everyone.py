"""Accessibility, on every screen of each game."""

from itertools import chain

import pytest

from tests.browser.driver import press, visit
from tests.browser.tours import Tour
from windfall import GAMES


@pytest.mark.parametrize("size", ["phone", "tablet"])
@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_on_any_screen(device, host, sit, audit, game, size):
    page = device(size, reduced_motion="reduce")
    tour = Tour(page, host, sit)
    for _ in chain(tour.game(game), tour.home()):
        audit(page)
    visit(page, "#/history")
    audit(page)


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
