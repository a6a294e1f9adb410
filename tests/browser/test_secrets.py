"""Covered cards and other hands are nowhere in the page."""

from playwright.sync_api import expect

from tests.browser.driver import piece, play_on, waiting

TURN = ["roll red", "flip red 1"]
WATCH_COMMENTARY = """
window.heard = [];
new MutationObserver((changes) => heard.push(...changes.flatMap(
    (change) => [...change.addedNodes].map((line) => line.textContent))))
  .observe(document.getElementById("commentary"), { childList: true });
"""


def whole_page(page):
    waiting(page)
    return page.inner_html("body"), page.locator("body").aria_snapshot()


def test_a_cards_back_is_in_the_page_only_while_it_is_turned_or_the_helper_is_on(page, sit):
    def seen(first, second, **settings):
        steps = [*TURN, f"show {first}", "roll red", "flip red 2", f"show {second}"]
        sit(page, "little-orchard", [{}], steps, settings={"sorted": True, **settings})
        return whole_page(page)

    assert seen("raven", "sleeper") == seen("sleeper", "raven")
    assert "red tulip 1, which hides the raven" in seen("raven", "sleeper", helper=True)[1]

    page.evaluate(WATCH_COMMENTARY)
    sit(page, "little-orchard", [{}], [*TURN, "show sleeper", "roll red"])
    piece(page, "card-red-1").and_(page.locator(".live")).click()
    expect(piece(page, "die")).to_have_role("button")
    assert "Hush! It is the sleeping hedgehog." in page.evaluate("heard")
    assert "hedgehog" not in "".join(whole_page(page))


def test_another_hand_looks_the_same_whatever_it_holds_and_each_step_is_told_as_seen(page, sit):
    def seen(card):
        sit(page, "acorns", [{}, {"bot": "tips"}], ["draw 1", f"draw {card}"] * 4)
        play_on(page, 3)
        expect(piece(page, "blanket")).to_be_visible()
        return whole_page(page)

    twos = seen(2)
    page.evaluate(WATCH_COMMENTARY)
    assert seen(5) == twos
    play_on(page, 2)
    heard = page.evaluate("heard")
    assert "Amelia takes 5 acorns from Emily." in heard
    bots = [line.split()[1] for line in heard if line.startswith("Emily")]
    assert bots == ["saves", "eats", "takes", "collects"]
    assert "Emily collects a card." in heard


def test_no_hand_is_drawn_at_set_up_hand_over_or_reload_until_its_owner_taps(page, sit):
    def shows(words):
        markup, spoken = whole_page(page)
        return f'aria-label="{words}"' in markup or f'"{words}"' in spoken

    sit(page, "acorns", [{}, {}], ["draw 2", "draw 5"] * 4)
    assert not shows("2 acorns")
    play_on(page, 1)
    assert (shows("2 acorns"), shows("5 acorns")) == (True, False)
    page.reload()
    assert not shows("2 acorns")
    play_on(page, 5)
    expect(piece(page, "open")).to_have_accessible_name("I am Emily: show my cards")
    assert (shows("2 acorns"), shows("5 acorns")) == (False, False)
    assert "collects" not in page.inner_text("#commentary")
    play_on(page, 1)
    assert shows("5 acorns")
