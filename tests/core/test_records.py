import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import windfall
from tests.support import DATA, EXAMPLE, record
from windfall import BadRecord
from windfall.core.records import LARGEST_RECORD, read_record
from windfall.tables.table import Table

CLEAN = json.dumps(record(seats=[{"name": "Zoë"}]), indent=1, ensure_ascii=False)

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=6,
)


def opened(data):
    if not isinstance(data, bytes):
        data = (data if isinstance(data, str) else json.dumps(data)).encode()
    return Table.from_record(read_record(data))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_record_reads_the_same_however_it_was_saved(encoding, newline):
    assert read_record(CLEAN.replace("\n", newline).encode(encoding)) == read_record(CLEAN.encode())


def test_the_reader_fills_in_options_and_the_writer_spells_them_out(tmp_path):
    windfall.save(opened(record("acorns", [])).state, tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["options"]["fives"] == 10
    assert windfall.load(tmp_path / "game.json") == windfall.start("acorns")


def test_a_version_1_record_opens_whole():
    text = (DATA / "record-v1.json").read_text()
    table = opened(text)
    assert (table.seats[0].name, table.marks.undos, table.dealer.seed) == ("Zoë", 1, 1)
    assert list(table.state.history) == json.loads(text)["steps"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "empty"),
        ("game,cards", "not a Windfall record"),
        ([], "not a Windfall record"),
        (CLEAN[: CLEAN.index("place 16")], "cut off or is not valid JSON, at line 11"),
        (CLEAN.replace('"draw 18",', '"draw 18"'), "not valid JSON, at line 11"),
        (record(version=2), "version 2, newer"),
        (record(version="1"), '"version" must be a whole number'),
        (record("chess"), "no game 'chess'"),
        (record(options={"cards": 2}), "cards must be"),
        (record(options={"cards": float("nan")}), "cards must be"),
        (record(steps=[*EXAMPLE[:3], "place 9 0,0 0"]), "step 4, .* card 9 is not in the hand"),
        (record(steps=["draw 6", 7]), "step 2 must be text"),
        (record(steps=["draw 6"] * 20_001), "20,001 steps"),
        (record(seats=[{}, {}]), "2 seats for 1 player$"),
        (record(dealer={"seed": "1", "deal": ["draw 1"]}), "dealer's cards do not fit"),
        (CLEAN.replace('"game"', '"version": 3, "game"'), "'version' twice"),
        (CLEAN.replace('"version": 1', '"version": ' + "9" * 5000), "too long"),
        (record(options={"cards": json.loads("[" * 30 + "]" * 30)}), "nested more than 20 deep"),
        (record(marks={"undos": -1}), '"undos" must be from 0 to'),
        (record(marks={"attempt": 10**4000}), '"attempt" must be from 1 to'),
        ("[" * 100_000, "nested more than 20 deep"),
        (b" " * (LARGEST_RECORD + 1), "too large"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_record_names_the_cause(data, message):
    with pytest.raises(BadRecord, match=message):
        opened(data)


def test_a_file_cannot_name_code_to_run_or_steer_the_terminal():
    (seat,) = opened(record(seats=[{"name": "A\x1b[2J\nB", "bot": "os:abort"}])).seats
    assert (seat.name, seat.bot) == ("A [2J B", "")


@given(
    key=st.sampled_from(
        ["version", "game", "options", "steps", "seats", "marks", "dealer", "id", "last_played"]
    ),
    value=JSON,
)
def test_any_value_under_any_key_is_read_or_refused(key, value):
    try:
        table = opened(record() | {key: value})
    except BadRecord:
        return
    assert opened(table.record().write()).state == table.state


@given(st.binary(max_size=60))
def test_any_bytes_are_refused(data):
    with pytest.raises(BadRecord):
        opened(data)
