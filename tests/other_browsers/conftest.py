import pytest

from tests.other_browsers.engines import ENGINES
from tests.other_browsers.window import Window
from tests.site.conftest import host, site  # noqa: F401
from tests.support import Server


@pytest.fixture(
    scope="session",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ENGINES],
)
def engine(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as driver:
        yield Window(driver)


@pytest.fixture
def window(engine):
    engine.resize("tablet")
    return engine


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server
