import _thread
from random import Random

import pytest

import windfall
from tests.games.orchard.test_rules import board
from tests.support import json_lines, play_out
from windfall.games.orchard.board import preview
from windfall.games.orchard.deck import CARDS, FRUITS
from windfall.games.orchard.search import solver, tree
from windfall.games.orchard.search.ceilings import find_ceilings, with_token_costs
from windfall.games.orchard.search.ground import (
    BANK,
    IMPOSSIBLE,
    SIDE,
    corners,
    lay,
    lift,
    new_ground,
    new_record,
    next_choice,
    placement_of,
    plant,
    read_price,
    survey,
)

DEAL = [4, 7, 8, 3, 14, 18, 2, 10, 9]


def positions(seed, bot):
    game = play_out(windfall.start("orchard"), seed, windfall.bot("orchard", bot, seed))
    return [state.scene(0) for state in game.line() if state.scene(0).phase == "place"]


def compiled_moves(ground, hand):
    survey(ground, 0, 0)
    first, rows, columns = corners(ground, 0)
    for site in range(rows * columns):
        for turn in range(4):
            for slot in range(len(hand)):
                touches, rot, _ = read_price(ground.survey[0, 0, site, turn * BANK + slot])
                if touches and rot <= ground.tokens[0]:
                    yield slot, turn, first + site // columns * SIDE + site % columns, rot


def settled(board, choice):
    while board.wanting:
        board = board.give_die(
            board.wanting[choice >> FRUITS.index(board.wanting[0].fruit) & 1].spot
        )
    return board


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_the_compiled_moves_are_the_plain_rules_moves(bot):
    shortages, twin = 0, new_ground([])
    for scene in (scene for seed in range(8) for scene in positions(seed, bot)):
        ground, found = new_ground(scene.hand), set()
        plant(ground, scene.board)
        for slot, turn, corner, rot in compiled_moves(ground, scene.hand):
            placement, choice = placement_of(scene.hand[slot], turn, corner), 0
            found.add((placement, rot))
            plain = scene.board.place(placement)
            while True:
                short = lay(ground, 0, slot, turn, corner, choice)
                plant(twin, settled(plain, choice))
                assert ground.cells.tobytes() == twin.cells.tobytes()
                assert (ground.score[1], *ground.dice[1]) == (twin.score[0], *twin.dice[0])
                assert short.bit_count() == len(plain.wanting) // 2
                lift(ground, 0)
                shortages += bool(short)
                if not (choice := next_choice(choice, short)):
                    break
        assert found == set(scene.board.placements(scene.hand))
    assert shortages > 0


def best_from(board, cards, ceilings):
    ground, shared, finding = new_ground(cards), new_record(tree.SHARED), new_record(tree.FINDING)
    shared.best = finding.score = IMPOSSIBLE
    shared.trust, shared.ceilings[:] = tree.FULL_TRUST, ceilings
    plant(ground, board)
    everything = (1 << len(cards)) - 1
    tree.explore(ground, shared, finding, 0, everything)
    return finding.score, board.score + tree._rest(ground, shared, 0, everything, everything)[0]


@pytest.mark.parametrize("seed", range(12))
def test_the_bound_is_never_below_what_unpruned_search_finds(seed):
    for scene in positions(seed, "greedy")[::2]:
        unseen = [card for card in CARDS if card not in scene.drawn]
        count = 2 if len(scene.laid) == 1 else 1
        cards = [*scene.hand, *Random(seed).sample(unseen, count)]
        unpruned, _ = best_from(scene.board, cards, 1000)
        pruned, bound = best_from(scene.board, cards, with_token_costs(find_ceilings(cards)))
        assert pruned == unpruned <= bound


def plain_best(state):
    if state.turn is None:
        return state.scores[0]
    scene = state.scene(0)
    if len(scene.hand) == 1 and scene.phase == "place":
        gains = [
            preview(scene.board, place).gain for place, _ in scene.board.placements(scene.hand)
        ]
        return scene.score + max(gains + [0] * ("stop" in state.legal()))
    return max(plain_best(state.after(step)) for step in state.legal())


@pytest.mark.parametrize("deal", [[5, 6, 1], [18, 2, 11], [9, 13, 12]])
def test_a_short_deal_agrees_with_trying_everything_by_the_plain_rules(deal):
    state = windfall.start("orchard", cards=3).after_all(f"draw {card}" for card in deal)
    assert windfall.solve(deal).score == plain_best(state)


@pytest.mark.parametrize("known", json_lines("orchard-optima.jsonl"), ids=lambda k: str(k["deal"]))
def test_a_known_optimum_is_found_proved_and_reached_by_its_line(known):
    score, proved, steps = windfall.solve(known["deal"])
    game = windfall.start("orchard", cards=len(known["deal"])).after_all(steps)
    assert (score, proved, game.scores[0], game.turn) == (known["optimum"], True, score, None)
    assert list(game.scene(0).drawn) == known["deal"]


def test_any_number_of_threads_proves_the_same_score():
    assert {windfall.solve(DEAL, threads=threads)[:2] for threads in (1, 3, 8)} == {(47, True)}


def test_when_time_runs_out_the_best_so_far_is_a_whole_game_and_is_not_called_proved():
    score, proved, steps = windfall.solve(DEAL, seconds=0)
    game = windfall.start("orchard").after_all(steps)
    assert (proved, game.turn, game.scores) == (False, None, (score,))


def test_progress_is_reported_and_ctrl_c_gives_the_best_so_far(monkeypatch):
    monkeypatch.setattr(solver, "QUICK_TRUSTS", ())
    monkeypatch.setattr(solver, "with_token_costs", lambda ceilings: 1000)  # It would never end.
    reports = []

    def progress(best, positions):
        reports.append(positions)
        _thread.interrupt_main()

    assert not windfall.solve(DEAL, progress=progress).proved
    assert reports[0] > 0


def test_the_search_stops_rather_than_rot_and_only_when_it_may():
    assert best_from(board("U U\nU U"), [5], 0)[0] == 0
    assert best_from(board("A"), [5], 0)[0] == 1
