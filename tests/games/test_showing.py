"""What states and views show, and their position keys."""

import re
from random import Random
from xml.etree import ElementTree

import pytest
import resvg_py

import windfall
from tests.support import ROOT, play_out

GAMES = [
    ("orchard", {"cards": 5, "dice": 1}),
    ("acorns", {"players": 4, "advanced": True}),
    ("little-orchard", {"players": 4}),
]


def shown(thing):
    return str(thing), thing._repr_svg_()


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_every_state_prints_and_draws_as_an_onlooker_sees_it(game, options):
    line = play_out(windfall.start(game, **options), 1).line()
    for state in line:
        text, picture = shown(state)
        assert (text, picture) == shown(state.view(None))
        assert ElementTree.fromstring(picture)[0].text == text
    assert shown(line[0])[1] != picture
    assert bytes(resvg_py.svg_to_bytes(picture, skip_system_fonts=True)).startswith(b"\x89PNG")


def test_games_that_differ_only_in_secrets_look_the_same():
    line, differed = play_out(windfall.start("acorns", players=3, advanced=True), 2).line(), 0
    for state in line[::7]:
        for seat in (None, 0, 2):
            twin = state.view(seat).sample(Random(1))
            assert shown(twin.view(seat)) == shown(state.view(seat))
            assert shown(twin) == shown(state)
            differed += twin.view(1)._repr_svg_() != state.view(1)._repr_svg_()
    assert differed > 10


def test_orchard_is_shown_with_its_own_deck():
    cards = windfall.start("orchard").options.deck.split()
    cards[:3], cards[3:6] = cards[3:6], cards[:3]
    box = windfall.start("orchard").after("draw 4")
    designed = windfall.start("orchard", deck=" ".join(cards)).after("draw 1")
    assert shown(designed) == shown(box) != shown(windfall.start("orchard").after("draw 1"))
    held = designed.after("draw 2")._repr_svg_()
    assert held == box.after("draw 5")._repr_svg_().replace(
        ">5</text></g></g>", ">2</text></g></g>"
    ).replace("Card 5", "Card 2")


@pytest.mark.parametrize(("game", "depth"), [("orchard", 3), ("acorns", 7), ("little-orchard", 6)])
def test_states_with_one_key_have_the_same_future(game, depth):
    def ahead(state):
        onward = {step: state.after(step).key for step in sorted(state.legal())[:3]}
        return state.turn, state.scores, set(state.legal()), set(state.chances()), onward

    states = [windfall.start(game)]
    for _ in range(depth):
        states = [state.after(step) for state in states for step in state.legal()[:3]]
    futures = {}
    for state in states:
        assert futures.setdefault(state.key, ahead(state)) == ahead(state)
    assert 1 < len(futures) < len(states)


@pytest.mark.parametrize("game", windfall.GAMES)
def test_the_manual_names_every_field_of_the_scene(game):
    rows = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/library.md").read_text(), re.MULTILINE)
    assert set(windfall.start(game).view(0).scene._fields) <= set(re.findall(r"\w+", str(rows)))
