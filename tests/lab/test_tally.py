from collections import Counter
from random import Random

import pytest

from windfall.lab.tally import mean_of, share_of


def test_intervals_match_the_textbook():
    assert share_of({12: 8, 0: 2}, 12).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert share_of({12: 20}, 12).interval == pytest.approx((0.8389, 1), abs=1e-4)
    assert mean_of(Counter(range(1, 11))).interval == pytest.approx((3.334, 7.666), abs=1e-3)
    assert mean_of({1: 1, 3: 1}).interval == pytest.approx((-10.706, 14.706))


def test_one_game_has_a_mean_but_no_interval():
    assert mean_of({7: 1}) == (7, None)


def test_intervals_of_split_wins_cover_the_truth_95_times_in_100():
    rng, truth = Random(1), (12 * 2 + 6 * 3) / (12 * 10)
    samples = (Counter(rng.choices([12, 6, 0], [2, 3, 5], k=100)) for _ in range(2000))
    covered = sum(low < truth < high for low, high in (share_of(s, 12).interval for s in samples))
    assert 0.935 < covered / 2000 < 0.965
