import json

import pytest

from tests.support import DATA
from windfall import WindfallError
from windfall.games import find
from windfall.lab.checkpoints import read_checkpoint
from windfall.lab.jobs import run_batch
from windfall.lab.runs import run
from windfall.lab.simulation import Simulation

SAMPLE = (DATA / "run-v1.json").read_text()
PLAN = Simulation.plan(find("acorns"), [["tips", "random"]], {}, seed=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_run_goes_on_as_if_it_had_never_stopped(tmp_path, encoding):
    (tmp_path / "run").write_text(SAMPLE, encoding)
    assert read_checkpoint(tmp_path / "run", PLAN) == (5, run_batch(PLAN, 0, 5).tally, None)


def changed(**values):
    return json.dumps(json.loads(SAMPLE) | values)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SAMPLE[:200], "cut off"),
        ("[" * 100_000, "not JSON"),
        ("[]", "not a Windfall run"),
        (changed(version=2), "upgrade Windfall"),
        (changed(job=3), "damaged"),
        (changed(job=PLAN.describe() | {"seed": 2}), "another run, whose seed is 2"),
        (changed(done=6), "do not add up"),
        (changed(tally={"a": {"x": 1}}), "do not add up"),
        (changed(tally=[]), "do not add up"),
        (SAMPLE, "5 done already"),
    ],
    ids=range(10),
)
def test_a_file_that_is_not_this_run_is_refused_and_left_alone(tmp_path, text, message):
    (tmp_path / "run").write_text(text)
    with pytest.raises(WindfallError, match=message):
        run(PLAN, 4, checkpoint=tmp_path / "run")
    assert (tmp_path / "run").read_text() == text
