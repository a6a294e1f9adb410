"""Ties, in a toy game in which every seat picks a number and the highest wins."""

from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from windfall.core.game import Game
from windfall.core.options import TurnOptions, option
from windfall.games import CATALOGUE
from windfall.lab.jobs import run_batch
from windfall.lab.results import results
from windfall.lab.runs import Run
from windfall.lab.simulation import Simulation


@dataclass(frozen=True)
class Seats(TurnOptions):
    players: int = option(5, range(1, 61))


@dataclass(frozen=True)
class Picks:
    options: Seats
    scores: tuple = ()

    @property
    def turn(self):
        return len(self.scores) if len(self.scores) < self.options.seats else None

    @property
    def winners(self):
        return [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]

    def view(self, seat):
        return self

    def after(self, step):
        return Picks(self.options, (*self.scores, int(step)))


class Highest:
    name, rules, options, cooperative, wins = "highest", Picks, Seats, False, Game.wins

    def bot(self, entry, seed):
        return SimpleNamespace(choose=lambda view: entry)


@pytest.mark.parametrize(("tied", "others"), [(5, 0), (3, 2), (5, 2), (7, 0), (53, 7)])
def test_a_tie_among_any_number_of_seats_sums_to_one_win(monkeypatch, tied, others):
    monkeypatch.setitem(CATALOGUE, "highest", Highest())
    plan = Simulation.plan(Highest(), [["9"] * tied + ["1"] * others], {}, seed=1)
    result = results(plan, Run(3, run_batch(plan, 0, 3).tally), 3)
    assert [seat["win"] for seat in result["seats"]] == [1 / tied] * tied + [0] * others
    assert result["bots"][0]["win"] == 1 / tied
