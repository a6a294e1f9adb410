"""What a device does to the page: dark modes, forced colours, notches and home bars."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.browser.driver import ENDED, LIVE, SIZES, piece, play_on, press, visit, waiting
from tests.support import EXAMPLE
from windfall import GAMES

BOTS = {"little-orchard": {"bot": "child"}, "orchard": {"bot": "greedy"}, "acorns": {"bot": "tips"}}
MODES = {
    "forced dark": {"color_scheme": "light"},
    "forced colours, dark": {"color_scheme": "dark", "forced_colors": "active"},
    "forced colours, light": {"color_scheme": "light", "forced_colors": "active"},
}
INSETS = {
    "phone": {"top": 47, "right": 0, "bottom": 34, "left": 0},
    "wide-phone": {"top": 0, "right": 47, "bottom": 21, "left": 47},
}
OUTSIDE = """({top, right, bottom, left}) => {
    const scope = document.querySelector("dialog") ? "dialog" : ".button, h1, .caption, .live";
    const scrolls = document.documentElement.scrollHeight > innerHeight;
    return [...document.querySelectorAll(scope)].filter((each) => {
        if (each.matches("[hidden], .unseen, .choosing *")) return false;
        const box = each.getBoundingClientRect();
        return box.top < top || box.left < left || box.right > innerWidth - right
            || (!scrolls && box.bottom > innerHeight - bottom);
    }).map((each) => each.outerHTML.slice(0, 100));
}"""


def force_dark(page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})


@pytest.fixture(params=MODES)
def repainted(request, device):
    def repainted(size="tablet"):
        page = device(size, reduced_motion="reduce", **MODES[request.param])
        if request.param == "forced dark":
            force_dark(page)
        return page

    return repainted


def picture(page, box=None):
    return Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")


def changed(before, after, by):
    """How many pixels differ by so much in some channel."""
    red, green, blue = ImageChops.difference(before, after).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[by:])


def is_legible(target):
    """Whether some of its pixels are much lighter or darker than what is behind them."""
    target.scroll_into_view_if_needed()
    shown = picture(target.page, box := target.bounding_box())
    target.evaluate("each => { each.style.visibility = 'hidden' }")
    hidden = picture(target.page, box)
    return ImageChops.difference(shown.convert("L"), hidden.convert("L")).getextrema()[1] > 100


def test_forced_dark_mode_is_declined_where_it_can_be(device, sit):
    page = device(color_scheme="dark", reduced_motion="reduce")
    sit(page, "orchard", [{}], EXAMPLE)
    waiting(page)
    before = picture(page)
    force_dark(page)
    assert changed(before, picture(page), by=40) == 0


def test_the_evening_theme_follows_the_device_on_every_games_screens(device, sit, audit):
    page = device("phone", color_scheme="dark", reduced_motion="reduce")

    def brightness():
        return ImageStat.Stat(picture(page).convert("L")).mean[0]

    for game in GAMES:
        visit(page, f"#/new/{game}")
        audit(page)
        assert brightness() < 128
        sit(page, game, [{}] if game == "orchard" else [{}, BOTS[game]])
        waiting(page)
        assert brightness() < 150
        assert is_legible(page.locator(".caption"))
    page.emulate_media(color_scheme="light")
    assert brightness() > 170


@pytest.mark.parametrize("size", ["tablet", "wide-phone"])
def test_counts_and_titles_can_be_read(repainted, sit, size):
    page = repainted(size)
    assert is_legible(page.locator("h1"))
    sit(page, "orchard", [{}], EXAMPLE)
    waiting(page)
    for count in (page.locator(".supply p").first, page.locator(".score .face")):
        assert is_legible(count)
    sit(page, "acorns", [{}, BOTS["acorns"]])
    play_on(page, 1)  # Past the curtain.
    counts = page.locator('[data-piece^="jar"] text, [data-piece="tree"] text').all()
    assert len(counts) == 3
    for count in counts:
        assert is_legible(count)


def test_a_charts_numbers_can_be_read(repainted, sit):
    page = repainted()
    table = sit(page, "acorns", [BOTS["acorns"]] * 2)
    page.wait_for_selector(ENDED)
    visit(page, f"#/debrief/{table}")
    assert is_legible(page.locator(".chart text").first)


def test_a_glow_a_picked_card_and_a_chosen_option_stand_out(repainted, sit):
    page = repainted()

    def stands_out(target, undo):
        before = picture(page)
        target.evaluate(undo)
        return changed(before, picture(page), by=60) > 200

    visit(page, "#/new/acorns")
    for chosen in (".roles :checked", ".starters :checked"):
        assert stands_out(page.locator(chosen).first, "each => { each.checked = false }")
    sit(page, "little-orchard", [{}])
    waiting(page)
    assert stands_out(piece(page, "die"), "each => each.classList.add('calm')")
    sit(page, "orchard", [{}], EXAMPLE)
    play_on(page, 1)
    assert stands_out(page.locator(".picked"), "each => each.classList.remove('picked')")


@pytest.mark.parametrize("size", INSETS)
@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_under_a_notch_or_a_home_bar(device, sit, game, size):
    page, insets = device(size, reduced_motion="reduce"), INSETS[size]
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )

    def check(page):
        assert page.evaluate(OUTSIDE, insets) == []

    for address in ("#/", f"#/rules/{game}", "#/rooms", f"#/new/{game}"):
        visit(page, address)
        check(page)
    assert page.evaluate("document.documentElement.scrollHeight") <= SIZES[size][1]
    seats = 1 if game == "orchard" else 2
    sit(page, game, [{}, BOTS[game]][:seats])
    play_on(page, 3, each=check)
    page.wait_for_selector(LIVE)
    press(page, "Menu")
    if game == "orchard":
        press(page, "How to play")
        page.wait_for_selector("dialog .rules")
    check(page)
    table = sit(page, game, [BOTS[game]] * seats)
    page.wait_for_selector(ENDED)
    check(page)
    visit(page, f"#/replay/{table}")
    check(page)


@pytest.mark.parametrize("size", [(360, 740), (390, 664)])
def test_all_of_orchards_set_up_is_above_play_on_a_phone(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    visit(page, "#/new/orchard")
    last = page.locator(".elsewhere .button").last.bounding_box()
    assert last["y"] + last["height"] < page.locator(".begin").bounding_box()["y"]
