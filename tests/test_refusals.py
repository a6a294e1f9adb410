"""A refusal reaches the page as a code with values, which the page has words for."""

import ast
import json
import pickle
import re
from functools import cache

import pytest

from tests.support import HOST, KEY, ROOT
from windfall.core.errors import BadOption, WindfallError
from windfall.core.records import read_record
from windfall.core.refusals import explanation, worded
from windfall.games import replay
from windfall.games.orchard.deals import read_deal
from windfall.games.orchard.sheets import read_sheet
from windfall.tables.errors import Missing

SOURCE = ROOT / "src" / "windfall"
WORDS = json.loads((SOURCE / "page" / "lang" / "en.json").read_text(encoding="utf-8"))
SENTENCES = {k.removeprefix("refusal."): v for k, v in WORDS.items() if k.startswith("refusal.")}


@cache
def uses():
    """Each code that the source names, with the expression for each of its values."""
    found = []
    for path in SOURCE.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        found += [(code, {}) for code in re.findall(r'general_code = "(.+)"', text)]
        if "worded(" in text and path.name != "refusals.py":
            found += [
                (ast.literal_eval(node.args[0]), {each.arg: each.value for each in node.keywords})
                for node in ast.walk(ast.parse(text))
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "worded"
            ]
    for path in (SOURCE / "page" / "site").glob("*.js"):
        named = re.findall(r'code: "(.+?)"(?:,\s+values: {(.*?)})?', path.read_text("utf-8"))
        found += [(code, dict.fromkeys(re.findall(r"(\w+):", values))) for code, values in named]
    return found


def test_every_code_has_a_sentence_and_every_sentence_is_used():
    assert {code for code, _ in uses()} == set(SENTENCES)


def test_every_code_is_given_the_values_that_its_sentence_names():
    for code, values in uses():
        assert set(values) == set(re.findall(r"{(\w+)}", SENTENCES[code])), code


def test_sentences_are_whole_and_no_value_is_written_in_the_source():
    assert [text for text in SENTENCES.values() if not re.fullmatch(r"[A-Z{].*\.", text)] == []
    for code, values in uses():
        parts = [part for value in values.values() if value for part in ast.walk(value)]
        texts = [part.value for part in parts if isinstance(part, ast.Constant)]
        assert [text for text in texts if re.search("[a-z]", str(text))] == [], code


def imported(**fields):
    record = {"format": "windfall-record", "version": 1, "game": "orchard", "steps": []} | fields
    return replay(read_record(json.dumps(record).encode()))


@pytest.mark.parametrize(
    ("action", "detail", "sentences"),
    [
        (
            lambda: read_sheet(b"cards,target\n1 2 19,40"),
            "line 2: there is no card '19': cards are numbered 1 to 18",
            [("deal.card", {"text": "19"}), ("note.line", {"line": 2})],
        ),
        (
            lambda: read_deal(" ".join(map(str, range(1, 17)))),
            "a deal has 3 to 9 cards, or all 18, and this has 16; missing from all 18: 17, 18",
            [("deal.size", {"found": 16}), ("note.missing", {"cards": [17, 18]})],
        ),
        (
            lambda: read_sheet(b'{"format": "windfall-record"}'),
            "this is not a season sheet: it is one game's file. "
            "Open it with Import a game, in Past games, or windfall replay",
            [("sheet.other", {}), ("note.record", {})],
        ),
        (
            lambda: read_sheet(b"PK\x03\x04"),
            "this workbook is damaged or cut off: save it again",
            [("sheet.damaged", {})],
        ),
        (
            lambda: imported(steps=["draw 1", "draw 1"]),
            "step 2, 'draw 1', is not legal: card 1 has already been drawn",
            [("general.step", {"number": 2, "step": "draw 1"})],
        ),
        (lambda: imported(steps=[5]), "step 1 must be text, not 5", [("general.record", {})]),
    ],
)
def test_an_error_keeps_its_english_and_its_code_in_another_process(action, detail, sentences):
    with pytest.raises(WindfallError) as raised:
        action()
    error = pickle.loads(pickle.dumps(raised.value))
    told = explanation(error)
    assert (type(error), str(error), told["detail"]) == (raised.type, detail, detail)
    assert [(each["code"], each["values"]) for each in (told, *told["notes"])] == sentences


def test_a_missing_thing_is_still_itself_once_unpickled():
    told = explanation(pickle.loads(pickle.dumps(Missing("season"))))
    assert told["detail"] == "there is no such season; it may have been deleted"
    assert told["code"] == "missing.season"


def test_a_users_text_is_cut_short_and_cannot_reorder_its_sentence():
    told = explanation(BadOption(worded("deal.card", text="\u202e{most}" + "x" * 500)))
    assert told["values"] == {"text": "\ufffd{most}" + "x" * 53 + "…"}


def test_the_server_sends_the_code_by_every_road(client):
    slip = {"json": {"deal": "1 2 x"}, "headers": HOST}
    told = {
        "detail": "there is no card 'x': cards are numbered 1 to 18",
        "code": "deal.card",
        "values": {"text": "x"},
        "notes": [],
    }
    assert client.post("/api/solve", **slip).json() == told
    slip["headers"] = HOST | {"Accept": "application/x-ndjson"}
    assert client.post("/api/solve", **slip).json() == {"status": 422, **told}
    large = client.post("/api/solve", content=b" " * 2**20, headers=HOST)
    assert (large.status_code, large.json()["code"]) == (413, "large")
    assert client.get("/api/games", headers={"Host": "other.test"}).json()["code"] == "address"
    with client.websocket_connect("ws://127.0.0.1/api/tables/gone/live") as channel:
        channel.send_json({"token": KEY})
        assert channel.receive()["reason"] == "missing.game"
