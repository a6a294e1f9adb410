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
