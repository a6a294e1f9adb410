"""The Acorns table: its pokes, its tips, its ending and its words."""

import re

import pytest
from playwright.sync_api import expect

import windfall
from tests.browser.driver import ENDED, LIVE, piece, play_on, press, resize, visit, waiting

PERSON, BOT = {}, {"bot": "tips"}
SMALL_BOX = {"ones": 4, "twos": 4, "fives": 4}
LONG = "Wilhelmina" * 6
WATCH_ANSWERS = """
window.answers = new Set();
Element.prototype.animate = () => answers.add("movement");
AudioScheduledSourceNode.prototype.stop = () => answers.add("sound");
0
"""


def game_that(happens, **options):
    """The first seeded game in which this happens, up to the step that brings it about."""
    for seed in range(500):
        state, dealer = windfall.start("acorns", **options), windfall.Dealer(seed=seed)
        while state.legal():
            state = state.after(dealer.step(state) if state.chances() else state.legal()[-1])
            if happens(state.scene(None)):
                return {"steps": state.history, "seed": seed, **options}
    raise AssertionError("no such game")


def poke(page, target):
    page.evaluate("answers.clear()")
    target.click(position={"x": target.bounding_box()["width"] / 2, "y": 12}, force=True)
    page.wait_for_function("() => answers.size === 2")


def test_pokes_move_and_sound_but_make_no_move_and_open_no_hand(device, host, sit):
    page = device()
    table = sit(page, "acorns", [PERSON, PERSON], settings={"tips": True}, **SMALL_BOX)
    waiting(page)
    page.evaluate(WATCH_ANSWERS)
    before = host.get(f"/api/tables/{table}").json()["version"]
    poke(page, piece(page, "squirrel-0"))
    expect(piece(page, "open")).to_be_visible()
    play_on(page, 1)
    for key in ("squirrel-1", "jar-0", "jar-1", "tree", "plate"):
        poke(page, piece(page, key))
    assert host.get(f"/api/tables/{table}").json()["version"] == before
    expect(page.locator(".name-tag")).to_have_text(["Amelia", "Emily"])

    def middle(key):
        box = piece(page, key).bounding_box()
        return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    assert middle("destination") == pytest.approx(middle("jar-0"), abs=12)
    play_on(page, 1)
    waiting(page)
    assert middle("destination") == pytest.approx(middle("plate"), abs=12)
    expect(piece(page, "saved-0").locator("text")).to_have_count(1)


def test_a_held_monkey_sits_on_an_empty_jar_at_the_table_and_in_the_replay(device, sit):
    page = device()
    game = game_that(lambda at: at.caught == 0 and at.savings[0], advanced=True, **SMALL_BOX)
    table = sit(page, "acorns", [PERSON, PERSON], **game)
    page.wait_for_selector(ENDED)
    expect(page.locator(".verdict")).to_contain_text("Amelia is left holding the Monkey")
    expect(page.locator(".verdict")).to_contain_text("Next time, Amelia starts.")
    resize(page, (667, 331))
    assert page.locator("dialog").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    resize(page, "tablet")
    page.evaluate(WATCH_ANSWERS)
    for figure in (".tally .thief", ".tally .guest"):
        poke(page, page.locator(figure).first)
    for replay in (False, True):
        if replay:
            visit(page, f"#/replay/{table}")
            page.get_by_role("slider").press("End")
        else:
            press(page, "See the table")
        expect(piece(page, "jar-0")).to_have_accessible_name("Amelia\u2019s jar is empty.")
        expect(piece(page, "thief")).to_have_accessible_name(re.compile("holding the Monkey"))
        expect(piece(page, "saved-0")).to_have_count(0)


def test_tips_are_for_the_seat_that_has_that_help(page, sit):
    def give_tips_to_the_second_seat(route):
        children = [{"seat": 1, "helps": ["tips"]}]
        route.fulfill(json=route.fetch().json() | {"children": children})

    page.route(re.compile(r"/api/tables/[^/]+$"), give_tips_to_the_second_seat)
    sit(page, "acorns", [PERSON, PERSON])
    for taps, tips in ((1, 0), (5, 1)):
        play_on(page, taps)
        expect(piece(page, "tip")).to_have_count(tips)
        assert page.inner_text(".caption").count("Grandpa says") == tips


def test_the_guide_tells_of_the_ending_that_was_chosen(page, sit):
    for ending, words in (("tree", "is bare"), ("play-out", "are played")):
        sit(page, "acorns", [PERSON, BOT], settings={"guided": True}, ending=ending)
        play_on(page, 4)
        expect(page.locator(".caption")).to_contain_text(f"{words}, we count!")


def test_the_longest_names_clip_no_prompt_and_no_score_on_the_smallest_phone(page, host, sit):
    page.set_viewport_size({"width": 320, "height": 568})
    for game in ("acorns", "little-orchard"):
        sit(page, game, [{"name": LONG}, {"name": LONG[::-1]}])
        waiting(page)
        caption = page.locator(".caption")
        assert caption.evaluate("(it) => it.scrollWidth <= it.clientWidth")
        assert caption.bounding_box()["y"] >= 0
        page.locator(LIVE).last.click(trial=True)
    table = sit(page, "acorns", [BOT | {"name": LONG}, BOT, BOT, BOT], advanced=True)
    visit(page, f"#/debrief/{table}")
    scores = host.get(f"/api/tables/{table}").json()["view"]["scores"]
    cells = page.get_by_role("row", name="Final score").locator("td")
    expect(cells).to_have_text([str(score) for score in scores])
    for part in ("html", ".scroller"):
        assert page.locator(part).evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert page.locator(".chart text").first.bounding_box()["height"] >= 15
    expect(page.locator(".axis")).to_have_text(["Acorns in the jar", "Turns played"])
