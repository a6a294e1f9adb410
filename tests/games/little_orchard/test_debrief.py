from statistics import mean

import pytest

import windfall
from tests.support import play, play_out
from windfall.games.little_orchard.debrief import debrief

RAVEN = "roll red; flip red 1; show raven;"
SLEEPER = "roll red; flip red 2; show sleeper;"


def memories(steps, **options):
    return debrief(play("little-orchard", steps, **options))["seats"]


def test_each_seat_is_judged_on_its_own_turns():
    careless, careful = memories((RAVEN + SLEEPER) * 3, path=20)
    assert careless == {
        "tests": 2,
        "remembered": 0,
        "luck": pytest.approx(4 / 3),
        "verdict": "growing",
    }
    assert careful == {"tests": 3, "remembered": 3, "luck": pytest.approx(2), "verdict": "perfect"}


def test_too_few_tests_prove_nothing():
    assert [seat["verdict"] for seat in memories(RAVEN + SLEEPER)] == ["untested", "unproven"]


def test_a_long_game_with_one_slip_is_still_well_remembered():
    assert memories(RAVEN * 2 + SLEEPER * 12, players=1)[0]["verdict"] == "good"


class Team:
    def __init__(self, seed, *names):
        self.bots = [windfall.bot("little-orchard", name, seed) for name in names]

    def choose(self, view):
        return self.bots[view.seat].choose(view)


def praised(bot, path):
    """How often a player is praised, beside the usual bot."""
    start = windfall.start("little-orchard", path=path)
    ends = (play_out(start, seed, Team(seed, bot, "child")) for seed in range(200))
    return mean(debrief(end)["seats"][0]["verdict"] in ("good", "perfect") for end in ends)


@pytest.mark.parametrize("path", [6, 20])
def test_random_taps_are_seldom_praised_and_a_perfect_memory_mostly_is(path):
    assert praised("random", path) < 0.15
    assert praised("perfect", path) > 0.65
