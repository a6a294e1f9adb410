from functools import partial
from math import perm, prod
from random import Random

import pytest

import windfall
from tests.support import play, play_out
from windfall import BadOption, Dealer
from windfall.core.seats import Marks
from windfall.games import find, replay
from windfall.games.orchard import result_codes
from windfall.games.orchard.board import Board
from windfall.games.orchard.challenges import read_challenge
from windfall.games.orchard.coach import deal_of
from windfall.games.orchard.deals import code_of, read_deal
from windfall.games.orchard.posts import read_thread, single_result
from windfall.games.orchard.result_codes import SPACE, SPELLINGS, result_code
from windfall.games.orchard.rules import GRADES, MEAN_OPTIMUM, Orchard, grade

PINNED = {
    "HRV1-BR4RR1-SEE8BV-QNTCGV-3WWDFJ-1NFSNB": (
        9,
        (11, 16, 12, 17, 5, 14, 2, 4, 3),
        "draw 11; draw 16; draw 12; place 12 -2,0 180; draw 17; place 16 0,1 90; draw 5; place "
        "5 -1,1 0; draw 14; place 14 0,-1 0; draw 2; place 17 2,-1 90; draw 4; place 4 2,-2 0; "
        "draw 3; place 3 0,-2 180; die 2,-2; place 2 2,1 0",
    ),
    "HRV1-8VX18N-A414JX-GSMRER-ZWEQZE-2D7SVX": (
        9,
        (2, 6, 12, 7, 11, 13, 4, 3, 5),
        "draw 2; draw 6; draw 12; place 12 2,0 270; draw 7; place 6 3,1 270; draw 11; place 7 "
        "1,2 270; draw 13; place 13 4,1 180; draw 4; place 4 2,4 90; draw 3; place 3 0,6 180; "
        "draw 5; place 5 4,3 270; place 11 3,6 270",
    ),
    "HRV1-3RQWYN-QF0HHB-207VYC-515VGF-R6V9V4": (
        3,
        (16, 1, 17),
        "draw 16; draw 1; draw 17; place 17 -1,0 180; place 1 0,-2 90",
    ),
    "HRV1-B7APM8-7J7T65-8DS1NA-HMWQE7-JT9DP4": (
        5,
        (16, 11, 12, 17, 6),
        "draw 16; draw 11; draw 12; place 11 0,1 90; draw 17; place 17 -1,0 180; draw 6; place "
        "6 -2,1 0; place 12 -3,1 180",
    ),
    "HRV1-ERB4DY-EWET0K-2PY8H6-C7K6Y0-J7Y907": (
        6,
        (15, 14, 5, 16, 2, 3),
        "draw 15; draw 14; draw 5; place 14 1,-2 90; draw 16; place 5 -1,-2 90; draw 2; place "
        "16 -2,-1 270; draw 3; place 2 -3,-1 180; stop",
    ),
}
"""Codes are posted in public, so none of these may ever be edited."""
CODE, OTHER, *_ = PINNED
SEALED = {
    "HRV2-00BR4RR1-SEE8BVQN-TCGV3WWD-FJ1NFSNB": Marks(),
    "HRV2-0HBR4RR1-SEE8BVQN-TCGV3WWD-FJ1XXH99": Marks(assisted=True, attempt=2),
    "HRV2-ZYBR4RR1-SEE8BVQN-TCGV3WWD-FJ1QRS83": Marks(
        undos=1, practice=True, known=True, attempt=64
    ),
}
"""The first of those games in version 2, with its marks. These may never be edited either."""
RANKED, RETRY, _ = SEALED
PAIR = (2, 9, 3, 16, 10, 14, 1, 17, 11), (12, 6, 15, 7, 13, 5, 18, 8, 4)


def harvest_of(code):
    return single_result(code)[1]


def games_in(text):
    return [claim.harvest() for claim in read_thread(text).claims]


@pytest.mark.parametrize("code", PINNED)
def test_a_result_code_never_changes(code):
    cards, deal, steps = PINNED[code]
    game = play("orchard", steps, cards=cards)
    assert harvest_of(code) == (game, deal)


@pytest.mark.parametrize("code", SEALED)
def test_a_code_holds_its_marks_whatever_follows_it(code):
    assert result_code(*harvest_of(CODE), SEALED[code]) == code
    for tail in ("", "+A2", "%2B", "+1", "..."):
        claim, harvest = single_result(code + tail)
        assert (claim.marks, harvest) == (SEALED[code], harvest_of(CODE))


def test_no_lost_characters_make_a_retry_a_first_attempt():
    cuts = (RETRY[:start] + RETRY[end:] for start in range(42) for end in range(start, 42))
    assert {claim.marks for cut in cuts for claim in read_thread(cut).claims} == {SEALED[RETRY]}


@pytest.mark.parametrize("name", ["", " (by Ann)", "?by=Ann"])
@pytest.mark.parametrize(
    "tail",
    [
        *["\\+A2", "%2BA2", "%2ba2", "%252BA2", "&#43;A2", "&plus;A2", "&amp;#43;A2", "=2BA2"],
        *[" A2", "%20A2", "A2", "a2", "_A2", "-A2", "\nA2", "+ A2", " + A2", "\n> +A2", "+A 2"],
        *["**+A2", "`+A2", '"+A2', ")+A2", "+**A2**", "+_A2_", "\uff0bA2", "+\u04102", "+A2x"],
        *["+", "+1", "+A", " 2", "2", "+2A", "...", "\u2026", "/+A2", "[/c]+A2", "+\u200bA2"],
    ],
)
def test_a_version_1_code_whose_marks_were_changed_never_ranks(tail, name):
    for text in (f"{CODE}{tail}{name}", f"{CODE}\n{CODE}{tail}{name}\nWell played"):
        claims, mangled, _ = read_thread(text)
        assert {each.fault for each in mangled} <= {"mangled"}
        assert [claim.marks.ranked for claim in claims] == [False] * (not mangled)


@pytest.mark.parametrize(
    "tail",
    [
        "",
        ".",
        "!",
        " +1",
        "?by=",
        " A fine deal",
        " up next",
        ", 45 points",
        "\n2. Bo",
        "\n+ a list",
    ],
)
def test_ordinary_words_after_a_version_1_code_are_no_marks(tail):
    assert single_result(CODE + tail)[0].marks.ranked


@pytest.mark.parametrize("code", [CODE, f"{CODE}+A2", RETRY])
@pytest.mark.parametrize(
    "signed",
    [
        *["`{}` (by Zoë)", "{} (by `Zoë`)", "{} `(by Zoë)`", "{} \\(by Zoë\\)", "“{}” (by Zoë)"],
        *["{}?by=Zoë", "{}?from=app&by=Zo%C3%AB", "{}%3Fby%3DZo%25C3%25AB", "**{}** (by **Zoë**)"],
    ],
)
def test_a_name_outlasts_markup_and_redirects(code, signed):
    assert single_result(signed.format(code))[0].seat.name == "Zoë"


def test_two_people_with_the_same_moves_are_two_results_and_a_quotation_is_neither():
    posts = [f"{RANKED} (by Ann)", f"{RANKED} (by Bo)", f"{RETRY} (by Bo)"]
    quoted = [RANKED, RETRY, f"{RANKED}?by=ann.", f"{RANKED}?by=An...", CODE]
    claims = read_thread("\n".join(posts + quoted)).claims
    assert [(claim.seat.name, claim.marks.ranked) for claim in claims] == [
        ("Ann", True),
        ("Bo", True),
        ("Bo", False),
    ]


def test_a_character_reference_of_thousands_of_digits_is_only_noise():
    noise = f"&#{'9' * 3900} &#{'9' * 5000}; &#x{'F' * 5000};"
    assert len(read_thread(f"{noise} {RANKED}").claims) == 1


def test_a_code_does_not_depend_on_the_order_in_which_the_rules_list_steps(monkeypatch):
    legal = Orchard.legal
    monkeypatch.setattr(Orchard, "legal", lambda state: legal(state)[::-1])
    for code, marks in SEALED.items():
        assert result_code.__wrapped__(*harvest_of(code), marks) == code
    assert [harvest_of(code).deal for code in PINNED] == [deal for _, deal, _ in PINNED.values()]


def test_every_possible_game_fits_in_a_code():
    """The bound of docs/records.md. The next test holds games to its two premises."""
    placements = prod(2 * 62 * laid + 1 for laid in range(1, 9))
    assert 7 * perm(18, 9) * 2 * placements * 6**5 < SPACE
    assert SPACE * 2**4 * 64 << SPELLINGS[2].prime.bit_length() == 32 ** SPELLINGS[2].length


@pytest.mark.parametrize("seed", range(14))
def test_any_finished_game_comes_back_from_its_code(seed):
    bot = windfall.bot("orchard", "greedy", seed) if seed % 2 else None
    game = play_out(windfall.start("orchard", cards=3 + seed // 2), seed, bot)
    deal = deal_of(game, Dealer(seed))
    code = result_code(game, deal, Marks())
    assert (len(code), harvest_of(code)) == (40, (game, deal))
    assert replay(harvest_of(code).record()) == game
    assert sum(step.verb == "die" for step in game.history) <= 5
    for state in game.line():
        scene = state.scene(0)
        if state.turn == 0:
            assert len(state.legal()) <= (6 if scene.wanting else 124 * len(scene.laid) + 1)
        if scene.phase == "place" and seed % 5 == 0:
            listed = sorted(scene.board.placements(scene.hand))
            pick = partial(scene.board.pick_placement, scene.hand)
            assert [pick(lambda count, n=n: count - 1 - n) for n in range(len(listed))] == listed[
                ::-1
            ]


@pytest.mark.parametrize("deal", [PAIR[0], None])
def test_a_game_that_ends_with_cards_to_draw_keeps_them_if_they_are_known(monkeypatch, deal):
    # Such games are too rare to find, so here one may always stop.
    monkeypatch.setattr(Board, "fits_cleanly", lambda *_: False)
    game = play("orchard", "draw 2; draw 9; draw 3; stop")
    assert harvest_of(result_code.__wrapped__(game, deal, Marks())) == (game, deal)


def test_the_opening_of_a_deal_is_played_once_for_all_its_codes():
    first, again = (harvest_of(code).game.line() for code in (RANKED, RETRY))
    assert (first[3].turn, first[3] is again[3]) == (0, True)


def test_an_unfinished_game_has_no_code():
    assert result_code(play("orchard", "draw 1"), None, Marks()) is None


@pytest.mark.parametrize("written", [CODE, RETRY])
def test_no_wrong_character_or_swapped_pair_passes_the_check(written):
    code, spelling = written[5:].replace("-", ""), SPELLINGS[int(written[3])]
    letters = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
    slips = {code[:n] + letter + code[n + 1 :] for n in range(len(code)) for letter in letters}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    assert {slip for slip in slips if spelling.read(slip) is not None} == {code}


def test_a_number_that_is_no_game_is_a_slip_though_its_check_holds():
    number = Random(1).randrange(SPACE)
    assert result_codes.replay(number) is None
    with pytest.raises(BadOption, match="has a slip"):
        single_result(f"HRV1-{SPELLINGS[1].write(number)}")


@pytest.mark.parametrize(
    "mangled",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", "\u2011"),
        CODE.replace("0", "O").replace("1", "l"),
        "\u200b".join(CODE),
        "".join(chr(ord(char) + 0xFEE0) for char in CODE),
        f"{CODE[:2]}\n{CODE[2:20]} {CODE[20:]}",
        f"> > {CODE[:20]}\r\n> > {CODE[20:]}",
        f"{CODE[:20]}=\r\n{CODE[20:]}",
        f"[q=Bo][b]{CODE[:9]}[/b][color=#f00]{CODE[9:]}[/color][/q]",
        f"<p>{CODE[:9]}<wbr>{CODE[9:20]}&shy;{CODE[20:].replace('-', '&#45;')}</p>",
        f"**{CODE}**, `{CODE}` and “{CODE}”.",
        f"[url=https://games.example/#/deal/{CODE}]games.example/#/deal/{CODE[:15]}...[/url]",
        f'<a href="https://games.example/#/deal/{CODE}">mine</a>',
    ],
)
def test_a_code_is_found_once_however_it_was_mangled(mangled):
    text = f"I drive an HRV 2 days a week.\nHere:{mangled}then {OTHER}"
    assert (games_in(text), read_thread(text).unread) == ([*map(harvest_of, (CODE, OTHER))], [])


def test_slips_and_newer_codes_are_named_and_hide_no_code_after_them():
    cut, newer = OTHER[:16], CODE.replace("HRV1", "HRV3")
    text = f"{cut} {CODE} {cut}\n{newer}"
    unread = [(1, cut, "slip"), (2, newer, "newer")]
    assert (games_in(text), read_thread(text).unread) == ([harvest_of(CODE)], unread)
    with pytest.raises(BadOption, match="upgrade Windfall"):
        single_result(newer)


@pytest.mark.parametrize(
    "signed", ["+AK2 (by Zoë Lee)", "+ak2\n> (by Zoë\n> Lee)", "+AK2?by=Zo%C3%AB+Lee"]
)
def test_a_name_and_marks_follow_a_code_and_outlast_a_bare_quotation(signed):
    (claim,) = read_thread(f"{CODE} +1\n{CODE}{signed}\n{CODE} (nice)").claims
    marks = claim.marks
    assert (claim.seat.name, marks.assisted, marks.known, marks.attempt) == ("Zoë Lee", 1, 1, 2)


def test_a_thread_with_too_many_codes_is_refused(monkeypatch):
    monkeypatch.setattr("windfall.games.orchard.posts.MOST_CODES", 200)
    codes = [f"HRV1-{SPELLINGS[1].write(number)}" for number in range(201)]
    assert len(read_thread(" ".join(codes[1:] * 3)).claims) == 200
    with pytest.raises(BadOption, match="more than 200 result codes"):
        read_thread(" ".join(codes))


def test_a_deals_code_is_found_in_a_message_and_two_make_a_pair():
    first, second = map(code_of, PAIR)
    old = f"World-class! Orchard {first}: 31.\nhttp://127.0.0.1:8642/#/deal/{first}"
    assert (read_deal(old), read_deal(f"{first} {second}")) == (PAIR[0], PAIR[0] + PAIR[1])
    with pytest.raises(BadOption, match="codes of 2 deals"):
        read_deal(f"{first} {code_of((1, 2, 3))}")


@pytest.mark.parametrize(
    "post",
    [
        "2 9 3 16 10 14 1 17 11 12 6 15 7 13 5 18 8 4",
        "[b]Due 12/12/2026[/b]\nGame 1: 2, 9, 3, 16, 10, 14, 1, 17, 11\n2. 12-6-15-7-13-5-18-8-4.",
        "GAME 1 2 9 3 16 10 14 1 17 11 36 45\nGAME 2 12 6 15 7 13 5 18 8 4 38 52",
    ],
)
def test_a_challenge_is_found_in_its_post(post):
    assert read_challenge(post) == (list(PAIR), [])


@pytest.mark.parametrize(
    ("second", "unread"),
    [
        ("12 6 15 7 13\n5 18 8 4", [3, 4]),
        ("12 6 15 7 l3 5 18 8 4", [3]),
        ("12 6 15 7 133 5 18 8 4", [3]),
        ("12-6-15-7-13-5-\n18-8-4", [3]),
        ("Send scores by 3/11/26 or 2026-11-04, 10:15", []),
    ],
)
def test_a_line_of_a_challenge_that_was_not_understood_is_named(second, unread):
    post = f"May\n2 9 3 16 10 14 1 17 11\n{second}"
    assert read_challenge(post) == ([PAIR[0]], unread)


@pytest.mark.parametrize(
    ("post", "message"),
    [
        ("May\n2 9 3 16 10 14 1 17", "line 2 has 8 cards, and a deal has 9 or 18"),
        ("2 9 3 16 10 14 1 17 17", "line 1 has one card twice"),
        ("May\n2 9 3 16 10\n14 1 17 11", "no deal was found: .* not understood: 2, 3"),
        ("Hello", "no deal was found: .*"),
        ("1" * 4001, "a challenge is at most 4,000 characters long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_challenge_is_refused_without_naming_a_card(post, message):
    with pytest.raises(BadOption, match=f"^{message}$"):
        read_challenge(post)


@pytest.mark.parametrize("cards", range(4, 10))
def test_best_play_earns_much_the_same_grade_at_any_length(cards):
    assert GRADES[grade(int(MEAN_OPTIMUM[cards]), cards)] == "Plum-believable"
    assert {grade(score, cards) for score in range(60)} == set(range(len(GRADES)))


def test_a_short_game_is_graded_as_one_and_followed_by_all_of_the_other_nine():
    game, first = find("orchard"), play_out(windfall.start("orchard", cards=5), 4)
    options, dealer = game.rematch(first, Dealer(4))
    assert (options.cards, len(dealer.deal)) == (9, 9)
    best = windfall.start("orchard", cards=5).after_all(windfall.solve([4, 7, 8, 3, 14]).steps)
    assert game.debrief(best, None)["grade"] == grade(best.scores[0], 5) > grade(best.scores[0])
