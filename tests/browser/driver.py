"""Playing the page as a person does. The tests, screenshots and benchmarks all use this."""

import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import Page

SIZES = {
    "phone": (360, 740),
    "wide-phone": (740, 360),
    "tablet": (1024, 768),
    "desktop": (1440, 900),
}
PATIENCE = int(os.environ.get("WINDFALL_PATIENCE", "20000"))
"""Milliseconds to wait for the page."""
LIVE = ".stage .live:not(.flourish)"
"""What makes a move. A flourish makes none, and finishes by itself."""
ENDED = "dialog[open] > .afterwards:not([inert])"
"""A dialog that has closed stays in the page for one more frame."""
BEGIN = ".joiner, .new-game .at-once"
"""On a game's first screen, the first of these begins it."""
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
# Chromium logs these itself, though the page handles them. How many there are depends on timing.
HANDLED = re.compile(r"Failed to load resource|WebSocket connection to .* failed: .*net::ERR_")
# A program taps one place faster than a person who means it.
EVERY_TAP_COUNTS = "localStorage['windfall.doubleTap'] ??= 0"
# A test's browser has no voice, and nobody to hear the music.
UNHEARD = """localStorage['windfall.music'] ??= false;
    localStorage['windfall.voiceless'] ??= '["en", "de", "es", "fr", "pt", "ar"]'"""
# What a simple player would tap: Place once a card fits, else a fit, else any choice.
NEXT_TARGET = f"""() => ["[data-piece=confirm]", "[data-piece=seek]", ""]
    .map((piece) => "{LIVE}" + piece)
    .find((selector) => document.querySelector(selector)) ?? "{LIVE}"
"""
# Its middle, once it has rested for a frame. This costs half of what Playwright's own checks do.
AIM = f"""() => {{
    if (document.querySelector("{ENDED}")?.checkVisibility()) return "over";
    const target = [...document.querySelectorAll(({NEXT_TARGET})())].at(-1);
    if (!target) return;
    const box = target.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    const before = target.aimedAt;
    target.aimedAt = middle.join(" ");
    if (before !== target.aimedAt) return;
    delete target.aimedAt;
    return target.contains(document.elementFromPoint(...middle)) ? before : "covered";
}}"""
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
    """A page on a device of its own. A `restless` one keeps its guard against double taps."""
    context = browser.new_context(viewport=viewport(size), **options)
    prepare(context, pace, restless)
    if asked is not None:
        context.on("request", lambda request: asked.append(request.url))
    return load(context.new_page(), link)


def viewport(size):
    return dict(zip(("width", "height"), SIZES.get(size, size), strict=True))


def prepare(context, pace=0.01, restless=False):
    context.set_default_timeout(PATIENCE)
    context.add_init_script(f"localStorage['windfall.pace'] ??= {pace}; {UNHEARD}")
    if not restless:
        context.add_init_script(EVERY_TAP_COUNTS)


def load(page, link):
    page.problems = []
    page.on("pageerror", lambda error: page.problems.append(error.stack))
    page.on("console", lambda note: _note(page, note))
    page.goto(link)
    page.wait_for_selector("h1")
    return page


def assert_quiet(pages, asked=()):
    """No page has logged an error or called on another host."""
    assert [problem for page in pages for problem in page.problems] == []
    hosts = {url.removeprefix("blob:").split("/")[2].split(":")[0] for url in asked}
    assert hosts <= {"127.0.0.1", "windfall.test"}


def _note(page, note):
    if note.type == "error" and not HANDLED.match(note.text):
        page.problems.append(note.text)


def imported(module):
    """JavaScript that imports one of the page's modules, wherever they are served."""
    return f"import(new URL('{module}', document.querySelector('link[rel=icon]').href))"


def visit(page, address):
    """The old screen is cleared only once it has been left, or it could draw itself again."""
    script = f"""async (address) => {{
        const {{ go }} = await {imported("base/page.js")};
        await new Promise((resolve) => {{
            const clear = () => resolve(document.querySelector("main").replaceChildren());
            addEventListener("hashchange", clear, {{ once: true }});
            go(address);
        }});
    }}"""
    page.evaluate(script, address)
    page.wait_for_selector("h1")


def set_up(page, game):
    """Open a game's form for grown-ups."""
    visit(page, f"#/setup/{game}")


def begin(page, game):
    """Open a game as quickly as its first screen allows."""
    visit(page, f"#/new/{game}")
    page.locator(BEGIN).first.click()


def tools(page):
    """Chromium's own tools for a tab. Nothing that they do outlasts it."""
    if not hasattr(page, "tools"):
        page.tools = Page.context.fget(page).new_cdp_session(page)
    return page.tools


def resize(page, size):
    """`size` is one of `SIZES`, or a width and a height. Waits until the page has taken it."""
    if page.viewport_size != viewport(size):
        page.set_viewport_size(viewport(size))
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def use_language(page, language):
    """As when another tab has picked it."""
    page.evaluate(f"""localStorage["windfall.language"] = '"{language}"';
        dispatchEvent(new StorageEvent("storage", {{ key: "windfall.language" }}))""")
    page.wait_for_selector(f"html[lang={language}]", state="attached")


def table_in(page, host):
    """The table that the page is at, as the host sees it."""
    return host.get(f"/api/tables/{page.url.split('/')[-1].split('?')[0]}").json()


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
    return page.locator(page.evaluate(NEXT_TARGET)).last


def tap_next(page):
    """Click the next target with the mouse. False, and no click, once the game is over."""
    aim = page.wait_for_function(AIM).json_value()
    if aim == "covered":
        next_target(page).click()  # Playwright scrolls to it, or says what is in the way.
    elif aim != "over":
        page.mouse.click(*map(float, aim.split()))
    return aim != "over"


def click(target):
    target.click()


def play_on(page, taps=2000, act=click, each=None):
    """Play through real input until the game ends or the taps run out."""
    for _ in range(taps):
        if each and waiting(page):
            each(page)
        if act is click:
            if not tap_next(page):
                return True
        elif waiting(page):
            act(next_target(page))
        else:
            return True
    return not waiting(page)
