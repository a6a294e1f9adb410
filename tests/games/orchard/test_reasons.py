"""Each reason's claim, checked by playing the steps out under the rules."""

import json
from functools import cache
from itertools import permutations
from random import Random
from string import Formatter
from typing import get_args

import pytest

import windfall
from tests.games.orchard.test_rules import reference_states
from tests.support import play, play_out
from windfall.core.steps import Step
from windfall.games.orchard.advice import tell_reason
from windfall.games.orchard.coach import decisions
from windfall.games.orchard.deck import FRUITS, Placement
from windfall.games.orchard.reasons import Reason, ReasonKind, explain
from windfall.server.words import LANGUAGES

SEEDS = range(7)
SHORT_OF_DICE = (
    "draw 2; draw 5; draw 4; place 4 1,0 0; draw 9; place 9 0,1 0; draw 11; place 5 -1,0 270;"
    " draw 8; place 11 0,1 270; draw 1"
)


def with_dice_given(state):
    if state.scene(0).phase != "die":
        return [state]
    return [end for step in state.legal() for end in with_dice_given(state.after(step))]


def score(state):
    return with_dice_given(state)[0].scores[0]


def trees(state):
    return {(tree.row, tree.column): tree for tree in state.scene(0).trees}


def rotten(state):
    return {spot for spot, tree in trees(state).items() if tree.rotten}


def scored(before, after):
    """The trees whose die is new or higher, or that may be given one."""
    was = trees(before)
    return {
        spot
        for end in with_dice_given(after)
        for spot, tree in trees(end).items()
        if tree.die > (was[spot].die if spot in was else 0)
    }


@cache
def next_turns(state, card):
    """Each way to lay this card next, whether it is held or has first to be drawn."""
    turns = []
    for ready in with_dice_given(state):
        if ready.turn == windfall.CHANCE:
            draw = f"draw {card}"
            ready = ready.after(draw if draw in ready.legal() else ready.legal()[0])
        steps = [step for step in ready.legal() if step.startswith(f"place {card} ")]
        turns += [(ready, step) for step in steps]
    return turns


@cache
def clean_turns(state, card):
    fruit = {spot: tree.fruit for spot, tree in trees(state).items()}
    return [
        (ready, ready.after(step))
        for ready, step in next_turns(state, card)
        if all(fruit.get(spot, top) == top for spot, top in Placement.read(step).trees())
    ]


def unseen(state):
    scene = state.scene(0)
    more = scene.to_draw and state.turn is not None
    return [card for card in range(1, 19) if more and card not in scene.drawn]


def points(before, better, worse, marked, gain, other):
    assert (gain, other) == (score(better) - score(before), score(worse) - score(before))
    assert gain > other
    assert marked == scored(before, better)


def token(before, better, worse, marked, count, gain, other):
    spent = rotten(better) - rotten(before)
    assert count == len(spent) > len(rotten(worse) - rotten(before))
    assert spent <= marked
    points(before, better, worse, marked - spent, gain, other)


def rot(before, better, worse, marked, count, other):
    assert better.scene(0).tokens_left == count > other == worse.scene(0).tokens_left
    assert marked == rotten(worse) - rotten(better)
    assert better.scene(0).hand


def held(before, better, worse, marked, card, gain, other):
    def follow_ups(state):
        turns = [turn for card in state.scene(0).hand for turn in next_turns(state, card)]
        laid = [(ready, ready.after(step)) for ready, step in turns]
        return [(score(end) - score(ready), scored(ready, end)) for ready, end in laid]

    assert better.scene(0).hand == (card,)
    best = [max([0, *(gain for gain, _ in follow_ups(state))]) for state in (better, worse)]
    assert best == [gain, other]
    assert gain > other
    assert score(better) + gain > score(worse) + other
    assert (gain, marked) in follow_ups(better)


def reach(before, better, worse, marked, fruit, die, count, other):
    (spot,) = marked

    def growers(state):
        assert (trees(state)[spot].fruit, trees(state)[spot].die) == (fruit, die)
        cards = [*unseen(state), *state.scene(0).hand]
        return sum(any(spot in scored(*turn) for turn in clean_turns(state, c)) for c in cards)

    assert growers(better) == count > other == growers(worse)


def dice(before, better, worse, marked, fruit, count, other):
    left = [with_dice_given(s)[0].scene(0).dice_left[FRUITS.index(fruit)] for s in (better, worse)]
    assert left == [count, other]
    assert other < min(count, 2)
    assert marked == {spot for spot, t in trees(better).items() if t.die and t.fruit == fruit}


def fit(before, better, worse, marked, count, other, gain, **values):
    def fitting(state):
        return {
            card: turns
            for card in unseen(state)
            if (turns := [t for t in clean_turns(state, card) if score(t[1]) - score(t[0]) >= gain])
        }

    assert values == {"unseen": len(unseen(better))}
    assert len(fitting(better)) == count > other == len(fitting(worse))
    assert marked
    assert marked <= {s for turns in fitting(better).values() for t in turns for s in scored(*t)}


def none(before, better, worse, marked):
    assert not marked
    assert score(better) <= score(worse)


CHECKS = {check.__name__: check for check in (points, token, rot, held, reach, dice, fit, none)}


def both_orders(before, steps):
    return [
        (before, before.after(step), before.after(other), explain(before.view(0), step, other))
        for step, other in permutations(map(Step, steps), 2)
    ]


@cache
def explained():
    """Two of the steps that score most at each turn of some greedy games, and a rarer case."""
    cases = both_orders(play("orchard", SHORT_OF_DICE), ["place 8 1,1 180", "place 8 2,1 0"])
    for seed in SEEDS:
        rng, bot = Random(seed), windfall.bot("orchard", "greedy", seed)
        for before, _ in decisions(play_out(windfall.start("orchard"), seed, bot)):
            best = sorted(before.legal(), key=lambda step: -score(before.after(step)))[:6]
            cases += both_orders(before, rng.sample(best, min(2, len(best))))
    return cases


@pytest.mark.parametrize("kind", get_args(ReasonKind))
def test_every_claim_of_this_kind_is_true_under_the_rules(kind):
    cases = [case for case in explained() if case[-1].kind == kind]
    assert cases
    for *states, reason in cases:
        CHECKS[kind](*states, set(reason.trees), **reason.values)


def test_a_step_has_no_reason_to_be_better_than_itself():
    for before, better, *_ in explained()[::12]:
        step = better.history[-1]
        assert explain(before.view(0), step, step) == Reason("none", {}, ())


def test_stopping_and_giving_the_last_die_are_explained_too():
    rare = [s for s in reference_states() if s.turn == 0 and s.legal()[-1].verb != "place"]
    assert {before.legal()[-1].verb for before in rare} == {"stop", "die"}
    for before in rare:
        for *states, reason in both_orders(before, [before.legal()[0], before.legal()[-1]]):
            CHECKS[reason.kind](*states, set(reason.trees), **reason.values)


def test_the_page_and_the_terminal_have_a_sentence_for_every_reason():
    words = json.loads((LANGUAGES / "en.json").read_text(encoding="utf-8"))
    for *_, reason in explained():
        fruit = f".{reason.values['fruit']}" if "fruit" in reason.values else ""
        entry = words[f"reason.{reason.kind}{fruit}"]
        sentence = entry if isinstance(entry, str) else entry["other"]
        names = {name for _, name, *_ in Formatter().parse(sentence) if name}
        assert names == set(reason.values) - {"fruit"}
        assert all(f"{row},{column}" in tell_reason(reason) for row, column in reason.trees)
