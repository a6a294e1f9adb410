"""A game from another package shares the data folder, but has no page."""

import json

import pytest
from playwright.sync_api import expect

from tests.added_games import install
from tests.browser.driver import visit
from tests.support import Server


@pytest.fixture
def server(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", install(tmp_path_factory.mktemp("packages")))
    with Server(tmp_path) as server:
        yield server


def test_a_game_with_no_page_is_listed_exported_and_explained(page, host, sit):
    table = sit(page, "pig", [{"name": "Sam"}, {"bot": "steady"}], ["roll 4"])
    expect(page.get_by_text("This game has no page")).to_be_visible()
    assert "pig" not in host.get("/api/games").json()
    visit(page, "#/history")
    expect(page.locator(f'[data-key="{table}"]')).to_contain_text("played in a terminal")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert json.loads(download.value.path().read_text())["steps"] == ["roll 4"]
