"""The site, which runs Python in the page, in WebKit and Firefox."""

from tests.browser.driver import LIVE

DECK = "return document.querySelector('[data-piece=supply-4]').innerText"


def test_the_site_starts_and_a_step_survives_a_reload(window, host):
    window.open(host.link)
    window.begin("orchard")
    window.find(LIVE)
    before = window.run(DECK)
    for _ in range(4):  # Pick a card, find a fit, place it.
        if window.run(DECK) == before:
            window.play_on(1)
    after = window.run(DECK)
    assert after != before
    window.driver.refresh()
    window.find(LIVE)
    assert window.run(DECK) == after
