"""The page against the server, in WebKit and Firefox."""

import httpx2
import pytest

from tests.browser.driver import LIVE
from tests.support import HOST
from windfall import GAMES

BUTTON = """return [...document.querySelectorAll("button")]
    .find((each) => each.textContent === arguments[0])"""
SPARE_HEIGHT = """
    const dialog = document.querySelector("dialog"), style = getComputedStyle(dialog);
    const needed = (child) => {
        child.style.alignSelf = "start";
        return child.offsetHeight + parseFloat(style.rowGap);
    };
    const height = dialog.clientHeight - 2 * parseFloat(style.paddingTop);
    return height - [...dialog.children].reduce((sum, child) => sum + needed(child), 0);
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_clicked_from_the_home_page_to_its_end(window, server, game):
    window.open(server.link)
    window.begin(game)
    assert window.play_on()
    table = window.run("return location.hash").split("/")[-1].split("?")[0]
    finished = httpx2.get(f"{server.url}/api/tables/{table}", headers=HOST).json()
    assert (finished["game"], finished["over"]) == (game, True)
    if game != "orchard":  # A child's ending fills the screen, so the gate behind it is measured.
        window.until(BUTTON, "See the table").click()
        window.until("return !document.querySelector('dialog')")
        window.click(".bar .button")
        window.find("dialog.gate[open]")
    assert window.run(SPARE_HEIGHT) <= 0


@pytest.mark.parametrize("game", ["little-orchard", "orchard"], ids=["gate", "menu"])
def test_a_dialog_is_no_taller_than_what_it_holds(window, server, game):
    window.open(server.link)
    window.begin(game)
    window.find(LIVE)
    window.click(".bar .button")
    window.find("dialog[open]")
    assert window.run(SPARE_HEIGHT) <= 0


def test_a_long_dialog_opens_at_its_title(window, server):
    window.open(server.link)
    window.begin("orchard")
    window.find(LIVE)
    window.click(".bar .button")
    window.until(BUTTON, "How to play").click()
    window.until("return document.querySelector('dialog.reading')?.matches(':focus-within')")
    window.run("requestAnimationFrame(() => requestAnimationFrame(() => { window.drawn = true }))")
    window.until("return window.drawn")
    assert window.run("return document.querySelector('dialog.reading').scrollTop") == 0
