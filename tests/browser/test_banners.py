"""Banners stand in one tray, which every screen makes room for."""

from playwright.sync_api import expect

from tests.browser.driver import LIVE, imported, press, resize, visit

TEXTS = ["The first thing to tell. " * 5, "The second. " * 5]
UNCOVERED = """() => {
    scrollTo(0, document.documentElement.scrollHeight);
    const boxes = (what) => [...document.querySelectorAll(what)]
        .map((each) => each.getBoundingClientRect());
    const [tray, first, second] = boxes(".banners, .banners > div");
    return first.bottom <= second.top + 1 && tray.top > innerHeight / 2
        && boxes("main :is(a, button, .live), dialog").every((box) => box.bottom <= tray.top + 1);
}"""


def test_banners_cover_neither_each_other_nor_any_control(page, sit, audit):
    sit(page, "little-orchard", [{}])
    page.wait_for_selector(LIVE)
    table = page.evaluate("location.hash")
    page.evaluate(
        f"async texts => {{ for (const text of texts) (await {imported('base/banners.js')})"
        ".banner(text) }",
        TEXTS * 2,
    )
    expect(page.get_by_role("alert")).to_have_text(TEXTS[::-1])
    for address in ("#/history", "#/", table):
        visit(page, address)
        for size in ("wide-phone", "phone"):
            resize(page, size)
            page.wait_for_function(UNCOVERED)
    audit(page)
    press(page, "Close")
    press(page, "Close")
    page.wait_for_function("() => document.querySelector('.display').offsetHeight === innerHeight")
