import importlib
import os
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from hypothesis import settings

from tests.support import KEY, ROOT
from windfall.tables.store import Store
from windfall.web.app import create_app
from windfall.web.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.getbasetemp() / "home"))


@pytest.fixture(scope="session", autouse=True)
def running_test_file(tmp_path_factory):
    luck, file = ROOT / "tests" / "luck", tmp_path_factory.getbasetemp() / "running-test"
    file.touch()
    os.environ.update(RUNNING_TEST_FILE=str(file), PYTHONPATH=str(luck))
    importlib.import_module("tests.luck.sitecustomize")
    return file


@pytest.fixture(autouse=True)
def same_luck(running_test_file, request):
    running_test_file.write_text(request.node.nodeid)


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def client(store):
    with TestClient(create_app(store, KEY, Site()), base_url="http://127.0.0.1") as client:
        yield client
