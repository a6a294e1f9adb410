"""The cache of compiled code. Each process here compiles only the grid's two small kernels."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT
from windfall.games.orchard.search.kernels import cache

PRICE_A_TOKEN = """
import numba
from windfall.cli.solve import compiling_notice
from windfall.games.orchard.search.kernels.compiling import as_record
with compiling_notice():
    from windfall.games.orchard.search.kernels.grid import take_stock
from windfall.games.orchard.search.layout import ROTTEN, Grid
grid = Grid()
grid.cells[0] = ROTTEN
take_stock(as_record(grid))
how = "cached" if take_stock.stats.cache_hits else "compiled"
print(-grid.score[0], how, numba.config.CACHE_DIR)
"""


@pytest.fixture
def orchard(tmp_path):
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path / "src/windfall/games/orchard"


def price_a_token(orchard, **settings):
    environment = {"PYTHONPATH": str(orchard.parents[2]), "NUMBA_CACHE_DIR": ""} | settings
    line = [sys.executable, "-B", "-c", PRICE_A_TOKEN]
    done = subprocess.run(line, env=os.environ | environment, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("Compiling the search") == done.stdout.split().count("compiled")
    return done.stdout.split()


@pytest.mark.slow
def test_an_edit_to_the_rules_is_compiled_afresh_in_the_folder_that_the_user_chose(
    orchard, tmp_path
):
    chosen, rules = str(tmp_path / "chosen"), orchard / "board.py"
    assert price_a_token(orchard, NUMBA_CACHE_DIR=chosen) == ["3", "compiled", chosen]
    assert price_a_token(orchard, NUMBA_CACHE_DIR=chosen) == ["3", "cached", chosen]
    rules.write_text(rules.read_text().replace("TOKEN_COST = 3", "TOKEN_COST = 7"))
    assert price_a_token(orchard, NUMBA_CACHE_DIR=chosen) == ["7", "compiled", chosen]
    assert not list(orchard.rglob("*.nbi"))


@pytest.mark.slow
def test_with_nowhere_to_write_the_search_still_runs(orchard, tmp_path):
    # Files stand where the folders would go, since permissions do not stop an administrator.
    for blocked in (orchard / "__pycache__", tmp_path / "home"):
        blocked.touch()
    home = str(tmp_path / "home")
    assert price_a_token(orchard, HOME=home, XDG_CACHE_HOME=home) == ["3", "compiled"]
    assert not list(tmp_path.rglob("*.nbi"))


def test_a_read_only_install_uses_the_users_own_cache_if_there_is_a_home(tmp_path, monkeypatch):
    (tmp_path / "__pycache__").touch()
    monkeypatch.setattr(cache, "user_cache_path", lambda *name, **how: tmp_path / "personal")
    assert cache.cache_folder(tmp_path, "").parent == tmp_path / "personal"
    monkeypatch.setattr(cache, "user_cache_path", lambda *name, **how: Path("~/.cache"))
    assert cache.cache_folder(tmp_path, "") is None


def test_each_version_of_the_tools_has_a_folder_and_only_the_last_used_are_kept(tmp_path):
    (theirs := tmp_path / "chosen" / "their-own-code").mkdir(parents=True)
    folders = []
    for version in range(cache.MOST_VERSIONS + 3):
        folders.append(cache.cache_folder(tmp_path, str(theirs.parent), str(version)))
        os.utime(folders[-1], (version, version))
    assert set(theirs.parent.iterdir()) == {theirs, *folders[3:]}
