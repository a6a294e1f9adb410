"""Every game keeps the contract that `windfall check` tries, and Windfall's own keep a bit more."""

import copy
import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from windfall_kuhn import KuhnGame
from windfall_pig import PigGame

import windfall
from tests.support import json_lines, play_out
from windfall import IllegalStep
from windfall.games import CATALOGUE
from windfall.games.acorns.trees import cards_in


@st.composite
def options_for(draw, name):
    allowed = CATALOGUE[name].options.allowed()
    values = {key: draw(st.sampled_from(choices)) for key, choices in allowed.items()}
    if "first" in values:
        values["first"] %= values["players"]
    if "head_start" in values:
        values["head_start"] %= values["path"]
    if "ones" in values:
        values["fair_start"] &= not values["advanced"]
        acorns = values["ones"] + values["twos"] + values["fives"]
        values["ones"] += max(0, 4 * values["players"] + 1 - acorns)
    return values


@st.composite
def finished(draw, name):
    return play_out(windfall.start(name, **draw(options_for(name))), draw(st.integers(0, 10**6)))


def little_orchard_pieces(state):
    garden = state.scene(None)
    assert len({card for card, _ in garden.seen}) == len(garden.seen)
    assert len({(card.colour, back) for card, back in garden.seen}) == len(garden.seen)
    assert garden.cherries == state.history.count("show cherry") == sum(state.scores)
    assert garden.hops == state.options.head_start + state.history.count("show raven")


def orchard_pieces(state):
    scene = state.scene(None)
    assert sorted([laid.card for laid in scene.laid] + list(scene.hand)) == sorted(scene.drawn)
    assert len(set(scene.drawn)) + scene.to_draw == state.options.cards
    assert min(*scene.dice_left, scene.tokens_left, scene.to_draw) >= 0
    dice = sum(scene.dice_left) + sum(tree.die > 0 for tree in scene.trees)
    assert dice == 3 * state.options.dice
    assert scene.tokens_left + sum(tree.rotten for tree in scene.trees) == state.options.tokens


def acorns_pieces(state):
    at, options = state.position, state.options
    box = options.acorns + (() if at.phase == "deal" else options.specials)
    assert Counter(sum((*at.hands, *at.saved), cards_in(at.tree) + at.discards)) == Counter(box)


PIECES = {
    "little-orchard": little_orchard_pieces,
    "orchard": orchard_pieces,
    "acorns": acorns_pieces,
}


@pytest.mark.parametrize("game", [*windfall.GAMES, PigGame, KuhnGame])
def test_the_checker_finds_nothing_wrong(game):
    checked = windfall.check(game, 24)
    assert (checked.breach, checked.games) == (None, 24)
    assert not [note for note in checked.notes if "cut off" not in note]


@pytest.mark.parametrize("name", windfall.GAMES)
class TestEveryGame:
    @given(data=st.data())
    def test_pieces_are_conserved_and_chances_come_in_the_legal_order(self, name, data):
        for state in data.draw(finished(name)).line():
            PIECES[name](state)
            assert tuple(step for step, _ in state.chances()) in ((), state.legal())

    @given(data=st.data())
    def test_a_step_changes_the_position_or_is_refused_in_a_sentence(self, name, data):
        game = data.draw(finished(name))
        state = data.draw(st.sampled_from(game.line()))
        assert all(state.after(step)._at != state._at for step in state.legal()[:12])
        for step in set(game.history) - set(state.legal()):
            with pytest.raises(IllegalStep, match=r"\w+ \w+ \w+"):
                state.after(step)
        with pytest.raises(AttributeError):
            state.turn = 0

    @given(data=st.data())
    def test_copies_pickles_and_samples_are_equal_even_at_the_end(self, name, data):
        game = data.draw(finished(name))
        state = data.draw(st.sampled_from(game.line()))
        for twin in (copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
            assert (twin, hash(twin), twin.legal()) == (state, hash(state), state.legal())
        assert play_out(twin, 5) == play_out(state, 5)
        for view in map(game.view, [None, *range(game.options.seats)]):
            twin = view.sample(Random(1)).view(view.seat)
            assert (twin, hash(twin)) == (view, hash(view))
            assert pickle.loads(pickle.dumps(view)) == view

    def test_only_hidden_hands_are_secret(self, name):
        game = play_out(windfall.start(name), 1)
        assert (game.view(0).history != game.history) == CATALOGUE[name].hidden_hands

    def test_a_bot_will_not_play_out_of_turn(self, name):
        with pytest.raises(IllegalStep, match="not this seat's turn"):
            windfall.bot(name, "random").choose(windfall.start(name).view(0))

    @pytest.mark.parametrize("text", ["", "dance", "draw", "draw 99", "x" * 101, None, 7, []])
    def test_nonsense_is_unreadable(self, name, text):
        with pytest.raises(windfall.UnreadableStep):
            windfall.start(name).after(text)


@pytest.mark.parametrize("game", json_lines("games.jsonl"), ids=lambda game: game["game"])
def test_a_game_from_a_separate_implementation_plays_the_same(game):
    state = windfall.start(game["game"], **game["options"])
    for step, count in zip(game["steps"], game["counts"], strict=True):
        assert len(state.legal()) == count
        state = state.after(step)
    assert state.turn is None
    assert (list(state.scores), list(state.winners)) == (game["scores"], game["winners"])


def test_a_very_long_game_pickles_and_compares_without_recursion():
    state = windfall.start("little-orchard").after_all(
        ["roll red", "flip red 1", "show sleeper"] * 3000
    )
    assert pickle.loads(pickle.dumps(state)) == state


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", {}, "no game 'chess'"),
        ("orchard", {"players": 2}, "no option 'players'; try cards"),
        ("orchard", {"cards": 10}, "from 3 to 9, not 10"),
        ("orchard", {"cards": 9.0}, "whole number"),
        ("acorns", {"advanced": 1}, "true or false"),
        ("acorns", {"ending": "never"}, "tree or play-out"),
        ("acorns", {"first": 2}, "seat from 0 to 1"),
        ("acorns", {"ones": 8, "twos": 0, "fives": 0}, "more than 8 acorn cards"),
        ("little-orchard", {"players": True}, "whole number"),
        ("little-orchard", {"path": 3, "head_start": 3}, "below path"),
    ],
)
def test_a_bad_option_is_named(game, options, message):
    with pytest.raises(windfall.BadOption, match=message):
        windfall.start(game, **options)
