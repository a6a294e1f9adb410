from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import refusal, run
from windfall import BadOption
from windfall.games.orchard.deals import code_of, daily_deal, monthly_deal, read_deal

DEAL = (4, 7, 8, 3, 14, 18, 2, 10, 9)
CODE = "WBM9E-N8A1J"
DAILY, MONTHLY = (10, 1, 5, 9, 3, 18, 17, 7, 13), (7, 16, 17, 5, 15, 11, 2, 14, 9)
DEALS = st.lists(st.integers(1, 18), min_size=3, max_size=9, unique=True).map(tuple)


@pytest.mark.parametrize(
    "text",
    [
        "4,7, 8 ,3;14;18,2,10,9,",
        "4-7-8 - 3\u201314\u201418-2-10-9",
        "\u0664\u060c 7\u060c 8\u061b 3\u060c14\u060c18\u060c2\u060c10\u060c9",
        "#4 #7 #8\r\n#3\n#14\t#18\u00a0#2 #10 #9.",
        "\ufeff[04, 07, 08] (03/14/18) \uff12 10 9",
        CODE,
        f" {CODE.lower().replace('-', ' ')}\n",
        f"http://127.0.0.1:8642/#/deal/{CODE}",
    ],
)
def test_a_deal_reads_the_same_however_it_is_posted(text):
    assert read_deal(text) == DEAL


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4 7 4", "card 4 is in the deal 2 times$"),
        ("4 7 19", "no card '19'"),
        ("4 7 eight", "no card 'eight'"),
        ("4 7", "this has 2$"),
        (" ".join(map(str, range(1, 18))), "this has 17; missing from all 18: 18"),
        (" ".join(map(str, [*range(1, 18), 5])), "card 5 .* 2 times; missing from all 18: 18"),
        ("1 " * 600, "at most 1000"),
        (CODE[:-1], "has a slip"),
    ],
    ids=lambda value: value[:12],
)
def test_a_repeated_missing_or_unknown_card_is_named(text, message):
    with pytest.raises(BadOption, match=message):
        read_deal(text)


def test_solve_answers_eighteen_cards_by_naming_the_two_deals():
    message = refusal(run("solve", " ".join(map(str, range(1, 19)))))
    assert '"1 2 3 4 5 6 7 8 9" and "10 11 12 13 14 15 16 17 18"' in message


@given(DEALS)
def test_a_code_gives_back_its_deal_and_catches_any_slip_or_swap(deal):
    code = code_of(deal).replace("-", "")
    assert read_deal(code) == deal
    letters = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
    slips = {code[:n] + letter + code[n + 1 :] for n in range(1, 10) for letter in letters}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(1, 9)}
    for slip in slips - {code}:
        with pytest.raises(BadOption, match="slip"):
            read_deal(slip)


@given(st.text(max_size=30) | st.text("W0123456789 -#,\u0131\u017f\u00b2", max_size=30))
def test_any_text_is_a_deal_or_is_refused(text):
    try:
        deal = read_deal(text)
    except BadOption:
        return
    assert len(set(deal)) == len(deal) >= 3


def test_codes_and_dated_deals_never_change():
    assert code_of(DEAL) == CODE
    assert daily_deal(date(2026, 12, 25)) == DAILY != daily_deal(date(2026, 12, 26))
    assert monthly_deal(date(2026, 12, 1)) == monthly_deal(date(2026, 12, 31)) == MONTHLY
