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


NOTED = sheet("game,cards,target,highest,note", "{g},{c},{t},{h},")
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
    "sorted, with words": sheet("round,cards,target,highest", "Round {g},{c},{t},{h}", ROWS[::-1]),
    "dated rounds": sheet("Round,Cards,Target,Highest", "{t}/10/2026,{c},{t},{h}"),
    "days of a month": sheet("Round,Cards,Target,Highest", "{t} Oct,{c},{t},{h}"),
    "club record": CLEAN.replace("highest", "Club record"),
    "second header": "\n\n".join(
        [
            sheet("game,cards,target,highest", "{g},{c},{t},{h}", ROWS[:1]),
            sheet("game,cards,highest,target", "{g},{c},{h},{t}", ROWS[1:]),
        ]
    ),
    "printed, record first": sheet("GAME CARDS HIGHEST TARGET", "GAME {g} {c} {h} {t}"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_reads_the_same_however_it_was_saved(form, encoding):
    assert read_sheet(FORMS[form].replace("\n", "\r\n").encode(encoding)) == (SEASON, [], [])


@pytest.mark.parametrize("text", [sheet("cards,target", "{c},{t}"), sheet("", "Game {g}: {c} {t}")])
def test_game_and_highest_are_optional(text):
    assert read_sheet(text.encode()).season == [deal._replace(highest=None) for deal in SEASON]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("2 9 3", "2 9 9"), "line 4: card 9 is in the deal 2 times"),
        (CLEAN.replace("2 9 3", "2 9"), "line 4: .* this has 8"),
        (CLEAN.replace(",40,", ",forty,"), "line 4: the target .* not 'forty'"),
        (CLEAN.replace(",40,", ",,"), "line 4: the target is missing"),
        (NOTED.replace("45,", '45,"easy'), "line 2: a quotation mark"),
        (NOTED.replace("46,", '46,"').replace("47,", '47,"'), "line 3: a quotation mark"),
        (f"{CLEAN.splitlines()[1]}\n{CLEAN}", "line 1: this deal is above the header"),
        (FORMS["printed"].replace(" 34 46", " - 46"), "line 4: this row has one score"),
        (FORMS["printed"].replace(" 36 45", " 45"), "line 3: this row has one score"),
        ("GAME 1,4 7 8 3 14 18 2 10 9,,45", "line 1: the target is missing"),
        (f"{ROWS[0][1]} 36\n13 1 5 17 6\n15 11 12 16 34", "line 2: expected 9 cards"),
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


def test_a_printed_row_says_with_a_dash_that_it_has_no_record():
    season = read_sheet(FORMS["printed"].replace(" 34 46", " 34 -").encode()).season
    assert season == [SEASON[0], SEASON[1]._replace(highest=None), *SEASON[2:]]


def test_a_column_of_numbers_that_is_not_understood_is_named(tmp_path):
    text = sheet("game,cards,target,Rekord,,set by", "{g},{c},{t},{h},{g},Ann")
    assert read_sheet(text.encode()).unread_columns == ["Rekord", "#5"]
    (file := tmp_path / "club.csv").write_text(text)
    first, again = (run("season", "import", file, "--data", tmp_path) for _ in range(2))
    assert "The column 'Rekord' has numbers" in first.stderr
    assert (first.stdout[:10], again.stdout) == ("Imported 6", "This season is here already.\n")


@given(st.integers(0, len(CLEAN)), st.text(' ,;\t\n\r"0159aé\0', max_size=6))
def test_any_damage_to_a_sheet_is_read_or_refused(place, text):
    try:
        season = read_sheet((CLEAN[:place] + text + CLEAN[place:]).encode()).season
    except BadSheet:
        return
    assert [len(set(deal.cards)) for deal in season] == [9] * len(SEASON)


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
