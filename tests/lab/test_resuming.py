"""What a resumed run must notice: rows beyond its count, other deals, and a changed bot."""

import importlib
import json
import sys

import pytest

from tests.support import run as command
from windfall import WindfallError
from windfall.games import find
from windfall.lab.checkpoints import Checkpoint, read_checkpoint, write_checkpoint
from windfall.lab.jobs import run_batch
from windfall.lab.runs import run
from windfall.lab.simulation import Simulation


def test_rows_go_on_from_the_count_and_equal_those_of_an_unbroken_run(tmp_path, capsys):
    plan = Simulation.plan(find("acorns"), [None], {}, 1, rows=True)
    kept, rows, whole = tmp_path / "run", tmp_path / "rows", tmp_path / "whole"
    run(plan, 3, 1, checkpoint=kept, rows=rows)
    rows.write_bytes(rows.read_bytes() + b'"acorns",4,1,"cut off by a cra')
    run(plan, 7, 1, checkpoint=kept, rows=rows)
    run(plan, 7, 1, rows=whole)
    assert rows.read_bytes() == whole.read_bytes()
    run(plan, 7, 1, checkpoint=kept, rows=rows)
    assert "7 done already: nothing new was played" in capsys.readouterr().err

    whole.write_text("Something else. " * 9999)
    for other, message in ((whole, "does not hold"), (None, "again with --rows")):
        with pytest.raises(WindfallError, match=message):
            run(plan, 9, 1, checkpoint=kept, rows=other)
    assert whole.read_text() == "Something else. " * 9999


def test_a_file_of_deals_is_played_once_and_others_cannot_resume_it(tmp_path):
    (tmp_path / "deals").write_text("4 7 8\r\n15, 18, 17\r\n", "utf-16")
    line = ["simulate", "orchard", "--resume", "run", "--workers", 1, "--json"]
    assert json.loads(command(*line, "--deals", "deals", cwd=tmp_path).stdout)["games"] == 2
    assert "other deals" in command(*line, "--deal", "1 2 3", cwd=tmp_path).stderr


def test_a_run_is_not_resumed_once_its_bots_code_has_changed(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    kept, helper = tmp_path / "run", tmp_path / "changing_helper.py"
    bot = "from changing_helper import PLACE\ndef bot(view): return view.legal()[PLACE]"
    (tmp_path / "changing.py").write_text(bot)

    def plan(code):
        helper.write_text(code)
        importlib.invalidate_caches()
        for name in ("changing", "changing_helper"):
            sys.modules.pop(name, None)
        return Simulation.plan(find("orchard"), [["changing:bot"]], {"cards": 3}, 1)

    first = plan("PLACE = 0")
    write_checkpoint(kept, first, Checkpoint(1, run_batch(first, 0, 1).tally))
    assert read_checkpoint(kept, plan("PLACE=0  # The first.")).done == 1
    with pytest.raises(WindfallError, match="code of 'changing:bot' has changed"):
        read_checkpoint(kept, plan("PLACE = -1"))

    released = json.loads(kept.read_text())
    del released["job"]["code"], released["job"]["deals"], released["rows"]
    kept.write_text(json.dumps(released))
    assert read_checkpoint(kept, first).done == 1
