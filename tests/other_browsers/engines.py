"""Debian's WebKit and Firefox, which Playwright cannot drive. Each gives a WebDriver client."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium import webdriver

SCREEN = "1600x1200x24"
OFF = (
    "app.normandy.enabled",
    "app.update.auto",
    "browser.newtabpage.enabled",
    "browser.safebrowsing.blockedURIs.enabled",
    "browser.safebrowsing.downloads.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "browser.search.update",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "dom.push.connection.enabled",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "toolkit.telemetry.enabled",
)
QUIET = dict.fromkeys(OFF, False) | {
    "app.update.disabledForTesting": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Tests name loopback by its number, so whatever is missed above finds no host.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


def installed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed: `make other-browsers` installs it"
    return found


@contextmanager
def x_display():
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", SCREEN]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with x_display() as display:
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "HOME": str(folder)}
        service = webdriver.WebKitGTKService(
            installed("WebKitWebDriver"),
            env=os.environ | settings,
            log_output=str(folder / "webkit.log"),
        )
        with webdriver.WebKitGTK(options, service) as driver:
            driver.display = display
            yield driver


@contextmanager
def firefox(folder):
    driver = Marionette(
        bin=installed("firefox-esr", "firefox"),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=QUIET | {"gfx.webrender.all": False, "ui.prefersReducedMotion": 1},
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.get = driver.navigate  # WebDriver's name for it.
        yield driver
    finally:
        driver.instance.close(clean=True)
        driver.instance = None  # Or it is closed again as Python exits, noisily.


ENGINES = {"webkit": webkit, "firefox": firefox}
