"""A quick tour of every screen, in whatever language the page has.

    for screen in Tour(page, host, sit, monkeypatch).leg("rooms"):
        page.screenshot(path=f"{screen}.png")

Controls are found by selector or by their key in the catalogue.
"""

import json
import random

from tests.api import Api, Room, bearer
from tests.app import users
from tests.app.test_leagues import played
from tests.app.users import CARDS
from tests.browser.driver import ENDED, LIVE, imported, piece, play_on, press, visit, waiting
from tests.browser.lobbies import held_tokens
from tests.browser.orchard import ONE_MISTAKE, play_as, short_game_that_counts, skip_searches
from tests.games.orchard.test_leagues import ONE, TWO
from tests.games.orchard.test_leagues import code as result_on
from tests.support import EXAMPLE
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.leagues import league_code, league_of

NAMES = ("Zoë", "Bo", "Io", "Kai")
"""All that the tour types."""
BOTS = {"little-orchard": "child", "acorns": "tips", "orchard": "greedy"}
LEGS = ("home", *BOTS, "children", "deals", "coach", "history", "rooms", "race", "lesson", "school")
SMALL_BOX = {"ones": 6, "twos": 6, "fives": 6}
COMPILING = 120_000
CRAMPED = """() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? ["the page is too wide"] : [];
    for (const each of document.querySelectorAll(".button, .tag")) {
        if (!each.checkVisibility() || each.closest(".scroller")) continue;
        const box = each.getBoundingClientRect();
        const around = each.closest(".panel, .hints, body").getBoundingClientRect();
        if (box.left < around.left - 1 || box.right > around.right + 1)
            faults.push(`${each.textContent} sticks out`);
    }
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); walker.nextNode(); ) {
        const text = walker.currentNode;
        if (!text.parentElement.closest("th, .button")) continue;
        for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) faults.push(`${word} is broken`);
        }
    }
    return faults;
}"""


def words(page, key, **values):
    script = f"async ([key, values]) => (await {imported('base/words.js')}).t(key, values)"
    return page.evaluate(script, [key, values])


def pass_gate(page):
    question, digits = page.inner_text("#gate-question"), range(1, 10)
    names = {digit: words(page, f"number.{digit}") for digit in digits}
    asked = [digit for digit in digits if names[digit] in question]
    pair = next(
        (first, second)
        for first in asked
        for second in asked
        if question == words(page, "gate.ask", first=names[first], second=names[second])
    )
    for digit in pair:
        page.locator(".keypad button").nth(digit - 1).click()


class Tour:
    """Each leg yields a screen's name while that screen is up."""

    def __init__(self, page, host, sit, monkeypatch):
        self.page, self.host, self.sit, self.monkeypatch = page, host, sit, monkeypatch

    def leg(self, name):
        return self.game(name) if name in BOTS else getattr(self, name)()

    def press(self, key, role="button", **values):
        press(self.page, words(self.page, key, **values), role)

    def at(self, screen, ready):
        self.page.wait_for_selector(ready, timeout=COMPILING)
        return screen

    def says(self, screen, key, **values):
        text = words(self.page, key, **values)
        self.page.get_by_text(text).filter(visible=True).first.wait_for(timeout=COMPILING)
        return screen

    def unfolded(self, name):
        for folded in self.page.locator("summary").all():
            folded.click()
        return name

    def go(self, screen, address, ready="h1"):
        visit(self.page, address)
        return self.at(screen, ready)

    def dialog(self, screen, key, **values):
        self.press(key, **values)
        yield self.at(screen, "dialog[open]")
        self.page.keyboard.press("Escape")

    def keep(self, name, value):
        script = "([name, value]) => localStorage['windfall.' + name] = value"
        self.page.evaluate(script, [name, json.dumps(value)])

    def home(self):
        yield self.go("home", "#/", ".doors")
        yield self.go("missing", "#/play/missing", "[role=alert]")

    def game(self, game):
        page, bot, solo = self.page, {"bot": BOTS[game]}, game == "orchard"
        yield self.go(f"{game}-rules", f"#/rules/{game}")
        yield self.go(f"{game}-home" if solo else f"{game}-gathering", f"#/new/{game}")
        yield self.go(f"{game}-setup", f"#/setup/{game}")
        page.locator("summary").click()
        yield f"{game}-choices"
        self.sit(page, game, [{}] if solo else [{}, bot], EXAMPLE if solo else ())
        for stop, taps in enumerate((0, 1, 2), 1):
            play_on(page, taps)
            yield f"{game}-play-{stop}"
        if solo:
            piece(page, "supply-4").click()
            yield self.at("orchard-cards", ".deck-sheet")
            page.keyboard.press("Escape")
        self.press("play.menu")
        if not solo:
            yield self.at(f"{game}-gate", ".gate")
            pass_gate(page)
        yield self.says(f"{game}-menu", "play.kept")
        if solo:
            self.press("rules.title")
            yield self.at("orchard-table-rules", "dialog .rules")
        table = self.sit(page, game, [bot] if solo else [bot, bot])
        yield self.at(f"{game}-ending", ENDED)
        yield self.go(f"{game}-replay", f"#/replay/{table}", "[type=range]")
        yield self.go(f"{game}-debrief", f"#/debrief/{table}")

    def children(self):
        child = self.host.post("/api/children", json={"name": NAMES[0]}).json()["id"]
        game = Api(self.host, "little-orchard", [{}], options={"path": 2}, children=[child])
        luck = random.Random(1)  # Always turning the first card may never end the game.
        while legal := game.look()["legal"]:
            game.send(luck.choice(legal))
        yield self.go("home-with-a-child", "#/", ".doors")
        yield self.go("garden-gifts", f"#/garden/{child}", ".gift")
        self.press("close")
        self.page.click(".jar-button")
        yield self.at("garden-jar", ".ware")
        visit(self.page, "#/children")
        pass_gate(self.page)
        self.page.click(".child summary")
        yield self.at("children", ".child")
        yield from self.dialog("children-delete", "children.remove")

    def deals(self):
        page = self.page
        skip_searches(self.monkeypatch)
        yield self.go("deals", "#/deals", "textarea")
        page.fill("textarea", "15 18 18")
        self.press("deals.open")
        yield self.at("refusal", "[role=alert]:not(:empty)")
        play_as(page, self.host, "")
        users.play_on(self.host, users.begin_today(self.host)["id"])
        yield self.go("calendar", "#/calendar", ".lead:not(:empty)")
        yield self.go("played-today", "#/new/orchard", ".week .picture")
        yield from self.dialog("naming", "share.open")
        play_as(page, self.host, NAMES[1])
        table = self.sit(page, "orchard", [{"name": NAMES[1]}], ONE_MISTAKE, cards=3)
        page.wait_for_selector(ENDED)
        self.press("share.open")
        page.click(".sharing summary")
        yield self.at("share", ".sharing")
        thread = f"{league_code(league_of(NAMES[3], [ONE, TWO]))} {result_on(ONE)} (by {NAMES[0]})"
        played(self.host, NAMES[1], ONE, 9)
        pasted = self.host.post("/api/results", content=f"{thread} {result_on(TWO)}").json()
        yield self.go("scoreboard", f"#/deal/{code_of(ONE)}", ".parting")
        yield self.unfolded(self.go("leagues", "#/leagues", ".games"))
        yield self.unfolded(self.go("league", f"#/league/{pasted['league']}", "td small"))
        visit(page, "#/new/orchard")
        yield from self.dialog("players", "player.playing", name=NAMES[1])
        self.host.delete(f"/api/tables/{table}")
        sheet = f"GAME 1 {CARDS} 36 45"
        season = self.host.post(f"/api/seasons/import?name={NAMES[3]}", content=sheet).json()["id"]
        yield self.unfolded(self.go("seasons", "#/seasons", ".games"))
        yield self.go("season", f"#/season/{season}", "tbody")
        self.press("season.play", number=1)
        waiting(page)
        yield self.at("season-game", ".stakes")
        visit(page, "#/caller")
        self.press("caller.next")
        yield self.at("caller", ".called")
        self.press("caller.companion.start")
        yield self.at("companion", LIVE)

    def coach(self):
        """This leg needs Numba."""
        page = self.page
        self.sit(page, "orchard", [{}], EXAMPLE[:5], cards=5)
        waiting(page)
        self.press("hint.ask")
        yield self.at("hints", ".hint-chips button")
        table = self.sit(page, "orchard", [{}], ONE_MISTAKE, cards=3)
        visit(page, f"#/review/{table}")
        yield self.says("analysis", "review.best")
        page.keyboard.press("End")
        yield self.says("analysis-turn", "review.why")
        page.keyboard.press("Home")
        self.press("learn.start")
        yield self.says("analysis-learning", "learn.reveal")
        yield self.go("solve", "#/solve")
        page.fill("textarea", "15 18 17")
        self.press("solve.go")
        yield self.says("solved", "solve.proved", score=6)
        play_as(page, self.host, NAMES[2])
        short_game_that_counts(self.monkeypatch, self.host, NAMES[2])
        self.host.post(f"/api/statistics/losses?viewer={NAMES[2]}").raise_for_status()
        yield self.go("statistics", "#/statistics", ".costliest")
        yield self.go("puzzles", "#/puzzles", ".puzzle-sets")
        yield self.go("puzzle", "#/puzzle/easy/1", ".puzzle-words button")
        self.press("puzzle.show")
        yield self.says("puzzle-answer", "puzzle.compare")

    def history(self):
        yield self.go("history", "#/history")
        self.page.locator(".fold").evaluate("fold => fold.open = true")
        yield self.at("backups", ".fold[open]")
        backup = self.host.get("/api/backup").content
        file = {"name": NAMES[3], "mimeType": "application/octet-stream", "buffer": backup}
        self.page.get_by_label(words(self.page, "backup.restore")).set_input_files(file)
        yield self.at("restore", ".holdings")

    def room_of(self, game, **options):
        room = Room(self.host, game, 0, options=options)
        room.tokens = [room.join(name) for name in NAMES[:2]]
        return room, f"#/room/{room.id}"

    def rooms(self):
        page, (room, address) = self.page, self.room_of("acorns", **SMALL_BOX)
        yield self.go("room", address, ".members li")
        yield self.go("room-screen", f"{address}/screen", ".member")
        key = json.loads(page.evaluate("localStorage['windfall.host']"))
        self.keep("host", "revoked")
        yield self.go("guest-home", "#/", "input.code")
        yield self.go("guest-room", f"#/join/{room.code}", ".picks")
        self.keep("host", key)
        room.start()[0].finish()
        yield self.go("room-over", address, ".members li")
        yield self.go("room-debriefs", f"#/rounds/{room.id}")
        yield self.go("rooms", "#/rooms")
        yield from self.dialog("pairing", "rooms.pair")
        room.close()
        yield self.go("room-closed", address)

    def race(self):
        room, address = self.room_of("orchard", cards=3)
        tables = room.start()
        yield self.go("race-screen", f"{address}/screen", ".member")
        for table in tables:
            table.finish()
        yield self.at("race-screen-results", ".result .still")
        yield self.go("race-results", address, "li .still")
        yield self.go("race-rounds", f"#/rounds/{room.id}")

    def lesson(self):
        for paper in ("plan", "worksheet"):
            for ages in ("younger", "older"):
                yield self.go(f"lesson-{paper}-{ages}", f"#/lesson/{paper}/{ages}")
        page, host = self.page, self.host
        box = "&".join(f"{name}=4" for name in SMALL_BOX)
        yield self.go("lesson-table", f"#/lesson-table?fair_start=true&{box}", ".table-size")
        self.press("lesson.table.size", count=2)
        lesson = host.post("/api/lessons", json={"name": NAMES[0]}).json()["id"]
        for number in "12":
            page.wait_for_url(f"**/table-round/{number}")
            sitting = json.loads(page.evaluate("localStorage['windfall.lesson.table']"))
            game = sitting["games"][number]
            Api.at(host, game["id"], [*game["tokens"].values()]).finish()
            visit(page, f"#/table-round/{number}")
            yield self.at(f"lesson-table-{number}-ending", f"{ENDED} .code")
            code = {"code": page.inner_text(".code")}
            host.post(f"/api/lessons/{lesson}/codes", json=code).raise_for_status()
            if number == "1":
                self.press("teacher.round", number=2)
        yield self.go("lesson-table-return", "#/table", ".welcome-back")
        yield self.go("lesson-start", "#/lesson", ".kept-lessons")
        for step in ("tables", "rules", "round-2", "talk-2"):
            yield self.go(f"lesson-{step}-step", f"#/lesson/{lesson}/{step}")

    def school(self):
        page, host = self.page, self.host
        opened = host.post("/api/classes", json={"options": SMALL_BOX}).json()
        class_id, url = opened["id"], f"/api/classes/{opened['id']}"
        yield self.go("pupil-joining", f"#/join/{opened['code']}", ".pupil input")
        page.locator(".pupil input").fill(NAMES[0])
        self.press("join.go")
        yield self.at("pupil-waiting", ".table-sign")
        tokens = held_tokens(page, class_id)
        for number, name in enumerate(NAMES[1:3]):
            tokens.append(f"{number:022}")
            host.post(f"{url}/pupils", json={"token": tokens[-1], "name": name}).raise_for_status()
        yield self.go("class", f"#/class/{class_id}", ".table-cards li")
        yield from self.dialog("class-names", "teacher.names")
        yield from self.dialog("class-next-round", "teacher.round.start", number=1)
        host.post(f"{url}/rounds", json={"number": 1, "options": SMALL_BOX}).raise_for_status()
        yield self.says("class-playing", "teacher.report")
        page.locator(".table-cards button").first.click()
        yield self.at("class-pupil-menu", "dialog[open]")
        yield self.go("class-projector", f"#/class/{class_id}/screen", ".class-table li")
        yield from self.dialog("class-leaving-projector", "teacher.dashboard")
        yield self.go("pupil-playing", f"#/pupil/{class_id}", ".bar .table-sign")
        host.put(f"{url}/paused", json={"paused": True})
        yield self.at("pupil-paused", "dialog.paused:modal")
        host.post(f"{url}/talk", json={"round_number": 1})
        yield self.at("pupil-asked", "dialog.paused .pictures")
        host.put(f"{url}/paused", json={"paused": False})
        games = [host.get(f"{url}/pupil", headers=bearer(each)).json()["game"] for each in tokens]
        seats = {game["seat"]: token for game, token in zip(games, tokens, strict=True)}
        Api.at(host, games[0]["id"], seats).finish()
        yield self.at("pupil-question", f"{ENDED} .pictures")
        yield self.go("class-report", f"#/class-report/{class_id}/1", ".totals")
        yield self.go("class-sheets", f"#/class-sheets/{class_id}/1", ".sheet")
        host.delete(url)
        yield self.go("pupil-goodbye", f"#/pupil/{class_id}")
