from random import Random

import pytest

import windfall
from tests.support import play, play_out

DEAL = "draw 5; draw 1; draw 5; draw 2; draw 1; draw 5; draw 2; draw 1"
TURNS = "save 5; eat 1; take 1; draw monkey; save 5; eat 1; take 2; draw 2"


def test_it_saves_a_small_card_and_plays_the_monkey_early_when_that_keeps_a_five():
    state = play("acorns", f"{DEAL}; {TURNS}", advanced=True, ones=5, twos=5, fives=5)
    expert = windfall.bot("acorns", "expert", seed=1)
    assert state.view(0).scene.hand == ("1", "5", "monkey")
    assert expert.choose(state.view(0)) == "save 1"
    assert expert.choose(state.after("save 1").view(0)) == "play monkey"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_its_seat_has_not_seen_never_changes_it(players):
    start = windfall.start("acorns", players=players, advanced=True, ending="play-out")
    deciding = [s for s in play_out(start, players).line() if s.view(0).legal()[1:]]
    for state in deciding[::2]:
        twin = state.view(0).sample(Random(1))
        one, other = (windfall.bot("acorns", "expert", 3).choose(s.view(0)) for s in (state, twin))
        assert one == other
        assert one in state.legal()
