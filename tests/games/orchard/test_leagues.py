"""A league's code, its standings, and the command that adds up a thread."""

import csv
import io
import json
from datetime import date, timedelta
from functools import cache
from itertools import permutations

import pytest

from tests.games.orchard.test_result_codes import CODE, PAIR, PINNED
from tests.support import refusal, run
from windfall import BadOption
from windfall.cli import league as command
from windfall.core.abilities import Result
from windfall.core.seats import Marks
from windfall.games.orchard.challenges import read_chosen
from windfall.games.orchard.deals import code_of, daily_deal, seeded_deal, written
from windfall.games.orchard.known_deals import drawn
from windfall.games.orchard.league_tables import csv_of, post_of, text_of
from windfall.games.orchard.leagues import (
    MOST_DEALS,
    league_code,
    league_of,
    monthly_league,
    read_league,
)
from windfall.games.orchard.posts import read_saved_thread, read_thread
from windfall.games.orchard.result_codes import result_code
from windfall.games.orchard.rules import Orchard
from windfall.games.orchard.standings import Entrant, standings, why_unranked

ONE, TWO, THREE = (6, 14, 16), (15, 18, 17), (16, 1, 17)
POSTED = {
    "LGE1-007-0020GEQJ-Q2D05SQF-B5WB9QW7-AZ2G2CQ6-818CSGPT-TBCF4MG0-000KHFQG": league_of(
        "Zoë\u2019s (family)", [ONE, PAIR[0]]
    ),
    "LGE1-002-0000ZP04-000SMXT3": monthly_league("", "2028-02"),
}
"""Codes are posted in public, so none of these may ever be edited."""
FAMILY, _ = POSTED


@cache
def game_on(deal, rank=0):
    """Each move is the one that scores most at once, but the last, which has this rank."""
    game = drawn(Orchard.dealing(len(deal)), deal)
    while game.turn is not None:
        ways = sorted(map(game.after, game.legal()), key=lambda way: -way.scores[0])
        game = drawn(ways[rank if len(game.scene(0).hand) == 1 else 0], deal)
    return game


def code(deal, rank=0, **marks):
    return result_code(game_on(deal, rank), deal, Marks(**marks))


def score(deal, rank=0):
    return game_on(deal, rank).scores[0]


def entrant(name, deal, *result, player="", **marks):
    return Entrant(deal, name, Result(*result), Marks(**marks), player)


def table(*entrants):
    return [(p.place, p.name, p.scores) for p in standings([ONE, TWO], entrants).placings]


@pytest.mark.parametrize("posted", POSTED)
def test_a_leagues_code_never_changes(posted):
    assert (league_code(POSTED[posted]), read_league(posted)) == (posted, POSTED[posted])


def test_the_largest_league_comes_back_from_its_code_and_a_larger_is_refused():
    deals = [seeded_deal(n) for n in range(MOST_DEALS + 1)]
    league = league_of("🍎" * 60, deals[1:])
    assert read_thread(f"Join: {league_code(league)} today").league == league
    with pytest.raises(BadOption, match="from 1 to 100 deals"):
        league_of("", deals)


@pytest.mark.parametrize(
    "text",
    [
        f"({FAMILY.lower()}).",
        FAMILY.replace("-", "\u2011"),
        f"> {FAMILY[:20]}\r\n> {FAMILY[20:]}",
        f"https://l.example/?u=https%3A%2F%2Fa.example%2F%23%2Fleague%2F{FAMILY}&fbclid=1",
        f"a.example/#/league/{FAMILY[:22]}... [url=https://a.example/#/league/{FAMILY}]Join[/url]",
        f"[c]{FAMILY}[/c] and last month's: {list(POSTED)[1]}",
    ],
)
def test_a_league_is_found_however_its_code_was_passed_on(text):
    assert read_thread(f"The bulge 1 100 grew.\n{text}") == ([], [], POSTED[FAMILY])


def test_a_league_with_a_slip_or_from_a_newer_release_is_named_by_its_line():
    for n, letter in enumerate(FAMILY[9:], 9):
        if letter != "-":
            slip = FAMILY[:n] + "AB"[letter == "A"] + FAMILY[n + 1 :]
            assert read_thread(f"Join\n{slip}") == ([], [(2, slip[:17], "slip")], None)
    assert read_thread(FAMILY.replace("LGE1", "LGE2")).unread[0].fault == "newer"


def test_chosen_deals_are_codes_or_lines_of_cards_and_only_cards_show_a_deal():
    text = f"{code_of(ONE)}, {code_of(TWO)}\n\nGame 2: {written(PAIR[0] + PAIR[1])}"
    assert read_chosen(text) == ([ONE, TWO, *PAIR], list(PAIR))
    with pytest.raises(BadOption, match="has a slip"):
        read_chosen(f"{code_of(ONE)} WAAAA-AAAAA")


def test_totals_are_in_the_scoreboards_order_and_only_a_true_tie_shares_a_place():
    assert table(
        entrant("More rot", ONE, 30, 1, 9),
        entrant("Fewer dice", ONE, 30, 0, 5),
        entrant("Bo", ONE, 10, 0, 3),
        entrant("Bo", TWO, 20, 0, 3),
        entrant("Ann", TWO, 30, 0, 6),
        entrant("Elsewhere", THREE, 99),
        entrant("Low", ONE, -2),
    ) == [
        (1, "Ann", [None, 30]),
        (1, "Bo", [10, 20]),
        (3, "Fewer dice", [30, None]),
        (4, "More rot", [30, None]),
        (5, "Low", [-2, None]),
    ]


def test_one_name_in_two_spellings_is_one_player_in_any_order():
    games = entrant("Zoë", ONE, 5), entrant("ZOE\u0308", TWO, 6), entrant("Bo", TWO, 11)
    for order in permutations(games):
        assert table(*order) == [(1, "Bo", [None, 11]), (1, "Zoë", [5, 6])]


def test_only_a_named_first_attempt_counts_and_of_two_the_one_played_here_or_the_earlier():
    games = [
        entrant("Ann", ONE, 9, assisted=True),
        entrant("Ann", ONE, 5),
        entrant("ann", ONE, 8),
        entrant("", ONE, 7),
        entrant("ANN", TWO, 6),
        entrant("Ann", TWO, 2, player="a1"),
        entrant("", TWO, 1, player="b2"),
    ]
    assert table(*games) == [(1, "Ann", [5, 2]), (2, "", [None, 1])]
    apart = [(game.result.score, why) for game, why in standings([ONE, TWO], games).apart]
    assert apart == [(9, "marked"), (8, "second"), (7, "nameless"), (6, "second")]


def test_namesakes_who_met_on_a_deal_here_both_count_each_with_their_own_games():
    games = [
        entrant("Sam", ONE, 1, player="a"),
        entrant("Sam", TWO, 20, player="b"),
        entrant("Sam", ONE, 10, player="b"),
        entrant("Sam", TWO, 2, player="a"),
        entrant("Sam", TWO, 30, player="a"),
        entrant("sam", ONE, 40),
    ]
    assert why_unranked(games) == [None] * 4 + ["second"] * 2
    assert table(*games) == [(1, "Sam", [10, 20]), (2, "Sam", [1, 2])]
    assert table(*games[:2]) == [(1, "Sam", [1, 20])]


def test_standings_that_are_copied_out_run_nothing_and_add_nothing_when_posted_back():
    league = league_of("", [ONE, TWO])
    games = [entrant("=1+1", ONE, 12, 1, 4), entrant("[/c][img]", TWO, 3)]
    placings = standings(league.deals, games).placings
    text, post = text_of(placings), post_of(placings)
    assert text == "1. =1+1: 12 (1/2)\n2. [/c][img]: 3 (1/2)"
    assert post == "[c]\n1. (1/2) 12 = 12 -  =1+1\n2. (1/2)  3 =  - 3  (/c)(img)\n[/c]"
    rows = list(csv.reader(io.StringIO(csv_of(league, placings))))
    assert rows[1] == ["1", "'=1+1", "12", "1", "4", "1", "12", ""]
    for copied in (text, post):
        assert read_thread(f"{CODE}\n{copied}") == read_thread(CODE)


def forum():
    """Ann, Zoë and Bo count. Line 9 has a slip."""
    return f"""Post your harvests here
=========
[c]{code(ONE)}[/c] (by Ann)
[q="Ann"][c]{code(ONE)}[/c] (by Ann)[/q] Well done! Mine: {code(ONE, 9)} (by Zoë)
> {code(ONE, 9)[:17]}
> {code(ONE, 9)[17:]}
02/01/2027, 10:15 - +44 7700 900123: {code(TWO, 20)} (by ZOE\u0308)
[02/01/27, 10:16:02] Ann: \u200e{code(TWO, assisted=True)} (by Ann) {code(ONE, 20)} (by ann)
Cy: {code(TWO)[:-2]}UU (by Cy)
{CODE} (by \x1b[31mBo)
{code(TWO, 3)}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_saved_thread_reads_the_same_in_any_encoding(encoding, ending):
    assert read_saved_thread(forum().replace("\n", ending).encode(encoding)) == read_thread(forum())


def test_a_line_keeps_its_number_after_one_that_mail_has_folded():
    text = f"{CODE[:9]}=\n{CODE[9:20]}=\n{CODE[20:]}<br>\n{CODE[:-1]}U"
    claims, (slip,), _ = read_thread(text)
    assert (claims[0].line, slip.line) == (1, 4)


def test_the_command_adds_up_a_thread_and_stores_nothing(tmp_path):
    (file := tmp_path / "thread.txt").write_text(forum() * 2, "utf-16")
    done = run("league", file, "--json", XDG_DATA_HOME=str(tmp_path))
    answer = json.loads(done.stdout)
    assert answer["deals"] == [code_of(deal) for deal in (ONE, TWO, PINNED[CODE][1])]
    rows = {each["name"]: each for each in answer["standings"]}
    assert rows["Ann"]["scores"] == [score(ONE), None, None]
    assert rows["Zoë"]["total"] == score(ONE, 9) + score(TWO, 20)
    totals = [each["total"] for each in answer["standings"]]
    assert (len(totals), totals) == (3, sorted(totals, reverse=True))
    assert sorted(each["reason"] for each in answer["apart"]) == ["marked", "nameless", "second"]
    assert (done.stderr.count("Line"), "Line 9: " in done.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == [file]
    shown = run("league", "-", typed=forum()).stdout
    assert ("\x1b" in shown, "(assisted)" in shown, "Someone" in shown) == (False, True, True)
    assert "no Orchard result" in refusal(run("league", "-", typed="Hello"))


def test_a_long_thread_is_replayed_on_several_cores_with_the_same_outcome(monkeypatch):
    thread = read_thread(forum())
    alone = command._entrants(thread)
    monkeypatch.setattr(command, "WORTH_SHARING", 0)
    monkeypatch.setattr("windfall.core.processes.usable_cores", lambda: 2)
    assert command._entrants(thread) == alone


def test_the_command_puts_a_posted_leagues_deals_first_and_opens_no_day_to_come():
    thread = f"{league_code(league_of('', [TWO, THREE]))}\n{forum()}"
    done = run("league", "-", "--csv", typed=thread)
    codes = ",".join(f'"{code_of(deal)}"' for deal in (TWO, THREE, ONE))
    assert f'"games",{codes},' in done.stdout.splitlines()[0]
    later = date.today() + timedelta(40)
    thread = f"{league_code(monthly_league('', f'{later:%Y-%m}'))} {code(ONE)} (by Ann)"
    deals = json.loads(run("league", "-", "--json", typed=thread).stdout)["deals"]
    assert (deals, code_of(daily_deal(later)) in deals) == ([code_of(ONE)], False)
