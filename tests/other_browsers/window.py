"""Playing the page through WebDriver, whose clicks are real input."""

import time

from tests.browser.driver import BEGIN, ENDED, EVERY_TAP_COUNTS, LIVE, SIZES, UNHEARD

PATIENCE = 60

# The page shows any error of its own in a dialog.
NEXT_TARGET = f"""
    const find = (selector) => [...document.querySelectorAll(selector)].pop();
    if (find("dialog [role=alert]")) throw new Error(find("dialog [role=alert]").textContent);
    if (find("{ENDED}")) return true;
    return find("{LIVE}[data-piece=confirm]") ?? find("{LIVE}[data-piece=seek]") ?? find("{LIVE}");
"""


class Window:
    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        if hasattr(self.driver, "instance"):  # Marionette otherwise runs it in a sandbox.
            return self.driver.execute_script(script, arguments, sandbox=None)
        return self.driver.execute_script(script, *arguments)

    def until(self, script, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not (answer := self.run(script, *arguments)):
            assert time.monotonic() < deadline, (script, arguments, self.text("body"))
            time.sleep(0.02)
        return answer

    def find(self, selector):
        return self.until("return document.querySelector(arguments[0])", selector)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0]).innerText", selector)

    def click(self, selector):
        self.find(selector).click()

    def resize(self, size):
        width, height = SIZES[size]
        self.driver.set_window_rect(x=0, y=0, width=width, height=height + 100)
        self.until("return innerWidth == arguments[0]", width)
        frame = height + 100 - self.run("return innerHeight")
        self.driver.set_window_rect(x=0, y=0, width=width, height=height + frame)
        self.until("return innerHeight == arguments[0]", height)

    def open(self, link):
        self.driver.get("about:blank")
        self.driver.get(link)
        self.find("h1")
        self.run("localStorage['windfall.pace'] = 0.01")
        self.run(EVERY_TAP_COUNTS)
        self.run(UNHEARD)

    def begin(self, game):
        self.click(f'.door a[href="#/new/{game}"]')
        self.click(BEGIN)

    def play_on(self, taps=2000):
        """Tap as a simple player would. True once the game is over."""
        for _ in range(taps):
            target = self.until(NEXT_TARGET)
            if target is True:
                return True
            target.click()
        return self.until(NEXT_TARGET) is True
