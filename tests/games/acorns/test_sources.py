"""A source goes on from earlier ones, which must never change what is dealt."""

import pytest

import windfall
from tests.support import play_out


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_source_is_the_same_whichever_were_asked_for_before(players):
    start = windfall.start("acorns", players=players, advanced=True, ending="play-out")
    played = play_out(start, players, windfall.bot("acorns", "random", 1))
    for stride in (1, 7, -1):
        replayed = windfall.start("acorns", **start.options.as_dict()).after_all(played.history)
        for dealt, state in list(zip(played.line(), replayed.line(), strict=True))[::stride]:
            if state.turn == windfall.CHANCE:
                assert state.source() == dealt.source()
