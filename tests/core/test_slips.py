"""What a user is likely to hand the library by mistake either works or says what is wanted."""

from pathlib import Path

import pytest

import windfall
from tests.support import HOST, record
from windfall.cli.arguments import read_settings
from windfall.games.orchard.deck import BOX

DECK = BOX.deck.split()[::-1]


def test_steps_may_be_one_text():
    start = windfall.start("orchard")
    assert start.after_all("draw 3").history == ("draw 3",)
    assert start.after_all("draw 3; draw 4\ndraw 5").history == ("draw 3", "draw 4", "draw 5")


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_a_bot_that_is_given_a_state_looks_at_the_movers_view(name, tmp_path):
    state = windfall.start("orchard").after_all("draw 3; draw 4; draw 5")
    one, other = (windfall.bot("orchard", name, 1) for _ in range(2))
    assert one.choose(state) == other.choose(state.view(0))
    with pytest.raises(windfall.IllegalStep, match="not this seat's turn"):
        one.choose(windfall.start("orchard"))
    with pytest.raises(windfall.BadOption, match="chooses from a view"):
        one.choose(state.history)
    with pytest.raises(windfall.BadOption, match="takes a state, not a View"):
        windfall.save(state.view(0), tmp_path / "game")


def test_a_deck_may_be_a_list_of_cards():
    assert windfall.start("orchard", deck=DECK).options.deck == " ".join(DECK)
    with pytest.raises(windfall.BadOption, match="a list with a text for each line"):
        windfall.start("orchard", deck=[1, 2])


def test_only_the_command_line_reads_a_file_that_an_option_names(tmp_path, client):
    (file := tmp_path / "deck.txt").write_text(" ".join(DECK))
    assert read_settings([f"deck=@{file}"]) == {"deck": " ".join(DECK)}
    for deck in (f"@{file}", Path(file)):
        with pytest.raises(windfall.BadOption, match="only the command line reads @FILE"):
            windfall.start("orchard", deck=deck)
    options = {"deck": f"@{file}"}
    for answer in (
        client.post(
            "/api/tables", json={"game": "orchard", "seats": [{}], "options": options}, headers=HOST
        ),
        client.post("/api/records", json=record(steps=[], options=options), headers=HOST),
        client.get("/api/games/orchard/odds", params={"set": f"deck=@{file}"}),
    ):
        assert "only the command line reads" in answer.json()["detail"]


def test_an_option_that_is_set_twice_is_refused(client):
    with pytest.raises(windfall.BadOption, match="'head_start' is set twice"):
        read_settings(["head-start=1", "path=4", "HEAD_START=2"])
    answer = client.get("/api/games/little-orchard/odds?set=path=4&set=path=5")
    assert (answer.status_code, "set twice" in answer.json()["detail"]) == (422, True)
