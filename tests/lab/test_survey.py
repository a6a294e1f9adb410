import json

import pytest

import windfall
from tests.support import DATA, json_lines, run
from windfall.games.orchard.deals import code_of
from windfall.lab.orchard.survey import read_deals


def test_a_list_of_deals_gets_their_known_optima(tmp_path):
    known = json_lines("orchard-optima.jsonl")[::5]
    (tmp_path / "deals").write_text("\n".join(str(each["deal"]) for each in known))
    files = ["--csv", tmp_path / "out.csv", "--html", tmp_path / "out.html"]
    result = json.loads(run("survey", tmp_path / "deals", *files, "--json").stdout)
    assert [each["best"] for each in result["solved"]] == [each["optimum"] for each in known]
    assert len((tmp_path / "out.csv").read_text().splitlines()) == len(known) + 1
    assert "<img" in (tmp_path / "out.html").read_text()


def test_a_survey_is_resumed_and_made_longer(tmp_path):
    line = ["survey", "--set", "cards=4", "--workers", 1, "--resume", tmp_path / "run", "--json"]
    first, second = (json.loads(run(*line, "--deals", deals).stdout) for deals in (3, 6))
    assert second["solved"][:3] == first["solved"]
    assert [each["best"] for each in second["solved"]] == [
        windfall.solve(each["cards"]).score for each in second["solved"]
    ]


def test_a_list_may_hold_codes_and_blank_lines_or_be_a_clubs_sheet():
    listed = f"\r\n#1, #2, #3\r\n,,\r\n{code_of((4, 5, 6))}\r\n".encode("utf-16")
    assert read_deals(listed) == ((1, 2, 3), (4, 5, 6))
    assert len(read_deals((DATA / "challenge-deals.csv").read_bytes())) == 6


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no deal"),
        (b"1 2 3\n4 4 5", "line 2: card 4 is in the deal 2 times"),
        (b"1 2 19", r"neither a list of deals \(line 1: there is no card '19'"),
        (b"1 2 3\n" * 10_001, "at most 10,000"),
    ],
    ids=range(4),
)
def test_a_bad_list_is_named(data, message):
    with pytest.raises(windfall.BadOption, match=message):
        read_deals(data)
