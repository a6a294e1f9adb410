"""What a device does to the page's colours: dark modes and forced colours."""

import base64
import io

from PIL import Image, ImageChops, ImageStat

from tests.browser.driver import ENDED, piece, play_on, resize, set_up, tools, visit, waiting
from tests.browser.tours import BOTS
from tests.support import EXAMPLE

MODES = {
    "forced dark": {"color_scheme": "light", "forced_colors": "none"},
    "forced colours, dark": {"color_scheme": "dark", "forced_colors": "active"},
    "forced colours, light": {"color_scheme": "light", "forced_colors": "active"},
}
BOX = """(all, margin) => all.map((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return [left - margin, top - margin, right + margin, bottom + margin].map(Math.round);
})"""
SHOW = "(all, visibility) => all.forEach((each) => { each.style.visibility = visibility })"
BOT = {"bot": BOTS["acorns"]}


def picture(page):
    shot = tools(page).send("Page.captureScreenshot", {"optimizeForSpeed": True})
    return Image.open(io.BytesIO(base64.b64decode(shot["data"]))).convert("RGB")


def force_dark(page, enabled=True):
    tools(page).send("Emulation.setAutoDarkModeOverride", {"enabled": enabled})


def in_each_mode(page):
    pictures = {}
    for mode, media in MODES.items():
        page.emulate_media(**media)
        force_dark(page, mode == "forced dark")
        pictures[mode] = picture(page)
    return pictures


def changed(before, after, by):
    """How many pixels differ by so much in some channel."""
    red, green, blue = ImageChops.difference(before, after).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[by:])


def assert_legible(targets, take=in_each_mode):
    """Some pixels of each are much lighter or darker than what is behind them."""
    shown, boxes = take(targets.page), targets.evaluate_all(BOX, 0)
    targets.evaluate_all(SHOW, "hidden")
    for mode, hidden in take(targets.page).items():
        difference = ImageChops.difference(shown[mode].convert("L"), hidden.convert("L"))
        assert min(difference.crop(box).getextrema()[1] for box in boxes) > 100, mode
    targets.evaluate_all(SHOW, "")


def assert_stand_out(targets, undo):
    before, boxes = in_each_mode(targets.page), targets.evaluate_all(BOX, 20)
    targets.evaluate_all(f"all => all.forEach({undo})")
    for mode, after in in_each_mode(targets.page).items():
        assert min(changed(before[mode].crop(box), after.crop(box), 60) for box in boxes) > 200, (
            mode
        )


def test_the_evening_theme_follows_the_device_and_declines_forced_dark_mode(device, sit, audit):
    page = device("phone", color_scheme="dark", reduced_motion="reduce")

    def brightness():
        return ImageStat.Stat(picture(page).convert("L")).mean[0]

    for game, bot in BOTS.items():
        set_up(page, game)
        audit(page)
        assert brightness() < 128
        sit(page, game, [{}] if game == "orchard" else [{}, {"bot": bot}])
        waiting(page)
        assert brightness() < 150
        assert_legible(page.locator(".caption"), lambda page: {game: picture(page)})  # noqa: B023
    before = picture(page)
    force_dark(page)
    assert changed(before, picture(page), by=40) == 0
    force_dark(page, False)
    page.emulate_media(color_scheme="light")
    assert brightness() > 170


def test_in_forced_colours_counts_can_be_read_and_what_is_chosen_stands_out(page, sit):
    def assert_legible_at_two_sizes(selector, count):
        assert page.locator(selector).count() >= count
        for size in ("wide-phone", "tablet"):
            resize(page, size)
            assert_legible(page.locator(selector))

    assert_legible_at_two_sizes("h1", 1)
    set_up(page, "acorns")
    chosen = page.locator(".choice:has(:checked)")
    assert_stand_out(chosen, "each => { each.control.checked = false }")
    sit(page, "little-orchard", [{}])
    waiting(page)
    assert_stand_out(piece(page, "die"), "each => each.classList.add('calm')")
    sit(page, "orchard", [{}], EXAMPLE)
    waiting(page)
    assert_legible_at_two_sizes(":nth-match(.supply p, 1), .score .face", 2)
    play_on(page, 1)
    assert_stand_out(page.locator(".picked"), "each => each.classList.remove('picked')")
    sit(page, "acorns", [{}, BOT])
    play_on(page, 1)  # Past the curtain.
    assert_legible_at_two_sizes('[data-piece^="jar"] text, [data-piece="tree"] text', 3)
    table = sit(page, "acorns", [BOT, BOT])
    page.wait_for_selector(ENDED)
    visit(page, f"#/debrief/{table}")
    page.locator(".chart text").first.scroll_into_view_if_needed()
    assert_legible(page.locator(".chart text").first)
