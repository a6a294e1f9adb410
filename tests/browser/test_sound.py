"""Speech and effects after real taps. tests/page/sound.test.mjs has the rest."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import imported, pass_gate, press, waiting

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
    press(page, "Play as Amelia")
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


def test_the_parent_is_told_once_of_no_voice_and_the_menu_turns_the_music_on(page, sit):
    page.evaluate("""() => {
        localStorage["windfall.voiceless"] = "[]";
        speechSynthesis.getVoices = () => [];
        window.notices = [];
        new MutationObserver(([{ addedNodes: [node] }]) => node && notices.push(node.textContent))
            .observe(document.body, { childList: true });
        OscillatorNode.prototype.stop = function () { window.wave = this.type; };
    }""")
    for _ in range(2):
        sit(page, "acorns", [{}, {}])
        waiting(page)
        page.wait_for_function("() => notices.length")
    press(page, "Menu")
    pass_gate(page)
    expect(page.get_by_label("Music")).not_to_be_checked()
    page.get_by_label("Music").check()
    page.wait_for_function("() => window.wave === 'custom'")
    (notice,) = page.evaluate("notices")
    assert "no English voice" in notice
