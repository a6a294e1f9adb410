from itertools import product
from pathlib import Path

import pytest

from windfall.core import files
from windfall.core.errors import WindfallError


def scan(monkeypatch, refusals):
    """A stand-in for Windows while a scanner holds a file: so many moves are refused."""
    replace, left = Path.replace, iter(range(refusals))

    def held(source, target):
        if next(left, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_written(tmp_path, monkeypatch):
    scan(monkeypatch, refusals=3)
    files.write_whole(tmp_path / "game.json", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("game.json", "new")]


def test_a_file_that_stays_held_is_reported_and_left_as_it_was(tmp_path, monkeypatch):
    (tmp_path / "game.json").write_text("old")
    scan(monkeypatch, refusals=1000)
    with pytest.raises(WindfallError, match=r"cannot write .*game\.json: Access is denied"):
        files.write_whole(tmp_path / "game.json", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("game.json", "old")]


NAMES = [
    "Zoë",
    "José",
    "Müller\u2019s €5",
    "Søren Ångström",
    "ÉÈ",
    "محمد",
    "李雷",
    "🍎🍐",
    "coding: utf-16",
]
FILES = [
    '{"format":"windfall-record","version":1,"game":"orchard","seats":[{"name":"NAME"}],"steps":[]}',
    "NAME\r\ncards,target\r\n4 7 8 3 14 18 2 10 9,36",
    "NAME\nGAME 1 4 7 8 3 14 18 2 10 9 36",
]
WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", *WIDE])
def test_a_short_file_of_odd_or_even_length_reads_back_as_it_was_typed(encoding):
    for file, name, end in product(FILES, NAMES, ["", "\n"]):
        data = (file.replace("NAME", name) + end).encode(encoding, errors="ignore")
        assert files.decode(data) == data.decode(encoding)


def test_an_empty_file_is_empty_text():
    assert files.decode(b"") == ""


def test_bytes_that_fit_no_encoding_are_refused():
    with pytest.raises(WindfallError, match="not text in UTF-8, UTF-16 or Windows-1252"):
        files.decode(b"\x81\x8d\x8f")
