"""What a child who cannot read needs: big pieces, forgiving taps, pictures and voices."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    ENDED,
    LIVE,
    SIZES,
    imported,
    piece,
    play_on,
    press,
    resize,
    tools,
    visit,
    waiting,
)

PERSON, TIPS = {}, {"bot": "tips"}
SMALL_BOX = {"ones": 4, "twos": 4, "fives": 4}
DEAL = ["draw 1", "draw 2", "draw 5", "draw 2"] * 2
CROWDED = {
    "little-orchard": ([PERSON] * 4, {"path": 20}),
    "acorns": ([PERSON, TIPS, TIPS, PERSON], {"advanced": True, "ones": 8, "twos": 8, "fives": 4}),
}
SHORT = {
    "little-orchard": ([PERSON], {"path": 2}),
    "acorns": ([PERSON, TIPS], SMALL_BOX),
    "orchard": ([PERSON], {"cards": 3}),
}

BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
FAKE_VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
    { lang: "en-US", localService: false, default: true }, { lang: "en-GB", localService: true }];
speechSynthesis.speak = (said) => {
    spoken.push(said.voice.localService ? said.text : "REMOTE");
    said.onstart?.();
    setTimeout(() => said.onend?.()); };
undefined;
"""


@pytest.mark.parametrize(("game", "taps"), [("little-orchard", 4), ("acorns", 16)])
def test_pieces_are_big_clear_of_the_edges_and_nothing_scrolls(page, sit, game, taps):
    seats, options = CROWDED[game]
    sit(page, game, seats, **options)
    measured = set()

    def measure(page):
        """Each kind of turn once, at every size."""
        offered = page.eval_on_selector_all(LIVE, "all => all.map((each) => each.dataset.piece)")
        if (kind := (re.sub(r"\d", "", offered[0]), len(offered))) in measured:
            return
        measured.add(kind)
        for size, (width, height) in SIZES.items():
            resize(page, size)
            for box in page.eval_on_selector_all(LIVE, BOXES):
                assert min(box["width"], box["height"]) >= (44 if "phone" in size else 76)
                assert 0 <= box["left"] < box["right"] <= width
                assert box["bottom"] <= height - 18
            assert page.evaluate("document.documentElement.scrollHeight") <= height
            if len(measured) == 1:
                key, least = ("tree", 7) if game == "acorns" else ("raven", -4)  # 7 is its ring.
                assert piece(page, key).bounding_box()["x"] >= least
        resize(page, "phone")

    play_on(page, taps, each=measure)


@pytest.mark.parametrize("game", SHORT)
def test_a_game_is_finished_by_slow_smudged_touches_with_no_text_voice_or_sound(device, sit, game):
    page = device("phone", reduced_motion="reduce")
    page.evaluate("delete window.AudioContext; speechSynthesis.getVoices = () => []")
    page.evaluate("document.styleSheets[0].insertRule('.caption { visibility: hidden }')")
    touch = tools(page)
    touch.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    holds = iter([900] * (game != "acorns"))

    def slow_touch(target):
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        )
        expect(page.locator(".pressed")).to_have_count(1)
        page.wait_for_timeout(next(holds, 0))
        smudge = [{"x": x + 18, "y": y + 9}]
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": smudge})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator(".pressed")).to_have_count(0)

    seats, options = SHORT[game]
    sit(page, game, seats, **options)
    assert play_on(page, 80, slow_touch)


@pytest.mark.parametrize("game", ["little-orchard", "acorns"])
def test_a_game_is_finished_by_keyboard_alone_and_with_reduced_motion_nothing_moves(
    page, sit, game
):
    page.evaluate("() => { Element.prototype.animate = () => console.error('something moved'); }")

    def keys(target):
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")

    seats, options = SHORT[game]
    sit(page, game, seats, **options)
    assert play_on(page, 80, keys)
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_tap_on_save_does_not_also_eat(device, host, sit, motion):
    page = device(pace=1, reduced_motion=motion)
    table = sit(page, "acorns", [PERSON, TIPS], DEAL)
    piece(page, "open").click()
    page.locator(f"{LIVE}.card").nth(1).click(click_count=2, delay=120)
    expect(page.locator(".caption")).to_have_text("Now eat a card.")
    assert host.get(f"/api/tables/{table}").json()["view"]["history"][8:] == ["save 1"]


def test_mashing_the_screen_neither_zooms_selects_leaves_the_game_nor_undoes_it(device, host, sit):
    page = device("phone", reduced_motion="reduce")
    table = sit(page, "little-orchard", [PERSON], path=20)
    expect(page.locator(".stage")).to_have_css("touch-action", "none")
    expect(page.locator(".display")).to_have_css("user-select", "none")
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    event = "new MouseEvent('contextmenu', {bubbles: true, cancelable: true})"
    assert not piece(page, "die").evaluate(f"die => die.dispatchEvent({event})")
    page.evaluate("Math.random = () => 0.5")
    for n in range(60):
        page.mouse.click(15 + (n * 97) % 330, 15 + (n * n * 31) % 700 if n % 5 else 28)
    assert page.url.endswith(table)
    assert host.get(f"/api/tables/{table}").json()["marks"]["undos"] == 0


def test_each_step_is_lit_and_spoken_by_a_local_voice_that_names_no_secret_card(page, sit):
    page.evaluate(FAKE_VOICES)
    sit(page, "acorns", [PERSON, TIPS], DEAL, settings={"tips": True})
    for step in ("save", "eat", "share", "collect"):
        play_on(page, 1)
        expect(page.locator(".step.lit")).to_have_attribute("data-piece", f"stage-{step}")
    play_on(page, 1)
    spoken = page.evaluate("spoken")
    assert "Collect: tap the tree." in spoken
    assert "REMOTE" not in spoken
    numbered = [line.split()[:2] for line in spoken if set(line) & set("125")]
    assert numbered[:2] == [["Amelia", "saves"], ["Amelia", "eats"]]
    assert {verb for _, verb in numbered} == {"saves", "eats"}
    waiting(page)
    press(page, "Say it again")
    assert page.evaluate("spoken.slice(-2)") == [page.inner_text(".caption")] * 2
    press(page, "Turn the sound off")
    page.reload()
    page.evaluate(FAKE_VOICES)
    press(page, "Say it again")
    assert page.evaluate("spoken") == []


def test_the_endings_count_the_acorns_and_name_the_best_picker(page, host, sit):
    page.evaluate(FAKE_VOICES)
    page.evaluate("() => { speechSynthesis.speak = (said) => said.onstart?.(); }")  # A slow voice.
    table = sit(page, "acorns", [TIPS, TIPS], **SMALL_BOX)
    page.wait_for_selector(ENDED)  # A game that is found finished is not counted again.
    visit(page, f"#/play/{table}?new")
    page.wait_for_selector(".count-one")
    page.evaluate(f"{imported('base/motion.js')}.then(({{ pause }}) => pause(3000))")
    assert page.locator(ENDED).count() == 0  # Play again waits for the count.
    press(page, "Count quickly")
    expect(page.locator(".verdict")).to_contain_text("saved the most")
    page.wait_for_selector(ENDED)
    press(page, "See the table")
    press(page, "See the result")
    page.wait_for_selector(ENDED)
    scores = host.get(f"/api/tables/{table}").json()["view"]["scores"]
    assert page.locator(".five .picture").count() == sum(scores)
    sit(page, "little-orchard", [{"bot": "perfect"}], settings={"harvest": True})
    page.wait_for_selector(ENDED)
    expect(page.locator(".finale")).to_contain_text("hardest-working picker is Amelia")
    expect(page.locator(".finale")).not_to_contain_text("memory")  # A bot is not praised.
