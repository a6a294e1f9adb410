"""A child starts alone, with friends, or with one switch."""

from playwright.sync_api import expect

from tests.api import Api
from tests.browser.driver import (
    pass_gate,
    piece,
    play_on,
    press,
    table_in,
    visit,
    waiting,
)

CONTROLS = "main :is(a, button, input, select, summary)"
RINGED = "[data-ringed]"
# A press is made in the page, since the ring would move on during a round trip.
PLAY_UNTIL = """async (goal) => {
    const key = new KeyboardEvent("keydown", { key: " ", bubbles: true });
    for (const end = performance.now() + 30000; performance.now() < end; ) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const ringed = document.querySelector("[data-ringed]");
        const wanted = ringed?.matches(goal) || (ringed?.matches(".live") && Math.random() < 0.25);
        if (wanted) document.activeElement.dispatchEvent(key);
        if (wanted && ringed.matches(goal)) return;
    }
    throw new Error(`The ring never came to ${goal}.`);
}"""


def keep(page, name, value):
    """As when another tab has set it."""
    page.evaluate(f"""localStorage["windfall.{name}"] = {value};
        dispatchEvent(new StorageEvent("storage", {{ key: "windfall.{name}" }}))""")


def add(host, name, character):
    return host.post("/api/children", json={"name": name, "character": character}).json()["id"]


def test_friends_join_among_many_children_and_the_best_cawer_starts(page, host):
    ids = [add(host, f"Child {n}", "jack") for n in range(6)]
    keep(page, "pace", 100)
    visit(page, "#/new/little-orchard")
    press(page, "Play as Child 0")
    press(page, "Choose again")
    for name in ("Play as Child 1", "Play as Child 1", "More squirrels", "Play as Emily"):
        press(page, name)
    expect(page.locator(CONTROLS)).to_have_count(9)
    press(page, "More squirrels")
    expect(page.locator(CONTROLS)).to_have_count(10)
    press(page, "Play")
    expect(page.locator(".joiner")).to_have_text(["Child 1", "Emily"])
    keep(page, "pace", 0.01)
    press(page, "Emily starts")
    waiting(page)
    table = table_in(page, host)
    assert [seat["character"] for seat in table["seats"]] == ["jack", "emily"]
    assert (table["children"][0]["id"], table["mover"]) == (ids[1], 1)


def test_a_child_goes_to_their_garden_and_comes_back_to_a_covered_hand(page, host):
    children = [add(host, "Mia", "amelia"), add(host, "Ben", "jack")]
    table = Api(host, "acorns", children=children)
    visit(page, f"#/play/{table.id}")
    play_on(page, 1)
    faces = page.locator('[data-piece^="hand-"] text')
    expect(faces.first).to_be_visible()
    press(page, "Whose garden?")
    expect(faces).to_have_count(0)
    press(page, "Ben\u2019s garden", "link")
    press(page, "Back to the game", "link")
    expect(piece(page, "open")).to_be_visible()
    expect(faces).to_have_count(0)
    assert page.url.endswith(table.id)


def test_one_switch_plays_from_home_to_the_garden_until_a_grown_up_turns_it_off(page, host):
    mia = add(host, "Mia", "amelia")
    host.put(f"/api/children/{mia}", json={"levels": {"little-orchard": {"path": 2}}})
    press(page, "One switch")
    pass_gate(page)
    page.get_by_role("combobox").select_option("5000")
    press(page, "Close")
    expect(page.locator(RINGED)).to_contain_text("The Little Orchard")
    elsewhere = page.get_by_role("link", name="Past games").bounding_box()
    page.mouse.click(elsewhere["x"] + 30, elsewhere["y"] + 20)
    expect(page.locator(RINGED)).to_have_accessible_name("Play as Mia")
    page.keyboard.press("Space")
    expect(piece(page, "die")).to_have_attribute("data-ringed", "")
    press(page, "Menu")  # A stray tap opens the gate, and the switch shuts it.
    expect(page.locator(RINGED)).to_have_text("Never mind")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)

    keep(page, "scanning", 60)
    page.evaluate(PLAY_UNTIL, ".to-garden")
    for goal in (".gift", ".spot"):
        page.evaluate(PLAY_UNTIL, goal)
    expect(page.locator(".grown")).to_have_count(1)
    visit(page, "#/")
    press(page, "One switch")
    pass_gate(page)
    page.get_by_role("combobox").select_option("0")
    press(page, "Close")
    for name, role in (("Language and voice", "button"), ("A lesson on saving", "link")):
        press(page, name, role)  # Where a child plays, a stray tap gets no further than the gate.
        press(page, "Never mind")
    press(page, "Language and voice")
    pass_gate(page)
    press(page, "Close")
    press(page, "The Little Orchard", "heading")
    press(page, "For grown-ups")
    press(page, "Never mind")
    press(page, "Home", "link")
    press(page, "Orchard", "heading")  # Its player is still two taps from today's first card.
    page.wait_for_url("**/#/new/orchard")
    page.go_back()
    press(page, "Past games", "link")
    pass_gate(page)
    expect(page.locator("h1")).to_have_text("Past games")
