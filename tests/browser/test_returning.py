"""Set-up that keeps what was chosen, and children who come back."""

import pytest
from playwright.sync_api import expect

from tests.api import Api
from tests.browser.driver import imported, pass_gate, piece, play_on, press, visit, waiting


@pytest.fixture(autouse=True)
def nobody_is_remembered(host):
    for child in host.get("/api/children").json()["children"]:
        host.delete(f"/api/children/{child['id']}")


def started(page, host):
    waiting(page)
    return host.get(f"/api/tables/{page.url.split('/')[-1].split('?')[0]}").json()


def test_a_child_grows_a_garden_comes_back_in_two_taps_and_is_deleted(page, host):
    visit(page, "#/new/little-orchard")
    press(page, "Play as Amelia")
    page.get_by_label("Who plays Amelia?").fill("Wilhelmina")
    page.get_by_text("More choices").click()
    page.get_by_label("Hops to the tree").fill("3")
    press(page, "Play")
    assert play_on(page)
    press(page, "Wilhelmina\u2019s garden", "link")
    expect(page.locator(".grown")).to_have_count(1)
    page.locator(".newest").click()
    visit(page, "#/")
    press(page, "Wilhelmina\u2019s garden", "link")
    press(page, "Play The Little Orchard")
    table = started(page, host)
    assert (table["seats"][0]["name"], table["view"]["options"]["path"]) == ("Wilhelmina", 3)
    visit(page, "#/children")
    expect(page.locator(".child")).to_have_count(0)
    pass_gate(page)
    expect(page.locator(".remembering")).to_contain_text("too little to tell")
    page.get_by_label("Memory helper").check()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert host.get(f"/api/tables/{table['id']}").json()["children"][0]["helps"] == ["helper"]
    press(page, "Delete…")
    expect(page.get_by_role("dialog")).to_contain_text("their 2 games")
    press(page, "Delete for good")
    expect(page.get_by_text("Nobody is remembered")).to_be_visible()
    assert "Wilhelmina" not in page.evaluate("JSON.stringify([localStorage, history.state])")


def test_set_up_offers_a_childs_level_and_an_unnamed_squirrel_stays_one_child(page, host):
    visit(page, "#/new/little-orchard")
    press(page, "Play")
    (child,) = started(page, host)["children"]
    body = {"game": "little-orchard", "seats": [{}], "options": {"path": 10}}
    host.post("/api/tables", json=body | {"children": [child["id"]]})
    visit(page, "#/new/little-orchard")
    expect(page.get_by_role("radio", name="Quite far")).to_be_checked()
    visit(page, "#/new/acorns")
    press(page, "Play")
    assert started(page, host)["children"] == [child]


def test_bots_alone_are_watched_on_purpose_and_never_remembered(page, host):
    page.evaluate("""localStorage['windfall.roles.acorns'] = '["bot","nobody","bot","nobody"]'""")
    visit(page, "#/new/acorns")
    amelia = page.get_by_role("button", name="Play as Amelia")
    expect(amelia).to_have_attribute("aria-pressed", "true")
    page.locator('[name="amelia"][value="bot"]').check()
    press(page, "Play")
    press(page, "Never mind")
    expect(amelia).to_have_attribute("aria-pressed", "true")
    page.locator('[name="amelia"][value="bot"]').check()
    press(page, "Play")
    pass_gate(page)
    page.wait_for_selector(".stage")
    visit(page, "#/new/acorns")
    expect(amelia).to_have_attribute("aria-pressed", "true")


def test_names_and_choices_outlast_the_rules_back_and_a_reload(page):
    visit(page, "#/new/acorns")
    page.get_by_label("Who plays Amelia?").fill("Zoë")
    page.locator('[name="first"][value="jack"]').check()
    page.get_by_label("With Grandpa and friends").check()
    page.get_by_text("More choices").click()
    page.get_by_label("Cards of 1 acorn").fill("7")
    page.locator('a[href="#/rules/acorns"]').click()
    page.wait_for_selector(".rules")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator(".starters .choice")).to_have_text(["Zoë", "Jack"])
        expect(page.locator('[name="first"][value="jack"]')).to_be_checked()
        expect(page.get_by_label("With Grandpa and friends")).to_be_checked()
        expect(page.locator("summary")).to_contain_text("Cards of 1 acorn: 7")


def test_pictures_and_numbers_agree_and_a_bad_number_is_shown_in_plain_words(page, host):
    visit(page, "#/new/little-orchard")
    more, hops = page.locator("summary"), page.get_by_label("Hops to the tree")
    more.click()
    hops.fill("3")
    expect(page.locator('[name="difficulty"]:checked')).to_have_count(0)
    page.get_by_role("radio", name="Quite far").check()
    expect(hops).to_have_value("10")
    page.get_by_label("Raven\u2019s head start").fill("4")
    for typed, reason in (
        ("99", "must be a whole number from"),
        ("3", "“Raven\u2019s head start”"),
    ):
        hops.fill(typed)
        more.click()
        press(page, "Play")
        expect(page.get_by_role("alert")).to_be_in_viewport()
        expect(page.get_by_role("alert")).to_contain_text(reason)
    page.get_by_label("Raven\u2019s head start").fill("3")
    expect(page.get_by_role("alert")).to_contain_text("hops to the tree, which are set to 3")
    assert host.get("/api/children").json() == {"children": []}


@pytest.mark.parametrize("game", ["little-orchard", "acorns", "orchard"])
def test_on_a_tablet_all_of_set_up_shows_above_play(page, game):
    visit(page, f"#/new/{game}")
    for note in page.locator(".note, .choice small").all():
        expect(note).not_to_be_empty(timeout=20_000)
    assert page.locator(".choosing").evaluate("box => box.scrollHeight <= box.clientHeight")


def test_a_garden_has_every_kind_before_any_comes_again(page):
    kinds, pictures = page.evaluate(f"""async () => {{
        const {{ thing }} = await {imported("children/things.js")};
        const things = Array.from({{ length: 126 }}, (_, n) => thing("c0ffee", n));
        return [things.map((each) => each.kind), things.map((each) => each.draw("calm"))];
    }}""")
    assert {len(set(kinds[n : n + 18])) for n in range(0, 126, 18)} == {18}
    assert len(set(pictures[:36])) == 36


def add(host, name, character="amelia"):
    return host.post("/api/children", json={"name": name, "character": character}).json()["id"]


def names(host):
    return [child["name"] for child in host.get("/api/children").json()["children"]]


def test_a_typed_name_seats_its_child_once_and_a_deleted_childs_seat_goes(page, host):
    mia = add(host, "Mia", "oliver")
    host.put(f"/api/children/{mia}", json={"helps": ["tips"]})
    visit(page, "#/new/acorns")
    page.get_by_label("Who plays Amelia?").fill("mia")
    press(page, "Play as Emily")
    expect(page.locator(".own-helps")).to_have_text("Mia has tips.")
    page.get_by_label("Who plays Emily?").fill("Mia")
    press(page, "Play")
    first, second = started(page, host)["children"]
    assert (first["id"], names(host)) == (mia, ["Mia", "Mia 2"])
    host.delete(f"/api/children/{second['id']}")
    press(page, "Back to the games", "link")  # Their game went with them.
    visit(page, "#/new/acorns")
    expect(page.locator(".starters .choice")).to_have_text(["Mia", "Jack"])


def test_set_up_takes_no_poke_while_its_game_opens(page, host):
    held = []
    page.route("**/api/tables*", lambda route: held.append(route))
    visit(page, "#/new/little-orchard")
    emily = page.get_by_role("button", name="Play as Emily").bounding_box()
    with page.expect_request("**/api/tables*"):
        press(page, "Play")
    expect(page.locator(".opening")).to_be_visible()
    page.mouse.click(emily["x"] + 50, emily["y"] + 30)
    expect(page.locator(".starters .choice")).to_have_count(2)
    held[0].continue_()
    assert len(started(page, host)["seats"]) == 2
    raven, stage = piece(page, "raven").bounding_box(), page.locator(".stage").bounding_box()
    assert raven["y"] >= stage["y"]


def test_a_parent_adds_a_child_and_sets_the_level_that_the_garden_starts_and_goes_on(page, host):
    visit(page, "#/children")
    pass_gate(page)
    page.get_by_label("A new child\u2019s name").fill("Jack")
    press(page, "Add a child")
    page.get_by_role("combobox", name="Level in The Little").select_option("usual")
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Jack")
    press(page, "Visit the garden", "link")
    press(page, "Play The Little Orchard")
    table = started(page, host)
    assert table["view"]["options"]["path"] == 6
    expect(page.locator(".name-tag")).to_have_text(["Jack", "Jack 2"])
    page.go_back()
    press(page, "Go on with The Little Orchard", "link")
    assert started(page, host)["id"] == table["id"]


def test_four_childrens_ending_fits_a_phone(device, host):
    page = device("phone", reduced_motion="reduce")
    children = [add(host, name) for name in ("Mia", "Ben", "Maximiliana-Josephine", "Zoë")]
    options = {"ones": 8, "twos": 8, "fives": 4}
    table = Api(host, "acorns", [{}] * 4, options=options, children=children)
    table.finish()
    visit(page, f"#/play/{table.id}")
    expect(page.locator(".name-plate")).to_have_text(names(host))
    expect(page.locator(".to-garden")).to_have_count(4)
    for each in page.locator(".afterwards .button, .tally li").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    assert page.locator(".afterwards .go").evaluate("go => go.scrollWidth <= go.clientWidth")
