"""Taps and keys with exact timing, for a page that guards against double taps."""

import time

from tests.browser.driver import tools

REST = 1
LONGEST_WAIT = 0.15
"""Seconds between taps, for the page to change in. The rest of a gap is only on their clock."""


def named(page, name, role="button"):
    return page.get_by_role(role, name=name, exact=True).first


class Finger:
    """Each event carries its own time, so a busy machine cannot turn a double tap into two taps."""

    def __init__(self, page, kind="mouse"):
        self.page, self.kind = page, kind
        self.browser = tools(page)
        if kind == "touch":
            self.browser.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.clock = time.time()
        self.down = 0

    def tap(self, target, times=1, gap=0.15):
        """The later taps fall on the same spot, whatever is there by then."""
        target.hover()
        box = target.bounding_box()
        self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, times, gap)

    def tap_at(self, x, y, times=1, gap=0.15):
        for _ in self._beats(times, gap):
            if self.kind == "touch":
                self._send("Touch", type="touchStart", touchPoints=[{"x": x, "y": y}])
                self._send("Touch", type="touchEnd", touchPoints=[])
            else:
                for half in ("mousePressed", "mouseReleased"):
                    self._send("Mouse", type=half, x=x, y=y, button="left", clickCount=1)

    def touch(self, *points):
        """Put fingers down, or move those that are down. With no points, lift them all."""
        kind = "End" if not points else "Move" if len(points) == self.down else "Start"
        self.down, self.clock = len(points), self.clock + (REST if kind == "Start" else 0.05)
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._send("Touch", type=f"touch{kind}", touchPoints=fingers)

    def key(self, key, code):
        """A key of any layout: what it types, and its place."""
        for half in ("keyDown", "keyUp"):
            self._send("Key", type=half, key=key, code=code)

    def enter(self, times=1, gap=0.15, held=False):
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
        for beat in self._beats(times, gap):
            self._send("Key", type="keyDown", text="\r", autoRepeat=held and beat > 0, **key)
            if not held or beat == times - 1:
                self._send("Key", type="keyUp", **key)

    def _beats(self, times, gap):
        self.clock = max(self.clock + REST, time.time())
        for beat in range(times):
            if beat:
                self.page.wait_for_timeout(min(gap, LONGEST_WAIT) * 1000)
                self.clock += gap
            yield beat

    def _send(self, device, **event):
        self.browser.send(f"Input.dispatch{device}Event", event | {"timestamp": self.clock})
