import shutil
import subprocess
from typing import TypedDict

import pytest

from scripts import page_types
from tests.support import ROOT
from windfall.app.snapshots import Snapshot
from windfall.games.orchard.rules import OrchardScene


def rename(monkeypatch, record, old, new):
    fields = {new if name == old else name: kind for name, kind in record.__annotations__.items()}
    monkeypatch.setattr(record, "__annotations__", fields)


def test_the_committed_types_and_routes_are_up_to_date():
    assert page_types.main(["--check"]) is None


@pytest.mark.parametrize(("record", "field"), [(Snapshot, "can_undo"), (OrchardScene, "to_draw")])
def test_a_field_renamed_in_python_makes_the_committed_types_stale(monkeypatch, record, field):
    rename(monkeypatch, record, field, "renamed")
    with pytest.raises(SystemExit, match=r"wire\.d\.ts is out of date: run make format"):
        page_types.main(["--check"])


def test_a_limit_changed_in_python_makes_the_committed_ones_stale(monkeypatch):
    monkeypatch.setattr(page_types, "LONGEST_NAME", 61)
    with pytest.raises(SystemExit, match=r"limits\.js is out of date"):
        page_types.main(["--check"])


def test_a_name_changed_on_either_side_fails_the_type_check(monkeypatch, tmp_path):
    page = shutil.copytree(page_types.BASE.parent, tmp_path / "src" / "windfall" / "page")
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    rename(monkeypatch, Snapshot, "can_undo", "may_undo")
    page_types.main([], page / "base")
    for file, old, new in [
        ("games/acorns/ending.js", "scene.caught", "scene.robbed"),
        ("games/orchard/board.js", "aids: { previews }", "aids: { trials: previews }"),
    ]:
        source = (page / file).read_text(encoding="utf-8")
        (page / file).write_text(source.replace(old, new), encoding="utf-8")
    asking = 'import { call } from "./backend.js"; call("find_lobby", { code: "", letters: "" });'
    (page / "base" / "asking.js").write_text(asking)
    tsc = shutil.which("tsc", path=ROOT / "node_modules" / ".bin")
    checked = subprocess.run([tsc], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert checked.returncode != 0
    for name in ("can_undo", "robbed", "trials", "letters"):
        assert f"'{name}'" in checked.stdout


def test_a_type_that_json_cannot_carry_is_refused():
    with pytest.raises(TypeError, match="cannot cross the wire"):
        page_types.Declarations().name(set[int])


def test_two_records_cannot_share_a_name():
    class Card(TypedDict):
        suit: str

    declared = page_types.Declarations()
    declared.game(page_types.CATALOGUE["little-orchard"])
    with pytest.raises(TypeError, match="need different names"):
        declared.name(Card)
