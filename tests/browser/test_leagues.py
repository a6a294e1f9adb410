from playwright.sync_api import expect

from tests.app import users
from tests.browser.driver import press, visit, waiting
from tests.browser.orchard import skip_searches
from tests.games.orchard.test_leagues import ONE, THREE, TWO, code, score
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.leagues import league_of
from windfall.games.orchard.posts import read_thread


def test_a_league_is_made_shared_filled_played_compared_and_deleted(
    device, host, audit, monkeypatch
):
    solved = skip_searches(monkeypatch)
    page = device("phone", reduced_motion="reduce")
    visit(page, "#/leagues")
    page.get_by_label("The league’s name").fill("<b>Club")  # noqa: RUF001
    page.get_by_role("combobox").select_option("deals")
    page.fill("[name=deals]", f"{code_of(ONE)} {code_of(TWO)}")
    press(page, "Make the league")
    press(page, "Share the league")
    post = page.inner_text(".shared-text")
    assert read_thread(post).league == league_of("<b>Club", [ONE, TWO])
    press(page, "Close")

    others = "\n".join(f"{code(TWO)} (by P{n})" for n in range(11))
    rest = f"{code(ONE)} (by Bo) {code(TWO)} (by Bo) {code(THREE)} (by Bo) {code(TWO, 3)}"
    page.fill("[name=results]", f"{code(ONE)[:-1]}U\n{others}\n{rest}")
    press(page, "Add these results")
    told = page.locator(".panel > .outcome")
    expect(told).to_contain_text("own scoreboards: 1.Line 1: The code")
    expect(page.locator(".league-table tbody tr")).to_have_count(10)
    press(page, "Show all 12")
    expect(page.get_by_role("rowheader", name="2. P9")).to_contain_text("rotten 0, dice 4")
    assert page.locator(".league-table .scroller").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert (solved, "%" in page.inner_text(".league-table")) == ([], False)

    press(page, "Play: Deal 1")
    waiting(page)
    users.play_on(host, page.url.split("/")[-1].split("?")[0])
    visit(page, f"#/league/{post.split()[-1].lower()}.?fbclid=1")
    expect(page.get_by_role("row", name="1. Bo")).to_contain_text(f"{score(ONE) * 2}%")
    expect(page.get_by_role("button", name="Play: Deal 2")).to_be_visible()
    expect(page.locator("tr:has(.own)")).to_contain_text("13. Player")
    audit(page)
    visit(page, f"#/deal/{code_of(ONE)}")
    press(page, "League: <b>Club", "link")
    page.get_by_role("link", name="Deal 1, harvest of").click()
    expect(page.get_by_text("You and Bo parted at turn 1.")).to_be_visible()
    expect(page.locator(".parting svg")).to_have_count(2)
    press(page, "Back", "link")

    page.get_by_text("Rename, correct or delete").click()
    press(page, "Delete this league")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("heading", name="Leagues")).to_be_visible()
    assert len(users.past_games(host)) == 2
    page.go_back()
    expect(page.get_by_role("heading", name=f"Deal {code_of(ONE)}")).to_be_visible()
