from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from hypothesis import settings

from tests.support import KEY
from windfall.tables.store import Store
from windfall.web.app import create_app
from windfall.web.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.getbasetemp() / "home"))


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def client(store):
    with TestClient(create_app(store, KEY, Site()), base_url="http://127.0.0.1") as client:
        yield client
