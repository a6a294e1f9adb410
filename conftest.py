"""Numba and OpenSpiel have no wheels for an Intel Mac. There alone, what needs them is skipped."""

import platform
import sys
from importlib.util import find_spec

import pytest

INTEL_MAC = (sys.platform, platform.machine()) == ("darwin", "x86_64")
NO_NUMBA, NO_OPENSPIEL = (INTEL_MAC and not find_spec(name) for name in ("numba", "pyspiel"))

collect_ignore_glob = ["src/windfall/browser/worker.py"]  # It runs only under Pyodide.
if NO_NUMBA:
    collect_ignore_glob += ["src/*/kernels", "*/orchard/test_solver.py", "*/orchard/test_cache.py"]
if NO_OPENSPIEL:
    collect_ignore_glob += ["*openspiel.py"]

# How the product says that one is missing, from this process, a command or a server.
_MISSING = ["need Numba"] * NO_NUMBA + ["games[openspiel]", "named 'pyspiel'"] * NO_OPENSPIEL


def pytest_configure(config):
    config.addinivalue_line("markers", "needs_numba: fails without Numba, and does not say why")


def pytest_runtest_setup(item):
    if NO_NUMBA and item.get_closest_marker("needs_numba"):
        pytest.skip("Numba has no wheel for an Intel Mac")


def _excused(report, path):
    if report.failed and any(words in report.longreprtext for words in _MISSING):
        report.outcome = "skipped"
        report.longrepr = (str(path), 0, "its library has no wheel for an Intel Mac")
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _excused((yield), collector.path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _excused((yield), item.path)
