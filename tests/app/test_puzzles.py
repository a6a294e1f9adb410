"""Puzzles have one clearly best answer, and reviews become puzzles and habits."""

import hashlib

import pytest

import windfall
from tests.api import Api
from tests.app.users import CARDS, SHORT, ask, finished, get, play_on, post, sql, undo
from tests.support import HOST
from windfall.app.orchard.puzzle_list import LEVELS, listed
from windfall.games.orchard import coach
from windfall.games.orchard.search import expert

FIRST_PUZZLES = "81865f503bee2239"


def position(puzzle):
    return windfall.start("orchard").after_all(puzzle.steps)


def outcome(state, step):
    scene = state.after(step).scene(0)
    return scene.board, scene.hand


def test_an_address_gives_the_same_puzzle_in_every_release():
    first = [(each.steps, each.answer) for level in LEVELS for each in listed()[level][:40]]
    assert len(set(first)) == 120
    assert hashlib.sha256(repr(first).encode()).hexdigest()[:16] == FIRST_PUZZLES


@pytest.mark.parametrize(("level", "sign"), [("easy", 1), ("medium", 0), ("hard", -1)])
def test_the_levels_differ_in_what_the_answer_scores_at_once_beside_the_rest(client, level, sign):
    for number in range(1, 41, 4):
        posed, puzzle = (
            get(client, f"/api/puzzles/{level}", number=number),
            listed()[level][number - 1],
        )
        state, previews = position(puzzle), posed["position"]["previews"]
        gains = {step: preview["gain"] for step, preview in previews.items()}
        gain, answer = gains[posed["answer"]["step"]], outcome(state, puzzle.answer)
        by_gain = sorted(gains, key=gains.get, reverse=True)
        most = next(gains[step] for step in by_gain if outcome(state, step) != answer)
        assert (gain > most) - (gain < most) == sign
        assert gains[posed["other"]["step"]] == most
        assert posed["reason"]["kind"] != "none"


def test_every_listed_puzzle_can_be_played():
    for puzzle in (puzzle for level in LEVELS for puzzle in listed()[level]):
        assert {puzzle.answer, puzzle.other} <= set(position(puzzle).legal())


@pytest.mark.needs_numba
@pytest.mark.parametrize("level", LEVELS)
def test_the_first_and_the_narrowest_answer_are_a_point_ahead_of_the_next_choice(level):
    for puzzle in (listed()[level][0], listed()[level][-1]):
        state = position(puzzle)
        best, second, *_ = coach.rank(state.view(0))
        assert best.step == puzzle.answer
        assert best.expected - second.expected > max(1, expert.noise(state.scene(0)))


@pytest.mark.needs_numba
def test_the_script_finds_a_listed_puzzle_again_from_its_seed():
    from scripts.make_puzzles import puzzle_in

    puzzle = listed()["hard"][0]
    assert puzzle_in(puzzle.seed, ["hard"]).puzzle == puzzle


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("easy?number=0", "from 1 to 40"),
        ("easy?number=41", "from 1 to 40"),
        ("easy?number=x", "number"),
        ("fiendish?number=1", "easy, medium, hard"),
    ],
)
def test_a_puzzle_that_does_not_exist_is_refused_with_the_cause(client, path, cause):
    answer = client.get(f"/api/puzzles/{path}", headers=HOST)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_a_puzzle_is_a_hint_to_an_unfinished_game_with_the_same_cards(client):
    drawn = position(listed()["easy"][0]).scene(0).drawn
    deal = " ".join(map(str, drawn))
    table = Api(client, "orchard", [{}], deal=deal, options={"cards": len(drawn)})
    get(client, "/api/puzzles/easy", number=1)
    assert table.look()["marks"]["assisted"]


@pytest.mark.needs_numba
def test_reviews_become_points_lost_habits_and_puzzles_and_go_with_their_games(client):
    whole, short = finished(client, "Ada", CARDS), finished(client, "Ada", SHORT)
    finished(client, "Ben", SHORT)
    play_on(client, post(client, f"{whole.url}/retry", {"steps": 3})["id"])
    waiting = get(client, "/api/statistics/losses", viewer="ada")
    assert waiting == {"lost": [], "habits": [], "unreviewed": 2}
    assert post(client, "/api/statistics/losses", viewer="ada") == waiting | {"unreviewed": 1}
    losses = post(client, "/api/statistics/losses", viewer="ada")
    assert post(client, "/api/statistics/losses", viewer="ada") == losses

    turns = get(client, f"{whole.url}/review")["turns"]
    assert losses["lost"] == [pytest.approx(sum(turn["lost"] for turn in turns))]
    costs = {}
    for turn in turns:
        if turn["reason"] and turn["reason"]["kind"] != "none":
            costs[turn["reason"]["kind"]] = costs.get(turn["reason"]["kind"], 0) + turn["lost"]
    assert {habit["kind"]: habit["lost"] for habit in losses["habits"]} == pytest.approx(costs)
    assert losses["habits"][0]["kind"] == max(costs, key=costs.get)

    def mistakes(table):
        found = get(client, "/api/puzzles", viewer="ada")["mistakes"]
        return [each["number"] for each in found if each["table_id"] == table.id]

    wrong = sorted((turn for turn in turns if turn["mistake"]), key=lambda turn: -turn["lost"])
    assert mistakes(whole) == [turn["number"] for turn in wrong]
    puzzle = get(client, f"{whole.url}/puzzle", number=wrong[0]["number"])
    assert puzzle["answer"]["step"] == wrong[0]["expert"]["step"]
    assert puzzle["other"]["step"] == wrong[0]["played"]["step"]
    assert (puzzle["position"]["scene"], puzzle["reason"]) == (
        wrong[0]["scene"],
        wrong[0]["reason"],
    )
    assert client.get(f"{whole.url}/puzzle?number=0", headers=HOST).status_code == 422

    assert get(client, "/api/puzzles", viewer=" ADA ") == get(client, "/api/puzzles", viewer="ada")
    assert mistakes(short)
    undo(client, short.id)
    ask(client, "DELETE", whole.url)
    assert mistakes(short) == mistakes(whole) == []
    assert get(client, "/api/statistics/losses", viewer="ada")["lost"] == []


def test_a_damaged_game_is_not_offered_for_review(client, tmp_path):
    finished(client, "Ada", SHORT)
    sql(tmp_path, "UPDATE games SET record = '{'")
    assert post(client, "/api/statistics/losses", viewer="Ada")["unreviewed"] == 0
