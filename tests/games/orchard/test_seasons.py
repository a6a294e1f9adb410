import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import DATA, refusal, run
from windfall.games.orchard.seasons import Challenge, generate, progress
from windfall.games.orchard.sheets import BadSheet, read_sheet

CLEAN = (DATA / "challenge-deals.csv").read_text()
ROWS = [line.split(",") for line in CLEAN.splitlines()[1:]]
SEASON = [Challenge(tuple(map(int, c.split())), int(t), int(h)) for _, c, t, h in ROWS]
CARD_COLUMNS = ",".join(f"Card {n}" for n in range(1, 10))


def sheet(header, pattern, rows=ROWS):
    lines = [pattern.format(g=g, c=c, t=t, h=h, split=c.replace(" ", ",")) for g, c, t, h in rows]
    return "\n".join([header, *lines])


FORMS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "reordered": sheet("HIGHEST,Target , Cards,Game", "{h},{t},{c},{g}"),
    "title": f"Défi de décembre, 2021,,\n\n{CLEAN}".replace("\n3,", "\n,,,\n\n3,"),
    "card columns": sheet(f"Game,{CARD_COLUMNS},Target,Highest", "{g},{split},{t},{h}"),
    "merged heading": sheet("Game,Cards,,,,,,,,,Target,Highest", "{g},{split},{t},{h}"),
    "quoted commas": sheet("cards,target,highest,notes", '"{split}",{t}.0,{h},"a\nnote"'),
    "printed": sheet("Orchard, December 2021\nGAME CARDS TARGET HIGHEST", "GAME {g} {c} {t} {h}"),
    "no header": sheet("", "{g},{c},{t},{h}"),
    "sorted otherwise": sheet("game,cards,target,highest", "{g},{c},{t},{h}", ROWS[::-1]),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_reads_the_same_however_it_was_saved(form, encoding):
    assert read_sheet(FORMS[form].replace("\n", "\r\n").encode(encoding)) == SEASON


@pytest.mark.parametrize("text", [sheet("cards,target", "{c},{t}"), sheet("", "Game {g}: {c} {t}")])
def test_game_and_highest_are_optional(text):
    assert read_sheet(text.encode()) == [deal._replace(highest=None) for deal in SEASON]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("2 9 3", "2 9 9"), "line 4: card 9 is in the deal 2 times"),
        (CLEAN.replace("2 9 3", "2 9"), "line 4: .* this has 8"),
        (CLEAN.replace(",40,", ",forty,"), "line 4: the target .* not 'forty'"),
        (CLEAN.replace(",40,", ",,"), "line 4: the target"),
        (CLEAN.replace("2 9 3", "2,9,3"), "line 4: more cells than headings"),
        (CLEAN.replace("target", "aim"), "no column called target"),
        (FORMS["printed"].replace("2 9 3", "2 9"), "line 5: there is no card '40'"),
        (sheet("", "{c} {t} {h}"), "may be a game or a card"),
        (CLEAN + CLEAN.split("\n", 1)[1] * 100, "at most 500 deals"),
        ("%PDF-1.7", "this is a PDF"),
        (" " * 2**21, "too large"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_row_is_named(text, message):
    with pytest.raises(BadSheet, match=message):
        read_sheet(text.encode())


@given(st.integers(0, len(CLEAN)), st.text(' ,;\t\n\r"0159aé\0', max_size=6))
def test_any_damage_to_a_sheet_is_read_or_refused(place, text):
    try:
        season = read_sheet((CLEAN[:place] + text + CLEAN[place:]).encode())
    except BadSheet:
        return
    assert {len(set(deal.cards)) for deal in season} == {9}


def test_the_command_imports_all_of_a_sheet_or_none_of_it(tmp_path, database):
    (tmp_path / "bad.csv").write_text(re.sub(",41,", ",x,", CLEAN))
    assert "line 7" in refusal(run("season", "import", tmp_path / "bad.csv", "--data", tmp_path))
    assert database.rows("SELECT name FROM seasons") == []
    result = run("season", "import", DATA / "challenge-deals.csv", "--data", tmp_path, "--json")
    assert json.loads(result.stdout)["deals"][3] == {
        "cards": [12, 6, 15, 7, 13, 5, 18, 8, 4],
        "target": 44,
        "highest": 52,
    }
    assert [name for (name,) in database.rows("SELECT name FROM seasons")] == ["challenge-deals"]


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([36], (1, 5, False)),
        ([35, None], (0, 3, False)),
        ([45], (1, 5, False)),
        ([46], (1, 6, False)),
        ([0] * 5, (0, 0, False)),
        ([0] * 6, (0, 0, True)),
        ([46] + [0] * 6, (1, 0, False)),
        ([deal.target for deal in SEASON], (6, 5, True)),
    ],
)
def test_a_miss_costs_a_barrow_and_beating_the_record_earns_one(scores, expected):
    assert progress(SEASON, scores) == expected


@pytest.mark.slow
def test_a_harder_season_has_higher_targets_on_the_same_deals():
    easy, usual, hard = (generate(level, 2, seed=1) for level in ("easy", "usual", "hard"))
    assert [deal.cards for deal in easy] == [deal.cards for deal in hard]
    totals = [sum(deal.target for deal in season) for season in (easy, usual, hard)]
    assert totals[0] < totals[1] < totals[2]
