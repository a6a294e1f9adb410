"""Devices that are wiped and used again: with its scripts cached, a page opens in half the time."""

from urllib.parse import urljoin

from playwright.sync_api import Page

from tests.browser.driver import load, open_page, prepare, viewport

MEDIA = {"color_scheme", "forced_colors", "reduced_motion"}
"""With `pace` and `restless`, the options that a tab can take. Any other needs a new device."""


class Devices:
    def __init__(self, browser, **settings):
        self.browser, self.settings, self.spare = browser, settings, []

    def open(self, link, size, **options):
        """A page on a device where nothing is stored."""
        if options.keys() - MEDIA - {"pace", "restless"}:
            return open_page(self.browser, link, size, **self.settings | options)
        device = self.spare.pop() if self.spare else _Device(self.browser, link, self.settings)
        return device.open(link, size, **options)

    def put_away(self, page):
        if isinstance(page, _Tab) and not page.device.altered:
            page.device.wipe()
            self.spare.append(page.device)
        else:
            page.context.close()


class _Device:
    def __init__(self, browser, link, settings):
        self.context, self.altered, self.origins = browser.new_context(**settings), False, set()
        self.keeper = self.context.new_page()  # Its process holds the compiled scripts.
        self.keeper.goto(urljoin(link, "/icon.svg"))
        self.tools = self.context.new_cdp_session(self.keeper)
        prepare(self.context)

    def open(self, link, size, pace=None, restless=False, **media):
        page = self.context.new_page()
        page.__class__, page.device = _Tab, self
        page.on("framenavigated", lambda frame: self.origins.add(urljoin(frame.url, "/")))
        page.set_viewport_size(viewport(size))
        page.emulate_media(**media)
        if pace is not None:
            page.add_init_script(f"localStorage['windfall.pace'] = {pace}")
        if restless:
            page.add_init_script("localStorage['windfall.doubleTap'] = 350")
        return load(page, link)

    def wipe(self):
        for page in self.context.pages[1:]:
            page.close()
        while self.origins:
            everything = {"origin": self.origins.pop(), "storageTypes": "local_storage,indexeddb"}
            self.tools.send("Storage.clearDataForOrigin", everything)


class _Tab(Page):
    """What a test does through these two outlasts the tab, so its device is not used again."""

    @property
    def context(self):
        self.device.altered = True
        return super().context

    @property
    def clock(self):
        self.device.altered = True
        return super().clock
