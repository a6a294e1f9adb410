"""The site, which runs Python in the page, in WebKit and Firefox."""

from tests.browser.driver import LIVE

IMAGES = """caches.open("windfall-python-1").then((cache) => cache.keys())
    .then((keys) => keys.map(({ url }) => url.split("/").pop()))"""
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
    kind = "no-gc" if window.run("return navigator.vendor").startswith("Apple") else "gc"
    window.run(f"{IMAGES}.then((names) => (window.images = names))")
    assert window.until("return window.images") == [f"memory-{kind}"]

    window.run("location.hash = '#/solve?deal=15 18 17'")
    window.until("return document.querySelector('.banner')?.innerText.includes('6, proved')")
    window.run("location.hash = '#/check'")
    window.until("return document.querySelectorAll('.checks .works').length == 2")
