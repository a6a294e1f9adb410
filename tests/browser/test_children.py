"""What a child who cannot read needs: big pieces, forgiving taps, pictures and voices."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import ENDED, LIVE, SIZES, piece, play_on, press, visit, waiting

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
    "orchard": ([PERSON], {"cards": 4}),
}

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


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", CROWDED)
def test_pieces_are_big_clear_of_the_bottom_edge_and_nothing_scrolls(device, sit, game, size):
    page = device(size, reduced_motion="reduce")
    seats, options = CROWDED[game]
    sit(page, game, seats, **options)
    (width, height), least = SIZES[size], 44 if "phone" in size else 76

    def measure(page):
        script = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
        for box in page.eval_on_selector_all(LIVE, script):
            assert min(box["width"], box["height"]) >= least
            assert 0 <= box["left"] < box["right"] <= width
            assert box["bottom"] <= height - 18
        assert page.evaluate("document.documentElement.scrollHeight") <= height

    if game == "little-orchard":
        assert piece(page, "raven").bounding_box()["x"] > -4
    else:
        assert piece(page, "tree").bounding_box()["x"] >= 7  # The width of its ring.
    play_on(page, 22, each=measure)


@pytest.mark.parametrize("game", SHORT)
def test_a_game_is_finished_by_slow_smudged_touches_with_no_text_voice_or_sound(device, sit, game):
    page = device("phone", has_touch=True, reduced_motion="reduce")
    page.evaluate("delete window.AudioContext; speechSynthesis.getVoices = () => []")
    page.evaluate("document.styleSheets[0].insertRule('.caption { visibility: hidden }')")
    touch = page.context.new_cdp_session(page)
    holds = iter([900])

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


@pytest.mark.parametrize("game", SHORT)
def test_a_game_is_finished_by_keyboard_alone(page, sit, game):
    def keys(target):
        page.keyboard.press("n" if game == "orchard" else "ArrowRight")
        page.keyboard.press("Enter")

    seats, options = SHORT[game]
    sit(page, game, seats, **options)
    assert play_on(page, 80, keys)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_tap_on_save_does_not_also_eat(device, host, sit, motion):
    page = device(pace=1, reduced_motion=motion)
    table = sit(page, "acorns", [PERSON, TIPS], DEAL)
    piece(page, "open").click()
    page.locator(f"{LIVE}.card").nth(1).click(click_count=2, delay=120)
    expect(page.locator(".caption")).to_have_text("Now eat a card.")
    assert host.get(f"/api/tables/{table}").json()["view"]["history"][8:] == ["save 1"]


def test_mashing_the_screen_neither_leaves_the_game_nor_undoes_it(device, host, sit):
    page = device("phone")
    table = sit(page, "little-orchard", [PERSON], path=20)
    page.evaluate("Math.random = () => 0.5")
    for n in range(150):
        page.mouse.click(15 + (n * 97) % 330, 15 + (n * n * 31) % 700 if n % 5 else 28)
    assert page.url.endswith(table)
    assert host.get(f"/api/tables/{table}").json()["marks"]["undos"] == 0


def test_play_has_no_zoom_selection_long_press_menu_or_pull_to_refresh(page, sit):
    sit(page, "little-orchard", [PERSON])
    expect(page.locator(".stage")).to_have_css("touch-action", "none")
    expect(page.locator(".display")).to_have_css("user-select", "none")
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    event = "new MouseEvent('contextmenu', {bubbles: true, cancelable: true})"
    assert not piece(page, "die").evaluate(f"die => die.dispatchEvent({event})")


def test_an_idle_child_is_nudged_after_seven_seconds(page, sit):
    page.clock.install()
    sit(page, "little-orchard", [PERSON])
    waiting(page)
    page.clock.run_for(4000)
    expect(piece(page, "pointer")).to_have_count(0)
    page.clock.run_for(3100)
    expect(piece(page, "pointer")).to_be_visible()


def test_the_strip_lights_each_step_of_the_turn(page, sit):
    sit(page, "acorns", [PERSON, TIPS], DEAL)
    for step in ("save", "eat", "share", "collect"):
        play_on(page, 1)
        expect(page.locator(".step.lit")).to_have_attribute("data-piece", f"stage-{step}")


def test_prompts_are_spoken_by_a_local_voice_name_no_card_and_can_be_repeated_or_muted(page, sit):
    page.evaluate(FAKE_VOICES)
    sit(page, "acorns", [PERSON, TIPS], DEAL, settings={"tips": True})
    play_on(page, 5)
    spoken = page.evaluate("spoken")
    assert "Collect: tap the tree." in spoken
    assert not [line for line in spoken if line == "REMOTE" or set(line) & set("125")]
    press(page, "Say it again")
    assert page.evaluate("spoken.slice(-2)") == [spoken[-1]] * 2
    press(page, "Turn the sound off")
    page.reload()
    page.evaluate(FAKE_VOICES)
    press(page, "Say it again")
    assert page.evaluate("spoken") == []


def test_with_reduced_motion_nothing_moves(device, sit):
    page = device(reduced_motion="reduce")
    page.evaluate("() => { Element.prototype.animate = () => console.error('something moved'); }")
    sit(page, "acorns", [PERSON, TIPS], **SMALL_BOX)
    assert play_on(page)
    assert page.evaluate("document.getAnimations().length") == 0


def test_the_easiest_picture_and_the_guided_game_use_the_long_path(page):
    for start, difficulty in (("Play", "A long way"), ("Show me how", "A head start")):
        visit(page, "#/new/little-orchard")
        page.get_by_label(difficulty).check()
        press(page, start)
        expect(piece(page, "raven")).to_have_accessible_name("The raven, 20 hops from the tree")


def test_the_endings_count_the_acorns_and_name_the_best_picker(page, host, sit):
    table = sit(page, "acorns", [TIPS, TIPS], **SMALL_BOX)
    expect(page.locator(".verdict")).to_contain_text("saved the most")
    scores = host.get(f"/api/tables/{table}").json()["view"]["scores"]
    assert page.locator(".five .picture").count() == sum(scores)
    sit(page, "little-orchard", [{"bot": "perfect"}], settings={"harvest": True})
    page.wait_for_selector(ENDED)
    expect(page.locator(".finale")).to_contain_text("hardest-working picker is Amelia")
    expect(page.locator(".finale")).not_to_contain_text("memory")  # A bot is not praised.


def test_the_difficulty_shows_its_odds_in_plain_words(page):
    visit(page, "#/new/little-orchard")
    expect(page.locator(".choice small")).to_contain_text(["8 games in 10", "1 game in 8"])
    page.get_by_role("radio", name="Not far").check()
    expect(page.locator(".note")).to_contain_text(
        "about 1 game in 8. Remembering every card, it wins every"
    )
    page.get_by_text("More choices").click()
    page.get_by_label("Hops to the tree").fill("5")
    page.keyboard.press("Tab")
    expect(page.locator(".note")).to_contain_text(
        "about 1 game in 12. Remembering every card, it wins 9"
    )


def test_a_fair_start_is_in_the_jar_and_the_expert_can_be_played(device):
    page = device(reduced_motion="reduce")
    visit(page, "#/new/acorns")
    page.get_by_text("More choices").click()
    page.get_by_label("Fair start").check()
    page.get_by_role("radio", name="With Grandpa and friends").check()
    expect(page.get_by_label("Fair start")).to_be_disabled()
    page.get_by_role("radio", name="Just acorns").check()
    page.get_by_label("How does Jack play?").select_option("Plans ahead")
    for label in ("1 acorn", "2 acorns", "5 acorns"):
        page.get_by_label(f"Cards of {label}").fill("4")
    press(page, "Play")
    waiting(page)
    expect(piece(page, "jar-1")).to_have_accessible_name(re.compile("holds 4 acorns"))
    assert play_on(page)
    page.locator('a[href*="debrief"]').click()
    expect(page.get_by_text("fair start")).to_contain_text("Amelia 0 and Jack 4")
