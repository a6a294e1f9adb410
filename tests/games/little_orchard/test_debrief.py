import random
from statistics import mean

import pytest

import windfall
from tests.support import play
from windfall.games.little_orchard.debrief import debrief
from windfall.games.little_orchard.rules import FLIPS

RAVEN = "roll red; flip red 1; show raven;"
SLEEPER = "roll red; flip red 2; show sleeper;"


def memories(steps, helped=frozenset(), **options):
    return debrief(play("little-orchard", steps, **options), helped)["seats"]


def test_each_seat_is_judged_on_its_own_turns():
    careless, careful = memories((RAVEN + SLEEPER) * 3, path=20)
    assert careless == {
        "tests": 2,
        "remembered": 0,
        "luck": pytest.approx(4 / 3),
        "helped": 0,
        "verdict": "growing",
    }
    assert careful == careless | {
        "tests": 3,
        "remembered": 3,
        "luck": pytest.approx(2),
        "verdict": "perfect",
    }


def test_too_few_tests_prove_nothing():
    assert [seat["verdict"] for seat in memories(RAVEN + SLEEPER)] == ["untested", "unproven"]


def test_a_long_game_with_one_slip_is_still_well_remembered():
    assert memories(RAVEN * 2 + SLEEPER * 12, players=1)[0]["verdict"] == "good"


def test_a_helped_turn_earns_nothing_and_a_slip_on_one_is_still_a_slip():
    (followed,) = memories(RAVEN + SLEEPER * 9, set(range(5, 30, 3)), players=1)
    assert (followed["tests"], followed["helped"], followed["verdict"]) == (0, 9, "untested")
    assert memories(RAVEN * 2 + SLEEPER * 9, {5}, players=1)[0]["verdict"] == "good"


def praised(bot, shown_the_way=0.0, games=300, **options):
    """How often the first seat is praised, beside the usual bot. On some of its turns the hand or
    the helper keeps it from the ravens."""

    def once(seed):
        luck, helped = random.Random(seed), set()
        child, friend = (windfall.bot("little-orchard", name, seed) for name in (bot, "child"))
        state = windfall.start("little-orchard", **options)
        while state.turn is not None:
            if state.chances():
                (step,) = luck.choices(*zip(*state.chances(), strict=True))
            elif state.turn == 0 and luck.random() < shown_the_way:
                backs = {flip: state.scene(0).back(FLIPS[flip]) for flip in state.legal()}
                step = luck.choice([flip for flip, back in backs.items() if back != "raven"])
                helped.add(len(state.line()))
            else:
                step = (friend if state.turn else child).choose(state.view(state.turn))
            state = state.after(step)
        return debrief(state, helped)["seats"][0]["verdict"] in ("good", "perfect")

    return mean(map(once, range(games)))


@pytest.mark.parametrize(("players", "path"), [(1, 6), (2, 6), (2, 20)])
def test_only_a_child_who_remembers_is_usually_praised_for_it(players, path):
    table = {"players": players, "path": path}
    assert praised("random", **table) < 0.1
    assert praised("random", shown_the_way=0.5, games=100, **table) < 0.1
    assert praised("random", shown_the_way=1, games=20, **table) == 0
    assert praised("perfect", games=150, **table) > 0.5
