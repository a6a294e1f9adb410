"""What a released site left in a browser opens whole."""

from playwright.sync_api import expect

from tests.browser.driver import imported, press, visit
from tests.released.site_storage import load_site_storage
from tests.support import DATA


def test_a_profile_keeps_its_statistics_and_puzzles_and_a_child_her_garden(device, host):
    page = device(link=f"{host.link}a-page-that-is-not-the-site")
    load_site_storage(page, DATA / "released-eb9b8ac")
    page.goto(host.link)
    press(page, "Mia\u2019s garden", "link")
    expect(page.locator(".grown")).to_have_count(1)
    visit(page, "#/statistics")
    expect(page.get_by_text("Best score")).to_contain_text("12")
    visit(page, "#/puzzles")
    easy = page.locator(".puzzle-sets .panel").first
    expect(easy).to_contain_text("Solved: 2 of 40. At the first try: 2.")
    for name, first_tries in (("ben", 0), ("Player", 1)):
        press(page, "Back", "link")
        page.locator(".whose").click()
        press(page, f"Switch to {name}")
        expect(page.locator(".whose")).to_have_text(name)
        page.get_by_role("link", name="Puzzles").click()
        expect(easy).to_contain_text(f"Solved: 1 of 40. At the first try: {first_tries}.")
    page.evaluate(f"""async () => {{
        const {{ call }} = await {imported("base/backend.js")};
        const [{{ id }}] = (await call("list_children", {{}})).children;
        await call("delete_safety_copies", await call("list_safety_copies", {{ about: id }}));
        await new Promise((resolve) => {{ indexedDB.open("windfall").onupgradeneeded = resolve; }});
    }}""")  # The storage that every copy shared is made anew, so it had gone.
    assert page.evaluate("localStorage['windfall.name']") is None
