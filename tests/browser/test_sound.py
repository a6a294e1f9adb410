"""Speech and effects, against a stand-in for an iPad."""

from pathlib import Path

import pytest

from tests.browser.driver import press, waiting

NOVELTIES = [
    {"name": name, "lang": "en-US"} for name in ("Albert", "Bad News", "Bubbles", "Zarvox")
] + [
    {"name": "Eddy (English (UK))", "lang": "en-GB"},
    {"name": "Glocken", "voiceURI": "com.apple.speech.synthesis.voice.Bells", "lang": "en-US"},
    {"name": "Oma", "voiceURI": "com.apple.eloquence.en-GB.Grandma", "lang": "en-GB"},
]
VOICES = [
    *NOVELTIES,
    {"name": "Anna", "lang": "de-DE"},
    {"name": "Remote", "lang": "en-IE", "localService": False},
    {"name": "Karen", "lang": "en-AU"},
    {"name": "Daniel", "lang": "en_GB"},
    {"name": "Samantha", "lang": "en-US"},
]


@pytest.fixture
def ipad(device):
    def ipad(locale="en-US"):
        page = device(has_touch=True, reduced_motion="reduce", locale=locale)
        page.add_init_script(path=Path(__file__).with_name("ipad.js"))
        page.reload()
        page.wait_for_selector("h1")
        sound(page, "hush()")
        return page

    return ipad


def sound(page, call):
    page.evaluate(f"import('./base/sound.js').then((sound) => sound.{call})")


def list_voices(page, voices=VOICES):
    page.evaluate("voices => ipad.list(voices)", voices)


def said(page):
    return [each["text"] for each in page.evaluate("ipad.heard") if each != "effect"]


def chimes(page):
    page.evaluate("ipad.heard = []")
    sound(page, "play('chime')")
    page.evaluate("import('./base/motion.js').then(({afterFrame}) => new Promise(afterFrame))")
    return "effect" in page.evaluate("ipad.heard")


def test_a_prompt_is_spoken_though_the_voices_are_listed_after_the_last_tap(ipad):
    page = ipad()
    press(page, "The Little Orchard", "heading")
    press(page, "Play")
    waiting(page)
    list_voices(page)
    page.wait_for_function("() => ipad.heard.some((each) => each.text)")
    assert said(page) == [page.inner_text(".caption")]


def test_a_prompt_that_is_out_of_date_is_not_spoken_when_the_voices_come(ipad):
    page = ipad()
    page.tap("h1")
    sound(page, "speak('Roll')")
    sound(page, "hush()")
    list_voices(page)
    assert said(page) == []


def test_speech_is_unlocked_again_until_it_really_is(ipad):
    page = ipad()
    list_voices(page)
    page.keyboard.press("a")  # Which the stand-in does not count as a gesture.
    sound(page, "speak('One')")
    page.tap("h1")
    sound(page, "speak('Two')")
    assert said(page) == ["Two"]


@pytest.mark.parametrize(
    ("locale", "voice"), [("en-US", "Samantha"), ("en-GB", "Daniel"), ("en-IE", "Karen")]
)
def test_the_voice_is_a_plain_local_one_of_the_browsers_region(ipad, locale, voice):
    page = ipad(locale)
    list_voices(page)
    page.tap("h1")
    sound(page, "speak('Hi')")
    assert page.evaluate("ipad.heard") == [{"text": "Hi", "voice": voice}]


def test_effects_play_with_the_silent_switch_on_and_the_mute_gives_the_audio_back(ipad):
    page = ipad()
    page.tap("h1")
    assert chimes(page)
    sound(page, "setMuted(true)")
    assert not chimes(page)
    assert page.evaluate("navigator.audioSession.type") == "auto"


def test_the_tap_that_unmutes_also_unlocks(ipad, sit):
    page = ipad()
    sound(page, "setMuted(true)")
    sit(page, "little-orchard", [{}])
    waiting(page)
    list_voices(page)
    page.get_by_role("button", name="sound").tap()
    sound(page, "speak('Hi')")
    assert "Hi" in said(page)
    assert chimes(page)


@pytest.mark.parametrize("state", ["interrupted", "suspended", "closed"])
def test_effects_come_back_with_the_next_tap_after_an_interruption(ipad, state):
    page = ipad()
    page.tap("h1")
    page.evaluate("state => { ipad.contexts[0].shown = state }", state)
    assert not chimes(page)
    page.tap("h1")
    assert chimes(page)


def test_sound_comes_back_with_the_page(ipad):
    page = ipad()
    list_voices(page)
    page.tap("h1")
    sound(page, "speak('One')")
    page.evaluate("Object.assign(ipad, {locked: true}).contexts[0].shown = 'interrupted'")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert chimes(page)
    page.tap("h1")
    sound(page, "speak('Two')")
    assert said(page) == ["Two"]
