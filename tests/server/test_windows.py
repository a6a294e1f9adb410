"""Windows' documented behaviour, against stand-ins."""

import asyncio
import errno
import socket
import sqlite3
import sys

import pytest
import uvicorn

from windfall import WindfallError
from windfall.app.backups import back_up_folder
from windfall.server import listening


def test_the_event_loop_is_the_one_that_survives_a_failed_accept(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        name = listening.event_loop()
    config = uvicorn.Config(None, loop=name, log_config=None)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop


def test_a_reserved_port_is_passed_over_unless_it_was_asked_for(monkeypatch):
    def create_server(address):
        if address[1] == listening.USUAL_PORTS[0]:
            error = OSError(errno.EACCES, "forbidden by its access permissions")
            error.winerror = 10013
            raise error
        return address[1]

    monkeypatch.setattr(socket, "create_server", create_server)
    assert listening.listen(None) == listening.USUAL_PORTS[1]
    with pytest.raises(WindfallError, match="access permissions"):
        listening.listen(listening.USUAL_PORTS[0])


def test_a_backup_names_no_file_by_a_uri_which_a_unc_share_would_break(
    database, tmp_path, monkeypatch
):
    opened, connect = [], sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda name, **more: opened.append(str(name)) or connect(name, **more)
    )
    assert back_up_folder(tmp_path, tmp_path / "copy") == 0
    assert str(database.path) in opened
    assert not any(name.startswith("file:") for name in opened)
