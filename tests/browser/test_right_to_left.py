"""In Arabic the page turns round, but the table, codes, figures and Latin names do not."""

from playwright.sync_api import expect

from tests.api import Room
from tests.browser.driver import piece, resize, tree_box, use_language, visit, waiting
from tests.support import EXAMPLE

# An element's visible characters in the order in which they are drawn, from the left.
DRAWN = r"""(element) => {
    const [walker, found] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
    for (let node; (node = walker.nextNode()); )
        for (const { 0: character, index } of node.data.matchAll(/[!-~]/g)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + 1);
            found.push([range.getBoundingClientRect().x, character]);
        }
    return found.sort(([a], [b]) => a - b).map(([, character]) => character).join("");
}"""

# Whether the first letter of an element's text is in sight, and whether the text is cut short.
KEEPS_ITS_START = """(element) => {
    const range = new Range(), box = element.getBoundingClientRect();
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    range.setStart(text, 0);
    range.setEnd(text, 1);
    const { left, right } = range.getBoundingClientRect();
    return [left >= box.left && right <= box.right, element.scrollWidth > element.clientWidth];
}"""
LONG_NAMES = (
    "عبد الرحمن بن محمد بن عبد العزيز بن سليمان الهاشمي القرشي",
    "Maximiliana " * 4 + "Jo",
)


def left_of(target):
    return target.first.bounding_box()["x"]


def test_the_page_turns_round_but_the_grid_and_codes_stay_in_order(device, host, sit):
    def drawn():
        waiting(page)
        parts = (page.locator(".plot"), page.locator('[data-piece^="hand-"] svg').first)
        return [part.screenshot() for part in parts]

    page = device(reduced_motion="reduce")
    table = sit(page, "orchard", [{}], EXAMPLE[:3])
    english = drawn()
    use_language(page, "ar")
    visit(page, f"#/play/{table}")
    assert (page.get_attribute("html", "dir"), drawn()) == ("rtl", english)
    resize(page, "phone")
    assert left_of(page.locator(".tools")) > left_of(page.locator(".caption"))

    held = piece(page, "hand-14")
    for _ in range(3):  # Picked, and turned twice.
        held.click()
    held.hover()
    page.mouse.down()
    page.mouse.move(200, 300)
    carried, (left, top, _) = page.locator(".carried").bounding_box(), tree_box(page, 1, 1)
    page.mouse.move(left + 200 - carried["x"], top + 300 - carried["y"])
    page.mouse.up()
    expect(page.locator(".carried")).to_be_hidden()
    left, top, tree = tree_box(page, 1, 1)
    assert tree > 0  # Columns count up to the right.
    page.mouse.click(left + tree, top + tree)
    expect(piece(page, "confirm")).to_contain_text("+2")
    assert piece(page, "confirm").evaluate(DRAWN) == "+2:"
    piece(page, "confirm").click()
    expect(piece(page, "score")).to_have_text("2")
    assert host.get(f"/api/tables/{table}").json()["view"]["history"][3] == EXAMPLE[3]

    room = Room(host, "acorns", 0)
    room.join("2 Jo B.")
    visit(page, f"#/room/{room.look()['id']}")
    assert page.locator("p.code").evaluate(DRAWN) == room.code
    assert "2JoB." in page.locator(".members li").first.evaluate(DRAWN)
    expect(page.locator("header .pointing")).to_have_css("scale", "-1 1")

    visit(page, "#/children")
    keys = page.locator(".keypad button")
    assert left_of(keys.nth(0)) < left_of(keys.nth(1))


def test_a_long_name_loses_its_end_in_either_script_on_either_page(page, host, sit):
    resize(page, "phone")
    room = Room(host, "acorns", 0)
    for name in LONG_NAMES:
        room.join(name)
    table = sit(page, "little-orchard", [{"name": name} for name in LONG_NAMES])
    screens = {f"#/room/{room.id}/screen": ".tiles strong", f"#/play/{table}": ".name-tag > .face"}
    for language in ("en", "ar"):
        use_language(page, language)
        for address, names in screens.items():
            visit(page, address)
            expect(page.locator(names)).to_have_count(2)
            found = [each.evaluate(KEEPS_ITS_START) for each in page.locator(names).all()]
            assert found == [[True, True]] * 2, (language, address)
