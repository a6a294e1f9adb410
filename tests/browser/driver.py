"""Playing the page as a person does. The tests, screenshots and benchmarks all use this."""

import os
import re
import shutil
from pathlib import Path

SIZES = {
    "phone": (360, 740),
    "wide-phone": (740, 360),
    "tablet": (1024, 768),
    "desktop": (1440, 900),
}
PATIENCE = 20_000
LIVE = ".stage .live"
ENDED = ".afterwards:not([inert])"
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
# Chromium logs these itself, though the page handles them. How many there are depends on timing.
HANDLED = re.compile(r"Failed to load resource|WebSocket connection to .* failed: .*net::ERR_")
# A program taps one place faster than a person who means it.
EVERY_TAP_COUNTS = "localStorage['windfall.doubleTap'] = 0"
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def _chromium(*arguments):
    names = (
        os.environ.get("WINDFALL_CHROMIUM", ""),
        "chromium-headless-shell",  # The same engine, without the cost of a window for each page.
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    found = next(filter(None, map(shutil.which, names)), Path(MAC_CHROME))
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return {"executable_path": found, "args": [*quiet, "--disable-quic", *arguments]}


def launch(playwright, *arguments):
    return playwright.chromium.launch(**_chromium(*arguments))


def launch_with_profile(playwright, folder, **options):
    """A browser whose storage is on the disk, and outlasts it."""
    return playwright.chromium.launch_persistent_context(folder, **_chromium(), **options)


def open_page(browser, link, size="tablet", pace=0.01, asked=None, restless=False, **options):
    """A `restless` page keeps its guard against double taps."""
    width, height = SIZES[size]
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(PATIENCE)
    context.add_init_script(f"localStorage['windfall.pace'] ??= {pace}")
    if not restless:
        context.add_init_script(EVERY_TAP_COUNTS)
    if asked is not None:
        context.on("request", lambda request: asked.append(request.url))
    page = context.new_page()
    page.problems = []
    page.on("pageerror", lambda error: page.problems.append(error.stack))
    page.on("console", lambda note: _note(page, note))
    page.goto(link)
    page.wait_for_selector("h1")
    return page


def _note(page, note):
    if note.type == "error" and not HANDLED.match(note.text):
        page.problems.append(note.text)


def imported(module):
    """JavaScript that imports one of the page's modules, wherever they are served."""
    return f"import(new URL('{module}', document.querySelector('link[rel=icon]').href))"


def visit(page, address):
    page.evaluate("document.querySelector('main').replaceChildren()")
    page.evaluate(f"async (address) => (await {imported('base/page.js')}).go(address)", address)
    page.wait_for_selector("h1")


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def piece(page, key):
    return page.locator(f'[data-piece="{key}"]')


def tree_box(page, row=0, column=0):
    """Where a spot of the Orchard table is on the screen: its left, its top and its width."""
    script = "layer => { const { a, e, f } = layer.getScreenCTM(); return [e, f, a * 100] }"
    left, top, size = page.locator(".plot > svg > g").first.evaluate(script)
    return left + column * size, top + row * size, round(size, 2)


def tree_size(page):
    return tree_box(page)[2]


def pass_gate(page):
    for word in page.inner_text("#gate-question").replace(",", "").rstrip(".").split():
        if word in NUMBERS:
            press(page, str(NUMBERS.index(word) + 1))


def waiting(page):
    """Wait for something to tap. False once the game is over."""
    page.wait_for_selector(f"{LIVE}, {ENDED}")
    return not page.locator(ENDED).count()


def next_target(page):
    """What a simple player would tap: Place once a card fits, else a fit, else any choice."""
    for key in ("confirm", "seek"):
        if page.locator(f'{LIVE}[data-piece="{key}"]').count():
            return piece(page, key)
    return page.locator(LIVE).last


def click(target):
    target.click()


def play_on(page, taps=2000, act=click, each=None):
    """Play through real input until the game ends or the taps run out."""
    for _ in range(taps):
        if not waiting(page):
            return True
        if each:
            each(page)
        act(next_target(page))
    return not waiting(page)
