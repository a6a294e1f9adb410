import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import windfall
from tests.support import json_lines, play_out
from windfall.rl.openspiel import IsmctsBot


@pytest.mark.parametrize(
    "name",
    [
        "windfall_orchard",
        "windfall_orchard(cards=5,dice=9,tokens=0)",
        "windfall_little_orchard(players=1,path=20)",
        "windfall_little_orchard(players=3,head_start=2)",
        "windfall_acorns(fair_start=True)",
        "windfall_acorns(players=4,advanced=True,ending=play-out)",
    ],
)
def test_openspiels_own_suite_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("known", json_lines("games.jsonl")[::12], ids=lambda known: known["game"])
def test_a_known_game_has_the_same_steps_and_result(known):
    game = pyspiel.load_game(f"windfall_{known['game'].replace('-', '_')}", known["options"])
    state = game.new_initial_state()
    for step, count in zip(known["steps"], known["counts"], strict=True):
        assert len(state.legal_actions()) == count
        state.apply_action(state.string_to_action(step))
    assert state.is_terminal()
    if known["game"] == "orchard":
        assert state.returns() == known["scores"]
    else:
        assert np.flatnonzero(state.returns()).tolist() == known["winners"]


def test_a_player_is_shown_nothing_that_its_seat_has_not_seen():
    game = pyspiel.load_game("windfall_acorns", {"players": 3, "advanced": True})
    rng, differed = Random(1), 0
    for state in play_out(game.opening, 4).line()[::-5]:
        state = game.state_of(state)
        for seat in range(3):
            twin = state.resample_from_infostate(seat, rng.random)
            differed += twin.history() != state.history()
            for look in ("information_state_string", "observation_string", "observation_tensor"):
                assert getattr(twin, look)(seat) == getattr(state, look)(seat)
            assert twin.information_state_tensor(seat) == state.information_state_tensor(seat)
            if seat == state.current_player():
                assert twin.legal_actions() == state.legal_actions()
    assert differed > 50


@pytest.mark.parametrize("name", ["acorns(advanced=True)", "little_orchard", "orchard(cards=4)"])
def test_the_information_tensor_tells_apart_just_what_the_string_does(name):
    game, pairs = pyspiel.load_game(f"windfall_{name}"), set()
    for seed in range(4):
        state = game.new_initial_state()
        for step in play_out(game.opening, seed).history[:40]:
            state.apply_action(state.string_to_action(step))
            for seat in range(game.num_players()):
                tensor = tuple(state.information_state_tensor(seat))
                pairs.add((state.information_state_string(seat), tensor))
    strings, tensors = map(set, zip(*pairs, strict=True))
    assert len(strings) == len(tensors) == len(pairs) > 20
    assert state.windfall_state.history[-1] == step


def test_a_copy_is_independent_and_a_game_pickles():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("windfall_acorns(players=3)")))
    state = game.new_initial_state().child(0)
    for twin in (state.clone(), pickle.loads(pickle.dumps(state))):
        twin.apply_action(2)
        assert (str(state), str(twin), twin.num_players()) == ("draw 1", "draw 1; draw 5", 3)


def test_the_little_orchard_is_cut_off_at_its_stated_length():
    game = pyspiel.load_game("windfall_little_orchard")
    state = game.new_initial_state()
    for step in ["roll red", "flip red 1", "show sleeper"] * game.max_game_length():
        if not state.is_terminal():
            state.apply_action(state.string_to_action(step))
    assert (state.is_terminal(), state.returns()) == (True, [0, 0])


def test_openspiels_ismcts_plays_a_whole_game_of_acorns():
    game = pyspiel.load_game(
        "windfall_acorns", {"advanced": True, "ones": 4, "twos": 4, "fives": 4}
    )
    rng, state = np.random.RandomState(1), game.new_initial_state()
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1, 8, random_state=rng)
    while not state.is_terminal():
        chance = state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()) if chance else bot.step(state))
    assert sum(state.returns()) == 1


def test_ismcts_as_a_windfall_bot_finds_the_winning_save():
    deal = [f"draw {card}" for card in "11121151"]
    view = windfall.start("acorns", ones=7, twos=2, fives=1).after_all(deal).view(0)
    assert IsmctsBot(seed=1).choose(view) == "save 5"
