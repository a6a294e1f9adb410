import json
import subprocess
import sys
from statistics import mean

import pytest

import windfall
from tests.games.orchard.test_rules import plain_best, reference_states
from tests.support import EXAMPLE, play, play_out, record, refusal, run
from windfall.games.orchard import coach
from windfall.games.orchard.advice import tell_hints, tell_reason
from windfall.games.orchard.verdicts import Verdict, split_gap

NO_NUMBA = "import sys; sys.modules['numba'] = None; from windfall.cli import main; main()"


def game_of(bot, seed, cards=9):
    return play_out(
        windfall.start("orchard", cards=cards), seed, windfall.bot("orchard", bot, seed)
    )


@pytest.mark.slow
def test_the_expert_beats_greedy_on_the_same_deals_and_repeats_itself():
    assert (
        mean(game_of("expert", n).scores[0] - game_of("greedy", n).scores[0] for n in range(5)) > 2
    )
    assert game_of("expert", 1, cards=5) == game_of("expert", 1, cards=5)


def test_with_nothing_left_to_draw_the_experts_estimate_is_exact():
    for seed in range(2):
        state = next(s for s in game_of("greedy", seed).line() if not s.scene(0).to_draw)
        assert coach.rank(state.view(0))[0].expected == plain_best(state)


def test_with_one_card_to_draw_the_estimate_is_the_mean_over_every_unseen_card():
    state = windfall.start("orchard", cards=4).after_all(EXAMPLE[:3])
    step, expected = coach.rank(state.view(0))[0]
    ends = [coach.rank(state.after(step).after(d).view(0))[0] for d in state.after(step).legal()]
    assert (len(ends), expected) == (
        15,
        pytest.approx(mean(end.expected for end in ends), abs=0.07),
    )


def test_the_expert_can_choose_a_die():
    state = next(state for state in reference_states() if state.scene(0).wanting)
    assert windfall.bot("orchard", "expert").choose(state.view(0)) in state.legal()


def test_a_review_finds_no_fault_with_the_expert_and_plenty_with_random_play():
    assert {turn.lost for turn in windfall.review(game_of("expert", 2, cards=5)).turns} == {0}
    review = windfall.review(game_of("random", 2, cards=5))
    assert review.best >= review.score + 5
    assert any(turn.mistake for turn in review.turns)


def test_a_turn_is_judged_the_same_whatever_came_later():
    start = windfall.start("orchard", cards=5).after_all(EXAMPLE[:4])
    one, other = (windfall.review(play_out(start, seed)).turns[0] for seed in (1, 2))
    assert one == other


def test_a_difference_within_the_estimates_error_is_no_mistake():
    state = windfall.start("orchard").after_all(EXAMPLE[:3])
    best, second = coach.rank(state.view(0))[:2]
    (turn,) = windfall.review(state.after(second.step)).turns
    assert 0 < turn.lost == best.expected - second.expected < 0.8
    assert not turn.mistake


def test_a_move_that_ties_with_the_experts_is_shown_as_the_best():
    state = windfall.start("orchard", cards=3).after_all(["draw 15", "draw 18", "draw 17"])
    best, second = coach.rank(state.view(0))[:2]
    (turn,) = windfall.review(state.after(second.step)).turns
    assert (best.expected, turn.lost, turn.expert) == (second.expected, 0, second)


@pytest.mark.needs_numba
def test_the_commands_solve_and_review_in_a_second_process_on_the_warm_cache(tmp_path):
    solved = json.loads(run("solve", "15, 18, 17", "--json").stdout)
    assert (solved["score"], solved["proved"]) == (6, True)
    assert "Proved" in run("solve", 15, 18, 17).stdout
    (tmp_path / "game.json").write_text(
        json.dumps(record(steps=solved["steps"], options={"cards": 3}))
    )
    review = json.loads(run("review", tmp_path / "game.json", "--json").stdout)
    assert (review["score"], review["best"], review["proved"]) == (6, 6, True)
    assert [(turn["lost"], turn["reason"]) for turn in review["turns"]] == [(0, None)] * 2
    assert review["gap"] == {"choices": 0, "unknown": 0}
    (tmp_path / "game.json").write_text(json.dumps(record()))
    assert "best possible score is unknown" in run("review", tmp_path / "game.json").stdout
    (tmp_path / "game.json").write_text(json.dumps(record("acorns", [])))
    assert "for games of orchard" in refusal(run("review", tmp_path / "game.json"))


@pytest.mark.needs_numba
def test_the_terminal_says_why_in_its_hints_and_its_review(tmp_path):
    game = play("orchard", "draw 6; draw 14; draw 16; place 14 1,1 270", cards=3)
    advice = coach.advise(game.view(0))
    lines = tell_hints(*zip(*advice, strict=True))
    assert lines[0].split("  ")[-1] == "the best"
    assert any(tell_reason(advice[-1][1].reason) in line for line in lines)
    worst = min(game.legal(), key=lambda step: game.after(step).scores[0])
    gains = [game.after(step).scores[0] - game.scores[0] for step in (advice[0][0].step, worst)]
    (tmp_path / "game.json").write_text(
        json.dumps(record(steps=[*game.history, worst], options={"cards": 3}))
    )
    said = " ".join(run("review", tmp_path / "game.json").stdout.split())
    assert "Turn 2. It scores {:+} now, against {:+}. See ".format(*gains) in said
    assert "and 0.0 could not be known" in said


@pytest.mark.parametrize(
    ("gap", "losses", "parts"),
    [(7, [1.24, 2], (3.2, 3.8)), (2, [3, 1.5], (2, 0)), (4, [], (0, 4)), (-1, [1], (0, 0))],
)
def test_the_gaps_parts_add_up_and_neither_is_negative(gap, losses, parts):
    assert split_gap(gap, [Verdict(0, None, None, lost, False) for lost in losses]) == parts


def test_without_numba_the_games_play_and_the_solver_says_what_is_missing(tmp_path):
    def without_numba(*arguments):
        command = [sys.executable, "-c", NO_NUMBA, *arguments]
        return subprocess.run(command, capture_output=True, text=True)

    for game, bots in (
        ("acorns", "tips,tips"),
        ("little-orchard", "perfect"),
        ("orchard", "greedy"),
    ):
        assert without_numba("play", game, "--bots", bots, "--data", tmp_path).returncode == 0
    assert "pip install numba" in refusal(without_numba("solve", "1 2 3"))
