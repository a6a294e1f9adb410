"""Every screen in Arabic, where any English stands out by its letters."""

import re

import pytest

from tests.browser.driver import waiting
from tests.browser.tours import CRAMPED, LEGS, NAMES, Tour
from tests.support import EXAMPLE
from windfall.server.words import catalogue

TEXTS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [document.title];
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (!parentElement.closest("script, style, noscript, code, .code")) texts.push(data);
    }
    for (const name of ["aria-label", "aria-valuetext", "alt", "title", "placeholder"])
        for (const each of document.querySelectorAll(`[${name}]`))
            texts.push(each.getAttribute(name));
    return texts;
}"""
FOR_MACHINES = re.compile(r"(http://|windfall\.test|127\.0\.0\.1)\S*|HRV1-\S+ \(by")


def latin(text):
    """Words in Latin letters. Codes have no small letters."""
    return set(re.findall(r"[A-Za-z][a-zë]+", FOR_MACHINES.sub("", text)))


# The catalogue's own, such as a publisher's name, are checked in tests/test_translations.py.
ENTRIES = [each if isinstance(each, dict) else {"": each} for each in catalogue("ar").values()]
OURS = " ".join(re.sub(r"{\w+}", "", text) for entry in ENTRIES for text in entry.values())
EXPECTED = latin(f"{NAMES} {OURS}")


@pytest.mark.parametrize("leg", LEGS)
def test_no_screen_has_english_or_is_cramped_on_a_phone(device, host, sit, leg):
    if leg == "coach":
        pytest.importorskip("numba")
    page = device("phone", locale="ar", reduced_motion="reduce")
    for screen in Tour(page, host, sit).leg(leg):
        assert [text for text in page.evaluate(TEXTS) if latin(text) - EXPECTED] == [], screen
        assert page.evaluate(CRAMPED) == [], screen


def test_orchards_table_and_cards_are_never_mirrored(device, sit):
    def drawn(locale):
        page = device(locale=locale, reduced_motion="reduce")
        sit(page, "orchard", [{}], EXAMPLE)
        waiting(page)
        parts = (page.locator(".plot"), page.locator('[data-piece^="hand-"] svg').first)
        return page.get_attribute("html", "dir"), [part.screenshot() for part in parts]

    (ours, english), (theirs, arabic) = drawn("en"), drawn("ar")
    assert (ours, theirs) == ("ltr", "rtl")
    assert arabic == english
