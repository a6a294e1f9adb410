"""The parts of the page that know no game."""

from playwright.sync_api import expect

from tests.browser.driver import press, set_up, visit, waiting
from tests.browser.orchard import play_as


def test_nine_seats_are_told_apart_and_repainting_keeps_only_the_shared_strokes(page):
    portraits, keys = page.evaluate("""async () => {
        const { portrait, nameOf } = await import("./table/players.js");
        const { lineChart } = await import("./base/chart.js");
        const seats = Array.from({ length: 9 }, () => ({ name: "", bot: "", character: "" }));
        const series = seats.map((_, n) => ({ name: nameOf(seats, n), values: [0, n] }));
        const chart = lineChart("", series, { across: "Turn", up: "Acorns" });
        const keys = [...chart.querySelectorAll(".legend .picture > svg")];
        return [seats.map((_, n) => portrait(seats, n)), keys.map((key) => key.innerHTML)];
    }""")
    assert [drawing[:4] for drawing in portraits] == ["<svg"] * 9
    assert len(set(keys)) == 9

    pairs, wrong = page.evaluate("""async () => {
        const { repaint } = await import("./base/repaint.js");
        const { cardPicture, jar } = await import("./games/acorns/art.js");
        const { flowerCard, turnedCard } = await import("./games/little-orchard/art.js");
        const pictures = [
            ...["?", "1", "2", "5", "grandpa", "bear", "monkey"].map((card) => cardPicture(card)),
            ...["cherry", "raven", "sleeper"].map((back) => turnedCard("red", back)),
            flowerCard("red"), jar(0), jar(17), "",
            '<svg x="1" y="2"></svg>', '<svg y="2" x="3"></svg>',
        ];
        const pairs = pictures.flatMap((before) => pictures.map((after) => [before, after]));
        const [used, fresh] = [document.createElement("div"), document.createElement("div")];
        const wrong = pairs.filter(([before, after]) => {
            repaint(used, before);
            repaint(used, after);
            fresh.innerHTML = after;
            return used.innerHTML !== fresh.innerHTML;
        });
        return [pairs.length, wrong];
    }""")
    assert (pairs, wrong) == (256, [])

    kept = page.evaluate("""async () => {
        const { repaint } = await import("./base/repaint.js");
        const strokes = (...lengths) => lengths.map((n) => `<path d="M0 0h${n}"/>`).join("");
        const frame = document.createElement("div");
        repaint(frame, `<svg>${strokes(1, 2, 3, 4, 5)}</svg>`);
        const before = [...frame.querySelectorAll("path")];
        repaint(frame, `<svg>${strokes(1, 8, 9, 2, 3, 5, 7)}</svg>`);
        return [...frame.querySelectorAll("path")].map((stroke) => before.indexOf(stroke));
    }""")
    assert kept == [0, -1, -1, 1, 2, 4, -1]


def test_set_up_takes_its_ranges_from_the_application(page, host):
    games = host.get("/api/games").json()
    games["little-orchard"]["ranges"]["path"] = {"least": 4, "most": 33}
    games["little-orchard"]["seats"] = {"least": 1, "most": 2}
    page.route("**/api/games?*", lambda route: route.fulfill(json=games))
    page.reload()
    page.wait_for_selector("h1")
    set_up(page, "little-orchard")
    expect(page.get_by_label("Hops to the tree (4 to 33)")).to_have_attribute("max", "33")
    page.get_by_label("Who plays Emily?").select_option("new")
    page.get_by_label("Who plays Jack?").select_option("nobody")
    expect(page.locator(".starters .choice")).to_have_text(["Amelia", "Emily"])


def test_the_application_is_always_told_who_is_looking(page, host):
    asked, greetings = [], []
    player = play_as(page, host, "Al & Jo")
    page.reload()  # The open screen hears of the new player, and may still ask as the old one.
    page.wait_for_selector("h1")
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: socket.on("framesent", lambda sent: greetings.append(sent)))
    visit(page, "#/new/orchard")
    with page.expect_websocket() as opened:
        press(page, "Play")
    waiting(page)
    if not greetings:
        opened.value.wait_for_event("framesent")
    calls = [url for url in asked if "/api/" in url]
    assert calls
    assert [url for url in calls if f"viewer={player}" not in url] == []
    assert f'"viewer":"{player}"' in greetings[0]


def test_a_wrong_address_and_a_general_refusal_are_explained(page):
    visit(page, "#/constructor")
    expect(page.locator(".door")).to_have_count(3)
    visit(page, "#/deal/%E0%A4%A")
    expect(page.get_by_role("alert")).to_contain_text("This address is garbled")

    visit(page, "#/history")
    game = b'{"format": "windfall-record", "version": 1, "game": "orchard", "steps": ["stop"]}'
    file = {"name": "edited.json", "mimeType": "application/json", "buffer": game}
    page.get_by_label("Import a game").set_input_files(file)
    expect(page.get_by_role("alert")).to_have_text("Step 1, “stop”, is not legal.")
    english = page.locator("dialog [lang=en]")
    expect(english).to_be_hidden()
    page.get_by_text("Details, in English").click()
    expect(english).to_be_visible()
    expect(english).to_contain_text("step 1, 'stop', is not legal: ")
