import pytest

import windfall
from tests.support import play_out
from windfall.games import find
from windfall.games.acorns.fairness import HEAD_STARTS


def test_the_fair_start_is_off_unless_asked_for_and_is_for_beginners():
    assert windfall.start("acorns").scores == (0, 0)
    with pytest.raises(windfall.BadOption, match="beginners' game"):
        windfall.start("acorns", fair_start=True, advanced=True)


def test_head_starts_follow_the_turn_order():
    state = windfall.start("acorns", players=4, first=3, fair_start=True)
    assert state.scores == state.view(None).scene.savings == (1, 4, 4, 0)
    assert state.options.wins_ties == 1


@pytest.mark.parametrize(("players", "ending"), HEAD_STARTS)
def test_a_fair_start_changes_the_scores_and_one_seats_ties_and_nothing_else(players, ending):
    options, rule = {"players": players, "ending": ending}, HEAD_STARTS[players, ending]
    ties_won = 0
    for seed in range(60):
        plain = play_out(windfall.start("acorns", **options), seed, windfall.bot("acorns", "tips"))
        fair = windfall.start("acorns", fair_start=True, **options).after_all(plain.history)
        assert [a - b for a, b in zip(fair.scores, plain.scores, strict=True)] == list(rule.acorns)
        best = tuple(n for n, score in enumerate(fair.scores) if score == max(fair.scores))
        assert fair.winners == ((rule.wins_ties,) if rule.wins_ties in best else best)
        ties_won += fair.winners != best
    assert bool(ties_won) == (rule.wins_ties is not None)
    jars = [account.savings for account in find("acorns").debrief(fair, None)["accounts"]]
    assert [(jar[0], jar[-1]) for jar in jars] == list(zip(rule.acorns, fair.scores, strict=True))
