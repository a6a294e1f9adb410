"""Gymnasium, PettingZoo and OpenSpiel pay what a game declares, and OpenSpiel is told so."""

import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, expected_game_score
from windfall_kuhn import Kuhn, KuhnGame
from windfall_pig import PigEncoding, PigGame

from windfall import kit
from windfall.games import CATALOGUE
from windfall.rl import pettingzoo_env
from windfall.rl.openspiel import SpielGame
from windfall.rl.solo import SoloEnv

KINDS = pyspiel.GameType.Utility


@pytest.fixture
def add(monkeypatch):
    def add(kind, **members):
        game = type("Changed", (kind,), members)()
        monkeypatch.setitem(CATALOGUE, game.name, game)
        return type("Spiel", (SpielGame,), {"name": game.name})

    return add


def told(game):
    return game.get_type().utility, game.min_utility(), game.max_utility(), game.utility_sum()


def test_cfr_finds_the_known_value_of_kuhn_poker(add):
    game = add(KuhnGame)()
    assert told(game) == (KINDS.ZERO_SUM, -2, 2, 0)
    solver = cfr.CFRPlusSolver(game)
    for _ in range(40):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    values = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)
    assert (len(policy.states), values[0]) == (12, pytest.approx(-1 / 18, abs=1e-3))


def test_openspiel_is_told_each_kind_of_payoff(add):
    assert [
        told(pyspiel.load_game(f"windfall_{name}")) for name in ("acorns", "little_orchard")
    ] == [
        (KINDS.CONSTANT_SUM, 0, 1, 1),
        (KINDS.IDENTICAL, 0, 1, None),
    ]
    assert told(pyspiel.load_game("windfall_orchard(dice=1)")) == (KINDS.GENERAL_SUM, -6, 30, None)
    secret = add(KuhnGame, hidden_hands=False)().get_type().information
    assert secret == pyspiel.GameType.Information.IMPERFECT_INFORMATION


@pytest.mark.parametrize(
    ("pays", "returns"), [(kit.Wins(total=1), [0.5, 0.5]), (kit.Scores(1, 105), [4, 1])]
)
def test_a_game_that_is_cut_off_still_pays_as_it_said(add, pays, returns):
    short = type("Short", (PigEncoding,), {"longest": 1})()
    game = add(PigGame, encoding=short, pays=lambda *_: pays)()
    assert game.state_of(game.opening.after_all("roll 4; hold")).returns() == returns


def test_a_game_that_does_not_say_what_it_pays_is_not_trained_on_in_silence(add):
    spiel = add(KuhnGame, pays=kit.Game.pays)
    for make in (lambda: pettingzoo_env("kuhn"), lambda: SoloEnv("kuhn"), spiel):
        with pytest.warns(UserWarning, match="its scores are ignored"):
            made = make()
    assert told(made) == (KINDS.GENERAL_SUM, 0, 1, None)


def test_all_three_pay_the_final_scores_even_if_the_opening_has_some(add):
    antes = property(lambda self: Kuhn.scores.fget(self) if self.winners else (-1, -1))
    spiel = add(KuhnGame, rules=type("Antes", (Kuhn,), {"scores": antes}))()
    table = pettingzoo_env("kuhn")
    table.reset(seed=1)
    paid = dict.fromkeys(table.agents, 0)
    for agent in table.agent_iter():
        _, reward, over, *_ = table.last()
        paid[agent] += reward
        table.step(None if over else min(set(table.legal_steps()) - {0}))
    state = table.windfall_state
    assert list(paid.values()) == spiel.state_of(state).returns() == list(state.scores)
    assert sorted(state.scores) == [-2, 2]

    alone, total, over = SoloEnv("kuhn"), 0, False
    alone.reset(seed=1)
    while not over:
        _, reward, over, *_ = alone.step(min(alone.legal_steps()))
        total += reward
    assert total == alone.windfall_state.scores[0]
