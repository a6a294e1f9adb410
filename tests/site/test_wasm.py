"""The search as WebAssembly, under Node."""

import json
import pickle
import subprocess
from base64 import b64decode, b64encode
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

import windfall
from scripts.site import exports, wasm
from tests.support import json_lines, play_out
from windfall.core.errors import BadOption
from windfall.games.orchard import coach, seasons

pytestmark = pytest.mark.needs_numba

LONG_DEAL = (5, 3, 9, 2, 8, 13, 14, 12, 7)  # The longest proof of a hundred deals.


@pytest.fixture(scope="module")
def runtime(site):
    (folder,) = site.glob("*/runtime")
    return folder


@pytest.fixture(scope="module")
def run_jobs(runtime):
    """One Python answers every job, as in the search's worker."""

    def run_job(job):
        print(b64encode(pickle.dumps(job)).decode(), file=node.stdin, flush=True)
        outcome = SimpleNamespace(**json.loads(node.stdout.readline()))
        outcome.value, outcome.error = pickle.loads(b64decode(outcome.answer))
        return outcome

    line, pipe = ["node", Path(__file__).with_name("jobs.mjs"), runtime], subprocess.PIPE
    with subprocess.Popen(line, stdin=pipe, stdout=pipe, text=True) as node:
        yield lambda *jobs: list(map(run_job, jobs))
    assert node.returncode == 0


def solving(deal, seconds=None):
    return partial(coach.prove, tuple(deal), seconds)


def test_every_known_optimum_is_proved_in_memory_that_does_not_pile_up(run_jobs):
    known = json_lines("orchard-optima.jsonl")
    outcomes = run_jobs(*(solving(each["deal"]) for each in known))
    assert [each.value[:2] for each in outcomes] == [(each["optimum"], True) for each in known]
    assert outcomes[-1].memory < 48 << 20  # Python starts with 30 MB, and a proof takes 4.


def test_the_experts_values_are_exactly_the_native_ones(run_jobs):
    game = play_out(windfall.start("orchard"), 1, windfall.bot("orchard", "greedy"))
    views = [state.view(0) for state in game.line() if state.turn == 0]
    jobs = [partial(coach.judge_turns, game), *(partial(coach.rank, view) for view in views[::3])]
    assert [outcome.value for outcome in run_jobs(*jobs)] == [job() for job in jobs]


def test_other_pieces_and_the_middle_of_a_game_give_the_native_answers(run_jobs):
    pieces = {"deck": "AA/PP/UU AP/UA/PU " * 9, "dice": 2, "tokens": 1}
    game = play_out(windfall.start("orchard", cards=5, **pieces), 1)
    deal, after = coach.deal_of(game, windfall.Dealer(1)), game.history[:4]
    solve = partial(coach.solve, deal, threads=1, after=after, **pieces)
    jobs = [solve, partial(coach.judge_turns, game)]
    assert [outcome.value for outcome in run_jobs(*jobs)] == [job() for job in jobs]


def test_a_proof_reports_its_progress_and_keeps_to_its_seconds(run_jobs):
    whole, cut = run_jobs(solving(LONG_DEAL), solving(LONG_DEAL, seconds=0.3))
    best, positions = ([report[key] for report in whole.reports] for key in ("best", "positions"))
    lines = [windfall.start("orchard").after_all(report["steps"]) for report in whole.reports]
    assert [line.scores[0] for line in lines] == best
    assert 0 < best[0] <= best[-1] <= whole.value.score
    assert positions == sorted(set(positions))
    assert (whole.value.proved, cut.value.proved) == (True, False)


def test_a_jobs_error_is_its_answer_and_the_next_job_runs(run_jobs):
    bad, good = run_jobs(partial(coach.solve, (1, 1, 1)), solving((15, 18, 17)))
    assert (bad.value, type(bad.error)) == (None, BadOption)
    assert (good.value.score, good.error) == (6, None)


def test_a_season_and_a_slow_bots_choice_are_the_native_ones(run_jobs):
    line = play_out(windfall.start("acorns"), 1).line()
    game = next(state for state in line if state.turn == 0 and len(state.legal()) > 1)
    jobs = (
        partial(seasons.generate, "easy", 3, 1),
        partial(windfall.bot("acorns", "expert", seed=1).choose, game.view(0)),
    )
    assert [outcome.value for outcome in run_jobs(*jobs)] == [job() for job in jobs]


def test_a_second_build_compiles_nothing(runtime, tmp_path, monkeypatch):
    wasm.build(tmp_path / "search.wasm")
    monkeypatch.delattr(wasm, "_compile_apart")
    wasm.build(tmp_path / "search.wasm")
    assert (tmp_path / "search.wasm").stat().st_size == (runtime / "search.wasm").stat().st_size


def test_pyodide_keeps_only_the_functions_that_its_script_calls():
    def module(*entries):
        listed = bytes([len(entries)]) + b"".join(bytes([len(n)]) + n + at for n, at in entries)
        return b"\0asm\1\0\0\0" + b"\2\1\0" + bytes([7, len(listed)]) + listed

    called, idle, value = (b"called", b"\0\x81\1"), (b"idle", b"\0\2"), (b"value", b"\3\0")
    script = '_idle=Module["_idle"]=wasmExports["idle"];Module._called()'
    assert exports.trimmed(module(called, idle, value), script) == module(called, value)
