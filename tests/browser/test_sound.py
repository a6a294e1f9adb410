"""Speech and effects after real taps. tests/page/sound.test.mjs has the rest."""

from pathlib import Path

from tests.browser.driver import imported, press, waiting

VOICES = [{"name": "Samantha", "lang": "en-US"}]


def as_an_ipad(page):
    page.add_init_script(path=Path(__file__).with_name("ipad.js"))
    page.reload()
    page.wait_for_selector("h1")


def sound(page, call):
    page.evaluate(f"{imported('base/sound.js')}.then((sound) => sound.{call})")


def said(page):
    return [each["text"] for each in page.evaluate("ipad.heard") if each != "effect"]


def test_a_prompt_waits_for_the_voices_and_the_tap_that_unmutes_also_unlocks(page):
    as_an_ipad(page)
    press(page, "The Little Orchard", "heading")
    press(page, "Play")
    waiting(page)
    page.evaluate("voices => ipad.list(voices)", VOICES)
    page.wait_for_function("() => ipad.heard.some((each) => each.text)")
    assert said(page) == [page.inner_text(".caption")]

    sound(page, "setMuted(true)")
    page.reload()
    waiting(page)
    page.evaluate("voices => ipad.list(voices)", VOICES)
    press(page, "Turn the sound on")
    sound(page, "speak('Hi')")
    assert "Hi" in said(page)
    sound(page, "play('chime')")
    page.wait_for_function("() => ipad.heard.includes('effect')")
