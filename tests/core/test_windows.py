"""Windows' documented behaviour, against stand-ins."""

import io
import sys
from types import SimpleNamespace

import pytest

from windfall import cli
from windfall.core import processes
from windfall.lab.executors import open_pool


@pytest.mark.parametrize(("platform", "size"), [("win32", 61), ("linux", 100)])
def test_a_pool_is_no_larger_than_the_platform_allows(monkeypatch, platform, size):
    def executor(workers, *rest):
        return SimpleNamespace(workers=workers, _processes={}, shutdown=lambda **how: None)

    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(processes, "ProcessPoolExecutor", executor)
    assert processes.start_pool(100).workers == size
    with open_pool(100, None) as pool:
        assert pool.size() == size


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_a_piped_byte_order_mark_is_not_read_as_text(monkeypatch, encoding):
    piped, lines = io.BytesIO("save Zoë\r\nquit\r\n".encode(encoding)), []
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped, "cp1252"))
    monkeypatch.setattr(cli, "app", lambda prog_name: lines.extend(sys.stdin))
    cli.main()
    assert lines == ["save Zoë\n", "quit\n"]
