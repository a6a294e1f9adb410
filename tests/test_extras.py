"""Windfall with none of its extras, or only one."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

EXTRAS = ("distributed", "gymnasium", "matplotlib", "pettingzoo", "pyspiel")
COMMAND = "from windfall.cli import main; sys.argv[1:] = '{}'.split(); main()"


def without(absent, code, folder):
    hiding = f"import sys; sys.modules.update(dict.fromkeys({absent}))\n"
    line = [sys.executable, "-c", hiding + code]
    return subprocess.run(line, capture_output=True, text=True, cwd=folder)


@pytest.mark.parametrize(
    ("code", "extra"),
    [
        ("import windfall.rl", "rl"),
        ("import windfall.rl.openspiel", "openspiel"),
        (COMMAND.format("simulate acorns --html out.html"), "plots"),
        (COMMAND.format("simulate acorns --scheduler tcp://127.0.0.1:1"), "cluster"),
    ],
)
def test_a_missing_extra_is_named_with_its_install_command(code, extra, tmp_path):
    assert f'".[{extra}]"' in without(EXTRAS, code, tmp_path).stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("absent", "code"),
    [
        (("gymnasium", "pettingzoo"), "import windfall.rl.openspiel"),
        (("pyspiel",), "import windfall.rl; windfall.rl.pettingzoo_env('acorns')"),
        (EXTRAS, COMMAND.format("simulate acorns --games 2 --csv out.csv")),
    ],
)
def test_nothing_needs_an_extra_that_is_not_its_own(absent, code, tmp_path):
    result = without(absent, code, tmp_path)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
