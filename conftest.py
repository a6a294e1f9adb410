"""How the tests use the machine, and what an Intel Mac skips for want of Numba and OpenSpiel."""

import gc
import os
import platform
import sys
import time
from contextlib import suppress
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


def _has_room_in_memory(folder):
    with suppress(OSError, AttributeError):
        facts = os.statvfs(folder)
        return facts.f_bavail * facts.f_frsize > 2**31 and not facts.f_flag & os.ST_NOEXEC
    return False


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a timer or another process."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    gc.freeze()  # Or each collection would go through every module and test again.


def _keep_clear_of_midnight():
    """Today's deal must not change in the middle of a test, so a late run moves to noon.

    Its servers, commands and browsers inherit the time zone.
    """
    if time.localtime().tm_hour >= 22 and hasattr(time, "tzset"):
        os.environ["TZ"] = f"Etc/GMT{time.gmtime().tm_hour - 12:+}"
        time.tzset()


def pytest_configure(config):
    _keep_clear_of_midnight()
    if _has_room_in_memory("/dev/shm"):  # Waiting for the disk is most of a stored step's time.
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")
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
