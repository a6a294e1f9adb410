"""One tour of every screen, on a phone and in Arabic, where any English stands out by its letters.

Each screen gets all of its checks while it is up: other sizes and languages are tried in place.
"""

import json
import re

import pytest

from tests.browser.driver import resize, tools, use_language
from tests.browser.tours import BOTS, CRAMPED, LEGS, NAMES, Tour, words
from windfall.server.words import catalogue

AUDITED = ("home", *BOTS, "children", "history")
"""The legs that axe goes over here. The other screens are audited by their own tests."""
INSETS = {
    "phone": {"top": 47, "right": 0, "bottom": 34, "left": 0},
    "wide-phone": {"top": 0, "right": 47, "bottom": 21, "left": 47},
}
NEAR_A_NOTCH = re.compile(
    r"^(home|rooms)$|-(rules|gathering|setup|play-\d|gate|menu|ending|replay)$"
)
LIKE_ANOTHER = re.compile(
    r"-(setup|play-2)$|^(acorns|little-orchard)-(rules|menu)$|orchard-debrief|acorns-gathering"
)
FOR_MACHINES = re.compile(r"(http://|windfall\.test|127\.0\.0\.1)\S*|HRV2-\S+ \(by")

TEXTS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [document.title];
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (!parentElement.closest("script, style, noscript, code, .code"))
            texts.push(parentElement.closest(".sentence")?.textContent ?? data);
    }
    for (const name of ["aria-label", "aria-valuetext", "alt", "title", "placeholder"])
        for (const each of document.querySelectorAll(`[${name}]`))
            texts.push(each.getAttribute(name));
    return texts;
}"""
# A new language would close a dialog and start a board afresh, so each text is swapped where it is.
TEACH = r"""(pairs) => {
    const longestFirst = JSON.parse(pairs).sort(([a], [b]) => b.length - a.length);
    const sayings = longestFirst.map(([ours, theirs]) => {
        const literal = ours.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
        const source = literal.replace(/{(\w+)}/g, (_, name, at) =>
            literal.indexOf(`{${name}}`) < at ? ".*" : `(?<${name}>[\u2067\u2068].*\u2069)`);
        return { ours, theirs, pattern: ours.includes("{") && new RegExp(`^${source}$`) };
    });
    window.inLanguage = (text, language) => {
        const found = sayings.find(({ ours, pattern }) =>
            ours === text || (pattern && text.includes("\u2069") && pattern.test(text)));
        const values = (found?.pattern && found.pattern.exec(text).groups) || {};
        return found?.theirs[language].replace(/{(\w+)}/g, (_, name) => values[name] ?? 1) ?? text;
    };
}"""
CRAMPED_IN = f"""(language) => {{
    // A sentence with a name in it is several nodes, and is swapped whole.
    const sentences = [...document.querySelectorAll(".sentence")]
        .map((each) => [each, [...each.childNodes]]);
    for (const [each] of sentences) each.replaceChildren(each.textContent);
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push([walker.currentNode, walker.currentNode.data]);
    for (const [node, text] of texts) node.data = inLanguage(text, language);
    Object.assign(document.documentElement, {{ lang: language, dir: "ltr" }});
    const faults = ({CRAMPED})();
    for (const [node, text] of texts) node.data = text;
    for (const [each, nodes] of sentences) each.replaceChildren(...nodes);
    Object.assign(document.documentElement, {{ lang: "ar", dir: "rtl" }});
    return faults;
}}"""
OUTSIDE = """({top, right, bottom, left}) => {
    const scope = document.querySelector("dialog") ? "dialog" : ".button, h1, .caption, .live";
    const scrolls = document.documentElement.scrollHeight > innerHeight;
    if (scrolls && document.querySelector(".setup")) return ["set-up scrolls"];
    return [...document.querySelectorAll(scope)].filter((each) => {
        if (!each.checkVisibility() || each.matches(".unseen, .choosing *")) return false;
        const box = each.getBoundingClientRect();
        return box.top < top || box.left < left || box.right > innerWidth - right
            || (!scrolls && box.bottom > innerHeight - bottom);
    }).map((each) => each.outerHTML.slice(0, 100));
}"""
TEXT_IS_LARGE = """async (large) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    for (let n = 0; n < 100 && document.documentElement.matches(".large-text") !== large; n++)
        await frame();
    if (document.querySelector(".stage")) await frame();
}"""
OUT_OF_REACH = """() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? ["the page is too wide"] : [];
    if (getComputedStyle(document.body).fontSize !== "34px") faults.push("the words are as before");
    const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
    if (scope.scrollWidth > scope.clientWidth + 1) faults.push("it scrolls sideways");
    const controls = "a, button:not(.thing), summary, label, input, select, textarea, .live";
    const scrolled = new Map();
    for (const each of scope.querySelectorAll(controls)) {
        if (!each.checkVisibility() || each.closest(".unseen, [inert]")) continue;
        const name = each.textContent || each.ariaLabel || each.outerHTML.slice(0, 60);
        const around = [];
        for (let box = each; (box = box.parentElement); ) around.push(box);
        for (const box of around)
            if (!scrolled.has(box)) scrolled.set(box, [box.scrollLeft, box.scrollTop]);
        each.scrollIntoView({ block: "center", inline: "nearest" });
        const stuck = around.some((box) =>
            box.scrollTop && getComputedStyle(box).overflowY === "hidden");
        const { x, y, width, height } = each.getClientRects()[0];
        const found = document.elementFromPoint(x + width / 2, y + height / 2);
        if (stuck || !each.contains(found)) faults.push(`${name} is out of reach`);
    }
    for (const [box, place] of scrolled) box.scrollTo(...place);
    const stage = scope.querySelector(".display .stage, .analysis .stage");
    return stage?.clientHeight < innerHeight / 3 ? [...faults, "the table is too small"] : faults;
}"""
BY_SIZE = ["target-size", "scrollable-region-focusable", "color-contrast"]
"""The rules of axe that can answer otherwise at another size."""


def forms(entry):
    return entry if isinstance(entry, dict) else {"other": entry}


def latin(text):
    """Words in Latin letters. Codes have no small letters."""
    return set(re.findall(r"[A-Za-z][a-zë]+", FOR_MACHINES.sub("", text)))


LONG_WORDS = {language: catalogue(language) for language in ("de", "pt")}
PAIRS = [
    (text, {language: forms(its[key])["other"] for language, its in LONG_WORDS.items()})
    for key, entry in catalogue("ar").items()
    for text in forms(entry).values()
]
# The catalogue's own, such as a publisher's name, are checked in tests/test_translations.py.
EXPECTED = latin(f"{NAMES} " + " ".join(re.sub(r"{\w+}", "", text) for text, _ in PAIRS))


def faults_in_words(page):
    yield from (f"English: {text}" for text in page.evaluate(TEXTS) if latin(text) - EXPECTED)
    yield from page.evaluate(CRAMPED)
    if not page.evaluate("'inLanguage' in window"):
        page.evaluate(TEACH, json.dumps(PAIRS))
        sample = words(page, "garden.title", name="Bo")
        swapped = page.evaluate("text => inLanguage(text, 'de')", sample)
        assert swapped == LONG_WORDS["de"]["garden.title"].format(name="\u2068Bo\u2069")
    for language in LONG_WORDS:
        yield from (f"{language}: {fault}" for fault in page.evaluate(CRAMPED_IN, language))


def faults_in_large_text(page, session):
    """With the browser's own setting at 200%."""
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.evaluate(TEXT_IS_LARGE, True)
    faults = page.evaluate(OUT_OF_REACH)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    page.evaluate(TEXT_IS_LARGE, False)
    return [f"large text: {fault}" for fault in faults]


def faults_near_a_notch(page, session):
    for size, insets in INSETS.items():
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        resize(page, size)
        yield from (f"{size}: {fault}" for fault in page.evaluate(OUTSIDE, insets))
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})


@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_is_translated_fits_and_is_accessible(
    device, host, sit, audit, monkeypatch, leg
):
    if leg == "coach":
        pytest.importorskip("numba")
    page, faults = device("phone", reduced_motion="reduce"), {}
    use_language(page, "ar")
    session = tools(page)
    for screen in Tour(page, host, sit, monkeypatch).leg(leg):
        found = list(faults_in_words(page))
        if not LIKE_ANOTHER.search(screen):
            found += faults_in_large_text(page, session)
        if leg in AUDITED:
            audit(page)
        if NEAR_A_NOTCH.search(screen):
            found += faults_near_a_notch(page, session)
        if leg in AUDITED:
            resize(page, "tablet")
            audit(page, BY_SIZE)
        resize(page, "phone")
        if found:
            faults[screen] = found
    assert faults == {}
