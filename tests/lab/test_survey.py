import csv
import io
import json

import openpyxl
import pytest

import windfall
from tests.support import DATA, json_lines, run
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.deck import BOX
from windfall.lab.orchard.deal_lists import read_deals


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


DECK = " ".join(BOX.deck.split()[::-1])


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    """The folder with every output of one survey that changes the deck and sweeps the dice."""
    folder = tmp_path_factory.mktemp("swept")
    line = "survey --deals 4 --seed 1 --set cards=5 --sweep dice=5,1 --workers 0 --resume run"
    files = "--csv csv --rows rows --html html --json"
    printed = run(*f"{line} {files}".split(), "--set", f"deck={DECK}", cwd=folder)
    (folder / "json").write_text(printed.stdout, "utf-16")
    return folder


def test_a_survey_sweeps_in_python_as_in_the_command_and_pairs_its_changes(swept):
    mine = windfall.survey(4, seed=1, cards=5, deck=DECK, sweep={"dice": [5, 1]}, workers=1)
    assert mine.summary == json.loads((swept / "json").read_text("utf-16"))
    five, one = mine.summary["results"]
    gaps = [b["best"] - a["best"] for a, b in zip(mine.games[::2], mine.games[1::2], strict=True)]
    low, high = one["from_first"]["best_interval"]
    assert low < one["from_first"]["best"] == sum(gaps) / 4 < min(high, 0)
    assert five["from_first"] is None
    for text in (repr(mine), (swept / "html").read_text()):
        assert f"Change from dice=5, on the same deals: {sum(gaps) / 4:+.2f}" in text


def test_a_row_with_other_pieces_has_no_code_and_solves_again_to_its_figure(swept):
    for row in csv.DictReader((swept / "csv").read_text("utf-8-sig").splitlines()):
        again = windfall.solve(row["cards"], deck=row["deck"], dice=int(row["dice"]))
        assert (row["code"], int(row["best"])) == ("", again.score)
    box, other = windfall.survey(1, seed=1, cards=5, sweep={"dice": [5, 1]}, workers=0).games
    # A released seed keeps its deals.
    assert (box["deal"], other["code"]) == ("9 12 7 2 4", None)
    assert windfall.solve(box["code"]).score == box["best"]


def as_excel_saves_it(text):
    rows = list(csv.reader(text.splitlines()))
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([float(cell) if cell.isdecimal() else cell for cell in row])
    book.save(saved)
    yield saved.getvalue()
    for mark, encoding in ((";", "cp1252"), ("\t", "utf-16")):
        lines = [["My survey"], [], *rows, ["Total", "", "30"], ["A note"]]
        yield "\r\n".join(map(mark.join, lines)).encode(encoding)


def test_a_survey_reads_each_of_its_outputs_with_their_pieces(swept):
    first = json.loads((swept / "json").read_text("utf-16"))
    assert windfall.survey(swept / "csv", workers=0).summary == first | {"seed": None}
    wanted = read_deals((swept / "csv").read_bytes())
    assert (len(wanted.deals), wanted.pieces) == (4, ((DECK, 5, 2), (DECK, 1, 2)))
    for name in ("json", "rows"):
        assert read_deals((swept / name).read_bytes()) == wanted
    for data in as_excel_saves_it((swept / "csv").read_text("utf-8-sig")):
        assert read_deals(data) == wanted
    assert windfall.survey(swept / "csv", dice=2, workers=0).summary["dice"] == 2


def test_a_simulation_and_a_survey_take_each_others_deals_and_join_row_by_row(swept):
    line = "simulate orchard --deals csv --rows played --workers 0"
    assert run(*line.split(), cwd=swept).returncode == 0
    solved = windfall.survey(swept / "played", workers=0)
    played = windfall.simulate("orchard", deals=solved, workers=0)
    for best, game in zip(solved.games, played.games, strict=True):
        assert [best[k] == game[k] for k in ("number", "deal", "deck", "dice")] == [True] * 4
        assert game["score_0"] <= best["best"]
    assert windfall.survey(played, workers=0).games == solved.games
    assert read_deals((swept / "played").read_bytes()) == read_deals((swept / "csv").read_bytes())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"deals": 0}, "deals must be from 1"),
        ({"deals": ["1 2 3"], "seed": 1}, "a seed would change nothing"),
        ({"deals": ["1 2 3"], "sweep": {"cards": [3]}}, "their own sizes"),
        ({"deals": [4, 7, 8]}, "a list of deals"),
        ({"deals": str(DATA / "challenge-deals.csv")}, "for a file, pass Path"),
        ({"sweep": {"path": [3]}}, "no option 'path'"),
    ],
)
def test_a_bad_survey_is_refused_before_any_work(arguments, message):
    with pytest.raises(windfall.BadOption, match=message):
        windfall.survey(**arguments)


def test_a_list_may_hold_codes_and_blank_lines_or_be_a_clubs_sheet():
    listed = f"\r\n#1, #2, #3\r\n,,\r\n{code_of((4, 5, 6))}\r\n".encode("utf-16")
    assert read_deals(listed).deals == ((1, 2, 3), (4, 5, 6))
    assert read_deals(b"cards,dice\n1 2 3,1\n1 2 3,2\n1 2 3,1").deals == ((1, 2, 3),) * 2
    assert len(read_deals((DATA / "challenge-deals.csv").read_bytes()).deals) == 6


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no deal"),
        (b"1 2 3\n4 4 5", "line 2: card 4 is in the deal 2 times"),
        (b"1 2 19", r"neither a list of deals \(line 1: there is no card '19'"),
        (b"1 2 3\n" * 10_001, "at most 10,000"),
        (b"<!doctype html>", "a report, which lists no deals"),
        (b'{"format": "windfall-run"}', "lists no solved deals"),
        (b"game,cards,lineup,by\norchard,9,greedy,seat", "a simulation's totals"),
        (b"cards,dice\n1, 2, 3,4", "line 2: more cells than headings"),
        (b"cards,dice\n1 2 3,5\n1 2 3,0", "line 3: dice must be"),
    ],
    ids=range(9),
)
def test_a_bad_list_is_named(data, message):
    with pytest.raises(windfall.BadOption, match=message):
        read_deals(data)
