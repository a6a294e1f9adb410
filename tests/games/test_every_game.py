"""The laws that every game keeps, under every option."""

import copy
import gc
import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import windfall
from tests.support import json_lines, play_out
from windfall import CHANCE, IllegalStep, State
from windfall.core.records import Record, read_record
from windfall.games import CATALOGUE, replay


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


def somewhere_in(data, name):
    return data.draw(st.sampled_from(data.draw(finished(name)).line()))


def seats_of(state):
    return [None, *range(state.options.seats)]


def contents(state):
    """All that a state holds. `==` on states would compare only their histories."""
    return state._at, [state.view(seat) for seat in seats_of(state)]


def decisions(game):
    return [state for state in game.line() if state.turn not in (None, CHANCE)]


def choices(state):
    quick = [bot for bot, kind in CATALOGUE[state.game].bots.items() if not kind.slow]
    return [windfall.bot(state.game, bot, 3).choose(state.view(state.turn)) for bot in quick]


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
    assert Counter(sum((*at.hands, *at.saved), at.tree + at.discards)) == Counter(box)


PIECES = {
    "little-orchard": little_orchard_pieces,
    "orchard": orchard_pieces,
    "acorns": acorns_pieces,
}


@pytest.mark.parametrize("name", windfall.GAMES)
class TestEveryGame:
    @given(data=st.data())
    def test_a_state_is_over_or_can_move_and_its_odds_sum_to_one(self, name, data):
        for state in data.draw(finished(name)).line():
            legal = state.legal()
            assert (state.turn is None) == (not legal)
            assert len(set(legal)) == len(legal)
            if state.turn == CHANCE:
                assert tuple(step for step, _ in state.chances()) == legal
                assert sum(chance for _, chance in state.chances()) == pytest.approx(1)
            else:
                assert (state.chances(), state.actor) == ((), None)
            assert state.turn is None or not state.winners

    @given(data=st.data())
    def test_pieces_are_conserved(self, name, data):
        for state in data.draw(finished(name)).line():
            PIECES[name](state)

    @given(data=st.data())
    def test_a_step_leaves_the_old_state_unchanged(self, name, data):
        state = somewhere_in(data, name)
        before = copy.deepcopy(contents(state))
        for step in state.legal()[:12]:
            assert state.after(step).history == (*state.history, step)
            assert contents(state) == before
        with pytest.raises(AttributeError):
            state.turn = 0

    @given(data=st.data())
    def test_a_step_changes_the_position(self, name, data):
        state = somewhere_in(data, name)
        assert all(state.after(step)._at != state._at for step in state.legal()[:12])

    @given(data=st.data())
    def test_any_step_that_is_not_listed_is_refused_with_a_reason(self, name, data):
        game = data.draw(finished(name))
        state = data.draw(st.sampled_from(game.line()))
        for step in set(game.history) - set(state.legal()):
            with pytest.raises(IllegalStep, match=r"\w+ \w+ \w+"):
                state.after(step)

    @given(data=st.data())
    def test_records_copies_and_pickles_go_on_identically(self, name, data):
        state = somewhere_in(data, name)
        text = Record(name, state.options.as_dict(), state.history).write()
        twins = replay(read_record(text.encode())), pickle.loads(pickle.dumps(state))
        for twin in (*twins, copy.deepcopy(state)):
            assert (twin, hash(twin), twin.legal()) == (state, hash(state), state.legal())
        assert play_out(twins[1], 5) == play_out(state, 5)

    @given(data=st.data())
    def test_a_sample_gives_its_seat_the_same_view(self, name, data):
        game = data.draw(finished(name))
        for state in (game, data.draw(st.sampled_from(game.line()))):
            for seat in seats_of(state):
                view = state.view(seat)
                twin = view.sample(Random(1)).view(seat)
                assert (twin, hash(twin)) == (view, hash(view))
                assert pickle.loads(pickle.dumps(view)) == view

    def test_a_view_holds_no_state(self, name):
        reached = [play_out(windfall.start(name), 1).view(0)]
        for thing in reached:
            assert not isinstance(thing, State)
            reached += [part for part in gc.get_referents(thing) if not isinstance(part, type)]

    @given(data=st.data())
    def test_a_seeded_bot_repeats_its_choice_and_it_is_legal(self, name, data):
        for state in data.draw(st.permutations(decisions(data.draw(finished(name)))))[:1]:
            assert choices(state) == choices(state)
            assert set(choices(state)) <= set(state.legal())

    def test_a_bot_will_not_play_out_of_turn(self, name):
        with pytest.raises(IllegalStep, match="not this seat's turn"):
            windfall.bot(name, "random").choose(windfall.start(name).view(0))

    @pytest.mark.parametrize("text", ["", "dance", "draw", "draw 99", "x" * 101, None, 7, []])
    def test_nonsense_is_unreadable(self, name, text):
        with pytest.raises(windfall.UnreadableStep):
            windfall.start(name).after(text)


@pytest.mark.parametrize("name", windfall.GAMES)
def test_what_a_seat_has_not_seen_never_changes_its_view_or_its_bots(name):
    """Only hidden hands are secret. Any other game must show every seat every step."""
    compared = 0
    for state in (s for n in range(3) for s in decisions(play_out(windfall.start(name), n))):
        view = state.view(state.turn)
        if not CATALOGUE[name].hidden_hands:
            assert view.history == state.history
        elif (twin := view.sample(Random(2)))._at != state._at:
            assert (twin.view(state.turn), choices(twin)) == (view, choices(state))
            compared += 1
    assert compared > 20 or not CATALOGUE[name].hidden_hands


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
