"""A table's code carries its sums under any rules, and a slip in it is caught."""

from itertools import combinations
from math import prod
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import windfall
from windfall.core.errors import BadOption
from windfall.games.acorns import table_codes
from windfall.games.acorns.cards import BEAR, GRANDPA, MONKEY, SPECIALS, VALUES, worth
from windfall.games.acorns.debrief import debrief
from windfall.games.acorns.fairness import HEAD_STARTS
from windfall.games.acorns.lesson import Sums, sums_of
from windfall.games.acorns.table_codes import SPELLING, read_code, write_code
from windfall.games.acorns.turns import AcornsOptions

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
FIRST = Sums(began=9, saved=48, eaten=25, shared=41, ate_more=3)
SECOND = Sums(0, 44, 20, 39, given=11, lost=13, ate_more=2, began_again=1, grandpas=1)
PINNED = {"TR03-B4NT-YGMJ": (False, FIRST), "2S3W-V953-49G2": (True, SECOND)}
CARDS = st.sampled_from([0, 40]) | st.integers(0, 40)


def is_read(text):
    try:
        return bool(read_code(text))
    except BadOption:
        return False


def test_a_code_keeps_its_meaning():
    for code, (advanced, sums) in PINNED.items():
        assert write_code("0123456789abcdef", advanced, sums) == code
        assert read_code(code) == (code, advanced, sums)


def test_the_layout_has_room_for_all_that_the_rules_allow():
    most = {name: AcornsOptions.allowed()[name][-1] for name in ("ones", "twos", "fives")}
    deck, best = AcornsOptions(**most).acorns, max(VALUES.values())
    assert (worth(deck), len(deck)) == (table_codes.MOST_ACORNS, table_codes.MOST_CARDS)
    assert (len(SPECIALS), best) == (table_codes.SPECIALS, table_codes.BEST_CARD)
    assert (SPECIALS.count(MONKEY), SPECIALS.count(GRANDPA)) == (1, 1)
    others = AcornsOptions.seat_counts()[-1] - 1
    assert SPECIALS.count(BEAR) * others * best == table_codes.MOST_GIVEN
    assert max(sum(each.acorns) for each in HEAD_STARTS.values()) == table_codes.MOST_HEAD_STARTS
    for saved in range(0, 321, 8):
        eaten = 320 - saved
        shared, ate_more = 5 * (min(eaten, 120) + 4), min(saved, eaten // 2, 60)
        fullest = Sums(0, saved, eaten, shared, 30, saved, ate_more, 1, 1)
        codes = {write_code(str(game), True, fullest) for game in range(20)}
        assert len(codes) > 3
        assert {read_code(code).sums for code in codes} == {fullest}


@settings(max_examples=80, deadline=None)
@given(
    deck=st.tuples(CARDS, CARDS, CARDS).filter(lambda deck: sum(deck) > 16),
    players=st.integers(2, 4),
    rules=st.sampled_from([{}, {"fair_start": True}, {"advanced": True}]),
    ending=st.sampled_from(["tree", "play-out"]),
    seed=st.integers(),
)
def test_any_games_sums_come_back(deck, players, rules, ending, seed):
    luck, cards = Random(seed), dict(zip(("ones", "twos", "fives"), deck, strict=True))
    first = luck.randrange(players)
    state = windfall.start("acorns", players=players, first=first, ending=ending, **rules, **cards)
    while state.turn is not None:
        state = state.after(luck.choice(state.legal()))
    sums, advanced = sums_of(debrief(state)["accounts"]), "advanced" in rules
    code = write_code(str(seed), advanced, sums)
    assert (read_code(code), len(code.replace("-", ""))) == ((code, advanced, sums), 12)
    assert sums.kept == sum(state.scores)


@pytest.mark.parametrize("code", PINNED)
def test_every_wrong_character_and_swap_is_caught_and_nearly_all_else(code):
    code, luck = code.replace("-", ""), Random(1)
    slips = {code[:at] + other + code[at + 1 :] for at in range(12) for other in ["", *ALPHABET]}
    for a, b in combinations(range(12), 2):
        slips.add(code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :])
    assert set(filter(is_read, slips)) == {code}
    assert sum(is_read("".join(luck.choices(ALPHABET, k=12))) for _ in range(3000)) < 10


def test_how_it_is_typed_is_forgiven():
    code = next(c for n in range(999) if {*"01"} < {*(c := write_code(str(n), False, FIRST))})
    digits = ("OI23456789", "ol23456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹")
    spellings = [code.translate(str.maketrans("0123456789", each)) for each in digits]
    spellings += [code.lower(), " ".join(code), code.replace("-", "\u2013\u200f"), f" {code}."]
    assert {read_code(each).text for each in spellings} == {code}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("ABC", "12 characters, and this has 3"), ("é" * 12, "slip"), (SPELLING.write(2), "newer")],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(BadOption, match=cause):
        read_code(typed)


def test_tables_with_equal_sums_have_different_codes():
    for advanced, sums in PINNED.values():
        assert len({write_code(f"{game:016x}", advanced, sums) for game in range(200)}) > 185


def test_the_usual_deck_leaves_room_to_tell_a_thousand_equal_tables_apart():
    """Round 2 has the most sums, so it leaves the least room."""
    usual = table_codes.USUAL_ACORNS
    assert worth(AcornsOptions().acorns) == usual
    tags = []
    for saved in range(usual + 1):
        for eaten in range(usual + 1 - saved):
            known = {"advanced": 1, "long": 0, "saved": saved, "eaten": eaten}
            tags.append(table_codes._ROOM // prod(m + 1 for _, m in table_codes._layout(known)))
    assert min(tags) > 1000
