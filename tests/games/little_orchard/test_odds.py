import csv
import json

import pytest

from tests.support import DATA, refusal, run
from windfall.games import find
from windfall.games.little_orchard.memory import opening_odds
from windfall.lab.jobs import run_batch
from windfall.lab.simulation import Simulation, whole_win
from windfall.lab.tally import mean_of, share_of

KNOWN = list(csv.DictReader((DATA / "little-orchard-odds.csv").read_text().splitlines()))


@pytest.mark.parametrize("row", KNOWN, ids=lambda row: row["hops"])
def test_the_odds_match_a_separate_calculation(row):
    wins = [opening_odds(int(row["hops"]), memory).win for memory in (0, 1)]
    assert wins == pytest.approx([float(row["none"]), float(row["perfect"])], abs=1e-11)


def test_the_bots_own_choices_are_worth_what_best_play_is():
    for hops in (2, 5, 8):
        assert opening_odds(hops, 1 - 1e-10) == pytest.approx(opening_odds(hops, 1), abs=1e-6)


@pytest.mark.parametrize(("bot", "memory"), [("forgetful", 0), ("child=0.5", 0.5), ("perfect", 1)])
@pytest.mark.slow
def test_each_bot_wins_as_often_and_takes_as_long_as_its_odds_say(bot, memory):
    plan = Simulation.plan(find("little-orchard"), [[bot]], {"path": 5, "head_start": 1}, seed=2)
    tally, exact = run_batch(plan, 0, 1500).tally, opening_odds(4, memory)
    low, high = share_of(tally["0/0/seat/0/win"], whole_win(1)).interval
    assert low < exact.win < high
    low, high = mean_of(tally["0/0/length"], 3).interval
    assert low < exact.turns < high


def test_the_command_counts_the_head_start_and_names_bad_input():
    settings = ["--set", "path=6", "--set", "head_start=3"]
    answer = run("odds", "little-orchard", "--memory", "perfect", *settings, "--json")
    assert json.loads(answer.stdout)["win"] == pytest.approx(0.300684344778)
    assert "12.8394%" in run("odds", "little-orchard").stdout
    assert "from 0 to 1, not 'nan'" in refusal(run("odds", "little-orchard", "--memory", "nan"))
    assert "no exact odds" in refusal(run("odds", "acorns"))


def test_the_route_gives_both_memories(client):
    answer = client.get("/api/games/little-orchard/odds?set=path=7&set=head_start=1").json()
    assert (answer["none"]["win"], answer["perfect"]["win"]) == pytest.approx((0.128393874723, 1))
    assert client.get("/api/games/little-orchard/odds?set=path=99").status_code == 422
