import _thread
import subprocess
import sys
import threading
from contextvars import copy_context
from ctypes import c_float, sizeof
from functools import partial
from random import Random

import pytest

import windfall
from tests.games.orchard.test_rules import board, plain_best
from tests.support import json_lines, play_out
from windfall.core.progress import ON_PROGRESS
from windfall.games.orchard import coach
from windfall.games.orchard.deck import CARDS
from windfall.games.orchard.search import solver
from windfall.games.orchard.search.ceilings import share_ceilings
from windfall.games.orchard.search.grids import (
    chosen_spot,
    first_slots,
    new_grid,
    placement_of,
    plant,
)
from windfall.games.orchard.search.kernels import grid as moves
from windfall.games.orchard.search.kernels import tree
from windfall.games.orchard.search.kernels.bits import next_subset
from windfall.games.orchard.search.kernels.compiling import as_record, for_python
from windfall.games.orchard.search.kernels.native import KERNELS
from windfall.games.orchard.search.layout import (
    FEATURES,
    FULL_TRUST,
    IMPOSSIBLE,
    Features,
    Finding,
    Shared,
)

corner_of, sites_at = moves.corner_of, for_python(moves.sites_at)
lay, lift, rest = map(for_python, (moves.lay, moves.lift, tree._rest))
price_at, price_placements = map(for_python, (moves.price_at, moves.price_placements))

DEAL = [4, 7, 8, 3, 14, 18, 2, 10, 9]


def positions(seed, bot):
    game = play_out(windfall.start("orchard"), seed, windfall.bot("orchard", bot, seed))
    return [state.scene(0) for state in game.line() if state.scene(0).phase == "place"]


def compiled_moves(record, hand):
    price_placements(record, 0, 0)
    sites = sites_at(record, 0)
    for site in range(sites.rows * sites.columns):
        for rotation in range(4):
            for slot in range(len(hand)):
                touches, rot, _ = price_at(record, 0, site, slot, rotation)
                if touches and rot <= record["tokens"][0]:
                    yield slot, rotation, corner_of(sites, site), rot


def settled(board, choice):
    while board.wanting:
        board = board.give_die(chosen_spot(board, choice))
    return board


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_the_compiled_moves_are_the_plain_rules_moves(bot):
    shortages, twin = 0, new_grid(KERNELS, [])
    for scene in (scene for seed in range(8) for scene in positions(seed, bot)):
        grid, found = new_grid(KERNELS, scene.hand), {}
        plant(KERNELS, grid, scene.board)
        for slot, rotation, corner, rot in compiled_moves(as_record(grid), scene.hand):
            placement, choice = placement_of(scene.hand[slot], rotation, corner), 0
            plain, found[placement] = scene.board.place(placement), rot
            assert rot == scene.tokens_left - plain.tokens_left
            while True:
                short = lay(as_record(grid), 0, slot, rotation, corner, choice)
                plant(KERNELS, twin, settled(plain, choice))
                assert bytes(grid.cells) == bytes(twin.cells)
                assert (grid.score[1], *grid.dice[1]) == (twin.score[0], *twin.dice[0])
                assert short.bit_count() == len(plain.wanting) // 2
                lift(as_record(grid), 0)
                shortages += bool(short)
                if not (choice := next_subset(choice, short)):
                    break
        assert set(found) == set(scene.board.placements(scene.hand))
        clean = set(scene.board.placements(scene.hand, clean=True))
        assert {placement for placement, rot in found.items() if not rot} == clean
    assert shortages > 0


def ceilings_of(points):
    def share(kernels, cards, shared, pieces):
        as_record(shared)["ceilings"] = points

    return share


def best_from(board, cards, share):
    shared, finding = KERNELS.new(Shared), KERNELS.new(Finding)
    shared.best = finding.score = IMPOSSIBLE
    shared.trust = FULL_TRUST
    share(KERNELS, cards, shared, board.pieces)
    solver.explore_from(KERNELS, board, cards, shared, finding)
    grid, everything = new_grid(KERNELS, cards, pieces=board.pieces), first_slots(len(cards))
    plant(KERNELS, grid, board)
    price_placements(as_record(grid), 0, 0)
    bound, *_ = rest(as_record(grid), as_record(shared), 0, everything, everything)
    return finding.score, board.score + bound


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_the_bound_is_never_below_what_unpruned_search_finds(seed):
    for scene in positions(seed, "greedy")[::2]:
        unseen = [card for card in CARDS if card not in scene.drawn]
        count = 2 if len(scene.laid) == 1 else 1
        cards = [*scene.hand, *Random(seed).sample(unseen, count)]
        unpruned, _ = best_from(scene.board, cards, ceilings_of(1000))
        pruned, bound = best_from(scene.board, cards, share_ceilings)
        assert pruned == unpruned <= bound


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


@pytest.fixture(params=[1, 2])
def endless_solve(request, monkeypatch):
    """A proof that would never end, on one thread or on several."""
    monkeypatch.setattr(solver, "QUICK_TRUSTS", ())
    monkeypatch.setattr(solver, "share_ceilings", ceilings_of(1000))
    return partial(windfall.solve, DEAL, threads=request.param)


def test_progress_is_reported_and_ctrl_c_gives_the_best_so_far(endless_solve):
    reports = []

    def progress(best, positions):
        reports.append(positions)
        _thread.interrupt_main()

    assert not endless_solve(progress=progress).proved
    assert reports[0] > 0


def test_ctrl_c_is_heard_when_it_comes_in_the_middle_of_the_kernel(endless_solve):
    timer = threading.Timer(0.03, _thread.interrupt_main)
    assert not endless_solve(progress=lambda *_: timer.ident or timer.start()).proved


def test_time_runs_out_in_the_middle_of_a_proof(endless_solve):
    assert not endless_solve(seconds=0.2).proved


def test_an_error_in_the_progress_function_ends_the_proof_and_is_raised(endless_solve):
    with pytest.raises(ZeroDivisionError):
        endless_solve(progress=lambda best, positions: best / 0)


def test_a_workers_proof_reports_whole_games_and_ends_when_a_report_is_refused(monkeypatch):
    monkeypatch.setattr(solver, "REPORT_EVERY", 0)
    reports = []

    def hear(progress):
        reports.append(progress)
        if len(reports) == 3:
            raise InterruptedError

    context = copy_context()
    context.run(ON_PROGRESS.set, hear)
    with pytest.raises(InterruptedError):
        context.run(coach.prove, (5, 3, 9, 2, 8, 13, 14, 12, 7))
    games = [windfall.start("orchard").after_all(report["steps"]) for report in reports]
    assert [(game.turn, *game.scores) for game in games] == [(None, r["best"]) for r in reports]
    assert 0 < reports[0]["positions"] < reports[1]["positions"] < reports[2]["positions"]


def test_every_input_of_the_networks_has_a_name():
    assert sizeof(Features) == FEATURES * sizeof(c_float)


def test_the_python_that_drives_the_kernels_needs_neither_numpy_nor_numba():
    code = "import sys; sys.modules.update(numpy=None, numba=None)\n"
    code += "from windfall.games.orchard.search import expert, solver"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_search_stops_rather_than_rot_and_only_when_it_may():
    assert best_from(board("U U\nU U"), [5], ceilings_of(0))[0] == 0
    assert best_from(board("A"), [5], ceilings_of(0))[0] == 1
