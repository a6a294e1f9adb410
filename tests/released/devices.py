"""Uses a release's own page, and notes what it leaves in the browser."""

import json

from playwright.sync_api import expect

from tests.browser.driver import open_page, play_on, press, visit, waiting
from tests.browser.orchard import lay
from tests.released.site_storage import read_blocks
from windfall.app.orchard.puzzle_list import listed

SLOW = 200_000
SET_BY_THE_DRIVER = ("windfall.pace", "windfall.doubleTap", "windfall.music", "windfall.voiceless")


def local_storage(page):
    stored = page.evaluate("({ ...localStorage })")
    return {key: stored[key] for key in sorted(stored) if key not in SET_BY_THE_DRIVER}


def play_as(page, name):
    visit(page, "#/puzzles")
    page.get_by_label("Playing as").fill(name)


def try_puzzle(page, address, *tries):
    """Each try is the puzzle's `answer` or its `other` step. With none, the answer is shown."""
    verdict = page.locator(".puzzle-words [role=status]")
    for step in tries:
        visit(page, f"#/puzzle/{address}")
        level, number = address.split("/")
        puzzle = listed()[level][int(number) - 1]
        lay(page, puzzle.steps, getattr(puzzle, step))
        expect(verdict).to_contain_text("Yes, that is" if step == "answer" else "Try again")
    if not tries:
        visit(page, f"#/puzzle/{address}")
        press(page, "Show the answer")
        expect(verdict).to_contain_text("This is the best move.")


def try_puzzles(page):
    """It ends with Ada as the profile."""
    play_as(page, "")
    try_puzzle(page, "easy/3", "answer")
    play_as(page, "Ben")
    try_puzzle(page, "easy/1", "other", "answer")
    try_puzzle(page, "easy/2")
    play_as(page, "Ada")
    try_puzzle(page, "easy/1", "answer")
    try_puzzle(page, "easy/2", "answer")
    try_puzzle(page, "easy/3", "other")


def use_as_host(browser, link, mistake):
    """What a host's browser holds after puzzles, and two set-ups that were never played."""
    page = open_page(browser, link, reduced_motion="reduce")
    page.set_default_timeout(SLOW)
    try_puzzles(page)
    try_puzzle(page, "mine/{}/{}".format(*mistake))
    visit(page, "#/new/little-orchard")
    press(page, "Play as Jack")
    page.get_by_text("More choices").click()
    page.get_by_label("Hops to the tree").fill("9")
    visit(page, "#/new/acorns")
    press(page, "Play as Oliver")
    page.locator(".place").last.locator(".who select").select_option("guest")
    page.get_by_label("Who plays Oliver?").fill("Gran")
    return local_storage(page)


def use_site(browser, link):
    """Its `localStorage` and its blocks, after a child's game, Ada's game and some puzzles."""
    page = open_page(browser, link, reduced_motion="reduce", service_workers="block")
    page.set_default_timeout(SLOW)
    visit(page, "#/new/little-orchard")
    press(page, "Play as Amelia")
    page.get_by_label("Who plays Amelia?").fill("Mia")
    page.get_by_text("More choices").click()
    page.get_by_label("Hops to the tree").fill("3")
    press(page, "Play")
    assert play_on(page)
    visit(page, "#/new/orchard")
    page.get_by_label("Your name").fill("Ada")
    press(page, "Play")
    assert play_on(page)
    visit(page, "#/new/acorns")
    press(page, "Play")
    assert waiting(page)
    try_puzzles(page)
    return local_storage(page), read_blocks(page)


class Devices:
    """The browsers that visit a server. `stored` has each one's `localStorage`."""

    def __init__(self, browser, url):
        self.browser, self.url, self.stored = browser, url, {}

    def arrive(self, code):
        page = open_page(self.browser, f"{self.url}/", reduced_motion="reduce")
        page.locator("input.code").fill(code)
        page.keyboard.press("Enter")
        return page

    def leave(self, page, device, key):
        """Returns the tokens that it holds to its room or class."""
        stored = self.stored[device] = local_storage(page)
        page.context.close()
        return json.loads(stored[f"{key}.{json.loads(stored[key])}"])

    def join_room(self, code, name):
        """Returns the guest's token."""
        page = self.arrive(code)
        page.get_by_label("Your name").fill(name)
        press(page, "Emily")
        expect(page.get_by_text("on this device", exact=True)).to_have_count(1)
        held = self.leave(page, "guest", "windfall.room")
        (token,) = {token for key, token in held.items() if len(key) == 16}
        return token

    def join_class(self, code, name):
        """Returns the pupil's token."""
        page = self.arrive(code)
        page.get_by_label("Your name").fill(name)
        with page.expect_response(lambda answer: "/pupils" in answer.url):
            press(page, "Join")
        return self.leave(page, "pupil", "windfall.class")["own"]
