"""The Little Orchard's table and party: the child does the finding, and everything answers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import ENDED, LIVE, PATIENCE, piece, press, resize, visit, waiting
from windfall.games.little_orchard.rules import COLOURS

GAME, GLOWING = "little-orchard", f"{LIVE}.card:not(.calm)"


def turn(colour, number, back):
    return [f"roll {colour}", f"flip {colour} {number}", f"show {back}"]


RAVEN, SLEEPER = turn("red", 2, "raven"), turn("red", 3, "sleeper")
HARVEST = [step for colour in COLOURS for step in turn(colour, 1, "cherry")]


def places(page):
    waiting(page)
    script = "all => all.map((card) => [card.dataset.piece, card.style.transform])"
    return dict(page.eval_on_selector_all(".card", script))


def history(host, table):
    return host.get(f"/api/tables/{table}").json()["view"]["history"]


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(60)


def test_each_table_has_its_own_lasting_spread_unless_the_cards_are_sorted(page, sit):
    sit(page, GAME, [{}])
    first = places(page)
    piece(page, "die").click()
    page.wait_for_selector(f"{LIVE}.card")
    page.reload()
    assert places(page) == first
    sit(page, GAME, [{}])  # The same dealer, and so the same backs.
    assert places(page) != first
    sit(page, GAME, [{}], settings={"sorted": True})
    columns = {(key.split("-")[1], place.split(",")[0]) for key, place in places(page).items()}
    assert len(columns) == len(COLOURS)


def test_help_comes_only_as_the_child_hesitates_or_errs(page, host, sit):
    stop_the_clock(page)
    sit(page, GAME, [{}], ["roll red"])
    waiting(page)
    page.clock.run_for(4000)
    expect(page.locator(GLOWING)).to_have_count(0)
    expect(piece(page, "pointer")).to_have_count(0)
    expect(page.locator(f"{LIVE}:focus")).to_have_css("outline-style", "none")
    page.keyboard.press("ArrowRight")
    expect(page.locator(f"{LIVE}:focus")).to_have_css("outline-style", "solid")
    page.clock.run_for(1100)
    expect(page.locator(GLOWING)).to_have_count(3)

    # With the cherries gone the sleeper is sought, and no hand points at the raven.
    steps = [*turn("red", 1, "cherry"), *RAVEN, "roll red"]
    table = sit(page, GAME, [{}], steps, helped=[])
    expect(page.locator(".caption")).to_contain_text("Find the sleeping hedgehog")
    expect(piece(page, "sought")).to_be_visible()
    card = piece(page, "card-red-3").bounding_box()
    for luck in (0, 0.99):
        page.evaluate(f"() => {{ Math.random = () => {luck}; }}")
        page.clock.run_for(7000)
        hand = piece(page, "pointer").bounding_box()
        assert card["x"] < hand["x"] < card["x"] + card["width"]
        assert card["y"] < hand["y"] < card["y"] + card["height"]
    with page.expect_response("**/steps?*"):
        piece(page, "card-red-3").click()
    assert host.get(f"/api/tables/{table}/record").json()["helped"] == [8]

    # Everything answers a poke, and a second wrong flower brings the glow. None is a move.
    table = sit(page, GAME, [{"name": "Zoë"}, {"bot": "child"}], ["roll red"])
    waiting(page)
    expect(page.locator(".name-tag")).to_have_text(["Zoë", "Emily"])
    before = page.screenshot()
    for key in ("player-0", "player-1", "raven", "tree", "basket", "die"):
        piece(page, key).click()
        assert before != (before := page.screenshot()), key
    piece(page, "card-blue-1").click()
    expect(page.locator(".caption")).to_have_text("That is a bluebell. Look for a red tulip!")
    expect(page.locator(".thought")).to_be_visible()
    expect(page.locator(GLOWING)).to_have_count(0)
    piece(page, "card-white-1").click()
    expect(page.locator(GLOWING)).to_have_count(3)
    assert history(host, table) == ["roll red"]


def test_the_delays_between_turns_beside_a_bot_are_under_four_seconds(device, sit):
    page = device(pace=1, reduced_motion="reduce")
    stop_the_clock(page)
    sit(page, GAME, [{}, {"bot": "child"}], [*SLEEPER, *turn("blue", 1, "cherry"), "roll red"])
    piece(page, "card-red-3").and_(page.locator(LIVE)).click()
    # The answer comes in real time, and is then shown a frame later by the stopped clock.
    turned = page.locator(".caption", has_text=re.compile("turns over|Hush"))
    for _ in range(PATIENCE // 20):
        if turned.count():
            break
        page.wait_for_timeout(20)
        page.clock.run_for(20)
    page.clock.run_for(400)
    page.locator(".flourish").click()
    page.clock.run_for(1600)
    expect(piece(page, "card-red-3")).to_have_accessible_name("the sleeping hedgehog")
    page.clock.run_for(1700)
    expect(piece(page, "die")).to_have_role("button")
    face_up = page.locator(".stage").get_by_role("img", name=re.compile("^(cherries|the )"))
    page.clock.run_for(800)
    expect(face_up).to_have_count(1)
    page.clock.run_for(600)
    expect(face_up).to_have_count(0)


@pytest.mark.parametrize(
    ("steps", "offer", "hops"), [(HARVEST, "Harder", 4), (RAVEN * 6, "Easier", 10)]
)
def test_the_ending_is_a_scene_to_poke_and_offers_the_next_path(page, sit, steps, offer, hops):
    sit(page, GAME, [{}], steps)
    page.wait_for_selector(ENDED)
    expect(page.get_by_role("img", name="Bertha Peartree")).to_be_visible()
    treat = piece(page, "party-treat")
    before = treat.screenshot()
    treat.click()
    assert treat.screenshot() != before
    assert not re.search(r"\b0 ", page.locator("body").aria_snapshot())
    expect(page.locator(".thanks")).to_contain_text("Amelia!")
    page.get_by_role("dialog").get_by_role("button", name="Turn the sound off").click()
    expect(page.locator(".mute")).to_have_text(["Turn the sound on"] * 2)
    press(page, offer)
    expect(piece(page, "raven")).to_have_accessible_name(f"The raven, {hops} hops from the tree")


def test_only_the_child_who_remembered_unhelped_is_praised_and_it_all_fits(page, sit):
    seats = [{"name": "Wilhelmina"}, {"name": "Maximilian"}]
    steps, remarks = (RAVEN + SLEEPER) * 3 + HARVEST, page.locator(".remarks")
    sit(page, GAME, seats, steps, helped=[])
    expect(remarks).to_have_text(re.compile("^What a memory, Maximilian!.* end, Wilhelmina!$"))
    page.wait_for_selector(ENDED)
    for size in ((667, 331), (375, 667)):
        resize(page, size)
        assert page.get_by_role("dialog").evaluate("it => it.scrollHeight - it.clientHeight") == 0
    sit(page, GAME, seats, steps, helped=[5, 11, 17])
    expect(remarks).to_have_text("You kept looking right to the end, Wilhelmina and Maximilian!")


def test_the_child_who_turned_the_card_does_what_it_asks_and_nobody_waits(device, host, sit):
    page, other = device(pace=0.05, reduced_motion="reduce"), device(reduced_motion="reduce")
    # A voice that never ends holds each flourish open, until it is done by hand.
    page.evaluate("""() => {
        window.spoken = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
        speechSynthesis.speak = (said) => {
            spoken.push(said.text);
            if (/Pick|basket|shout|whisper/.test(said.text)) return;
            setTimeout(() => said.onend());
        };
    }""")
    flourish = page.locator(".flourish")

    def turn_up(number, steps):
        table = sit(page, GAME, [{}], [*steps, "roll red"])
        piece(page, f"card-red-{number}").and_(page.locator(LIVE)).click()
        return table

    table = turn_up(1, RAVEN + SLEEPER)
    piece(page, "cherries").and_(flourish).click()
    expect(piece(page, "basket")).to_have_role("button")
    piece(page, "cherries").drag_to(piece(page, "basket"), force=True)
    expect(piece(page, "die")).to_have_role("button")
    expect(piece(page, "basket")).to_have_accessible_name("The basket, with 1 pair of cherries")
    assert "Cherries! 4 pairs are left on the tree." in page.evaluate("spoken")
    assert history(host, table) == RAVEN + SLEEPER + turn("red", 1, "cherry")

    table = turn_up(2, RAVEN)
    expect(flourish).to_have_attribute("data-piece", "raven")
    visit(other, f"#/play/{table}")
    piece(other, "die").and_(other.locator(LIVE)).click()
    waiting(page)
    expect(flourish).to_have_count(0)
    expect(piece(page, "raven")).to_have_accessible_name("The raven, 4 hops from the tree")

    table = turn_up(3, SLEEPER)
    expect(flourish).to_have_accessible_name("the sleeping hedgehog")
    host.post(f"/api/tables/{table}/undo", json={"version": 1}).raise_for_status()
    expect(page.locator(LIVE)).to_have_count(3)
    assert not re.search("hedgehog|quilt|whisper", page.inner_html("body"))
