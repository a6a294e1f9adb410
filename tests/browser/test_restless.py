"""A seeded player double-taps, mashes, undoes, goes Back and reloads through each game."""

import random
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.driver import ENDED, LIVE, NUMBERS, next_target, table_in
from tests.browser.finger import Finger, named

SAY_AGAIN = "Say it again"
GAMES = {
    "little-orchard": ([{}, {"bot": "child"}], {"path": 6}, SAY_AGAIN),
    "orchard": ([{}], {"cards": 5}, "Hint (marks the game as assisted)"),
    "acorns": ([{}, {}, {"bot": "tips"}], {"ones": 7, "twos": 7, "fives": 7}, SAY_AGAIN),
}
# Counts the calls under way, and notes every seat whose hand is face up, however briefly.
WATCH = """
window.calls = 0;
const realFetch = fetch;
window.fetch = async (...request) => {
  calls++;
  try {
    const response = await realFetch(...request);
    await response.clone().arrayBuffer();
    return response;
  } finally {
    setTimeout(() => calls--, 30);
  }
};
window.faceUp = () => [...document.querySelectorAll(".acorns [data-piece^=hand-]")]
  .filter((card) => /^\\d acorn/.test(card.ariaLabel))
  .map((card) => Number(card.dataset.piece.split("-")[1]));
window.seen = new Set();
new MutationObserver(() => faceUp().forEach((seat) => seen.add(seat)))
  .observe(document, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
"""
SETTLED = f"""() => !calls && !document.querySelector("main > [inert]")
    && document.querySelector("{LIVE}, {ENDED}")"""


class Player:
    def __init__(self, page, host, game, seed):
        self.page, self.host, self.game = page, host, game
        self.random = random.Random(seed)
        self.finger = Finger(page, "touch")
        self.writes, self.refusals, self.hands = [], [], set()
        page.on("request", self.note_write)
        page.on("response", lambda answer: answer.status >= 400 and self.refusals.append(answer))

    def note_write(self, call):
        # Warming the coach and noting an ending come with no tap, and are safe to repeat.
        if call.method == "POST" and not re.search(r"/(coach|ending)\?", call.url):
            self.writes.append(call.url)

    def table(self):
        return table_in(self.page, self.host)

    def double_tap(self, target):
        self.finger.tap(target, times=2, gap=self.random.choice((0.06, 0.1, 0.3)))

    def tap(self):
        self.finger.tap(next_target(self.page))

    def tap_twice(self):
        self.double_tap(next_target(self.page))

    def hold_enter(self):
        next_target(self.page).focus()
        self.finger.enter(times=3, gap=0.06, held=self.random.random() < 0.5)

    def drum(self):
        self.finger.tap(next_target(self.page), times=5, gap=0.06)

    def mash(self):
        box = self.page.locator(".stage").bounding_box()
        for _ in range(3):
            x, y = (self.random.uniform(0.05, 0.95) * box[side] for side in ("width", "height"))
            self.finger.tap_at(box["x"] + x, box["y"] + y, times=2, gap=0.06)

    def pass_gate(self):
        for word in self.page.inner_text("#gate-question").replace(",", "").strip(".").split():
            if word in NUMBERS:
                self.finger.tap(named(self.page, str(NUMBERS.index(word) + 1)), 2, 0.06)

    def undo(self):
        before = self.table()
        if not before["can_undo"]:
            return
        if self.game != "orchard":
            self.double_tap(named(self.page, "Menu"))
            self.pass_gate()
        with self.page.expect_response("**/undo*"):
            self.double_tap(named(self.page.locator("dialog, .bar").last, "Undo"))
        self.page.wait_for_function(SETTLED)
        assert self.table()["marks"]["undos"] == before["marks"]["undos"] + 1

    def go_back(self):
        gated = self.game != "orchard" and not self.table()["over"]
        self.page.go_back()
        if gated:
            self.pass_gate()
        self.page.wait_for_selector(".door")
        self.page.go_forward()

    def reload(self):
        self.page.reload()

    def do(self, action):
        """Do one thing, and check all that should hold afterwards."""
        before = self.table()
        self.writes.clear()
        self.page.evaluate("seen.clear()")
        action()
        self.page.wait_for_function(SETTLED)
        after = self.table()
        assert (self.refusals, self.page.problems) == ([], [])
        expect(self.page.get_by_role("alert")).to_have_count(0)
        # Spread over the table or kept up, taps may well make several moves.
        if action not in (self.mash, self.drum):
            assert len(self.writes) <= 1
        self.check_hands(action, before, after)
        self.check_controls(after)
        return after

    def check_hands(self, action, before, after):
        seen, face_up = map(set, self.page.evaluate("[[...seen], faceUp()]"))
        self.hands |= seen
        assert face_up <= {after["mover"]}
        # Only a stray tap that finds the next player's own button may open their hand.
        assert seen <= {before["mover"], after["mover"] if action == self.mash else None}
        if action in (self.go_back, self.reload):
            assert not face_up

    def check_controls(self, table):
        over = table["over"]
        labels = self.page.locator(".bar button:visible").all_text_contents()
        wanted = ["Menu", "Turn the sound off", *["Undo"] * (self.game == "orchard")]
        again = "Play a whole game" if self.game == "orchard" else "Play again"
        wanted += ["See the result", again] if over else [GAMES[self.game][2]]
        assert Counter(labels) == Counter(wanted)
        assert self.page.get_by_role("dialog").count() == over
        if self.game == "orchard" and not over:
            assert named(self.page, "Undo").is_enabled() == table["can_undo"]

    def fidget(self, fidgets):
        """Each comes once, in any order, and after an ordinary move."""
        for fidget in self.random.sample(fidgets, len(fidgets)):
            for action in (self.tap, fidget):
                if self.do(action)["over"]:
                    return

    def undo_from_the_ending(self):
        self.double_tap(named(self.page, "See the table"))
        self.double_tap(named(self.page, "See the result"))
        self.page.wait_for_selector(ENDED)
        self.double_tap(named(self.page, "See the table"))
        self.undo()

    def play_again(self):
        # If the feed tells of the rematch first, the page moves on and never reads the answer.
        with self.page.expect_request("**/rematch*"):
            self.double_tap(self.page.locator(".afterwards .go"))
        expect(self.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_a_restless_player_breaks_nothing(device, host, sit, finish, game):
    page = device(restless=True, reduced_motion="reduce")
    page.add_init_script(WATCH)
    page.reload()
    seats, options, _ = GAMES[game]
    first = sit(page, game, seats, **options)
    page.wait_for_function(SETTLED)
    me = Player(page, host, game, seed=1)
    me.do(me.tap_twice)
    me.fidget([me.hold_enter, me.drum, me.mash, me.undo, me.go_back, me.reload])
    while game == "acorns" and me.hands != {0, 1}:
        assert not me.do(me.tap)["over"]
    finish(first)
    assert me.do(me.reload)["over"]
    assert not me.do(me.undo_from_the_ending)["over"]
    me.do(me.drum)
    while not me.table()["over"]:
        me.do(me.tap_twice)
    assert me.do(me.play_again)["id"] != first
    page.go_back()
    if game != "orchard":
        me.pass_gate()
    page.wait_for_selector(ENDED)
    me.check_controls(me.table())
