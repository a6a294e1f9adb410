"""Which language and voice a device uses, and how values are written in it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import imported, pass_gate, press, use_language, visit, waiting
from windfall.server.words import catalogue

DE, FR, AR = map(catalogue, ("de", "fr", "ar"))
VOICES = [
    {"name": name, "voiceURI": name.lower(), "lang": lang, "localService": name != "Remote"}
    for name, lang in [("Anna", "de-DE"), ("Petra", "de_AT"), ("Remote", "fr-FR"), ("Sam", "en-US")]
]


def run(page, module, expression):
    return page.evaluate(
        f"async () => {{ const m = await {imported(module)}; return {expression} }}"
    )


def is_in(page, language, direction="ltr"):
    expect(
        page.locator(f"html[lang={language}][dir={direction}] main > :not([inert]) h1")
    ).to_be_attached()


def test_the_browser_picks_the_language_until_the_picker_does(device, sit, audit):
    page = device("phone", locale="de-AT", reduced_motion="reduce")
    is_in(page, "de")
    expect(page.get_by_role("button", name=DE["language.title"])).to_be_in_viewport(ratio=1)
    press(page, DE["language.title"])
    expect(page.locator(".languages .button")).to_have_count(6)
    audit(page)
    press(page, "العربية")
    is_in(page, "ar", "rtl")
    page.reload()
    expect(page.get_by_text(AR["home.credit"])).to_be_visible()

    sit(page, "orchard", [{}])
    waiting(page)
    table = page.url
    press(page, AR["play.menu"])
    press(page, "العربية")
    press(page, "Français")
    expect(page.get_by_role("button", name=FR["play.menu"], exact=True)).to_be_visible()
    assert waiting(page)
    assert page.url == table

    visit(page, "#/join")
    press(page, FR["language.title"])
    page.route("**/api/words", lambda route: route.abort())
    press(page, "Deutsch")
    expect(page.get_by_role("alert")).to_be_visible()
    assert page.evaluate("localStorage['windfall.language']") == '"fr"'
    page.unroute("**/api/words")

    page.evaluate("localStorage['windfall.language'] = '\"tlh\"'")
    page.reload()
    is_in(page, "de")
    is_in(device(locale="ja"), "en")


def test_a_new_language_keeps_what_is_typed_and_reaches_other_tabs_and_the_gate(page, sit):
    tab = page.context.new_page()
    tab.goto(page.url)
    is_in(tab, "en")
    visit(page, "#/join")
    page.locator("input.code").fill("ABC")
    press(page, "Language and voice")
    press(page, "العربية")
    is_in(page, "ar", "rtl")
    expect(page.locator("input.code")).to_have_value("ABC")
    expect(tab.get_by_text(AR["home.credit"])).to_be_visible()

    sit(page, "acorns", [{}, {}])
    press(page, AR["play.menu"])
    press(page, AR["language.title"])
    press(page, "English")
    press(page, "Menu")
    pass_gate(page)
    expect(page.get_by_role("button", name="How to play")).to_be_visible()


def test_a_grown_up_chooses_a_local_voice_or_is_told_how_to_add_one(device):
    page = device(reduced_motion="reduce")
    use_language(page, "de")
    page.add_init_script(path=Path(__file__).with_name("ipad.js"))
    page.reload()
    press(page, DE["language.title"])
    page.get_by_text(DE["voice.add"], exact=True).click()
    expect(page.get_by_text(DE["voice.add.apple"])).to_be_visible()
    page.evaluate("voices => ipad.list(voices)", VOICES)
    expect(page.locator(".voice option")).to_have_text(["Anna", "Petra"])
    page.locator(".voice select").select_option("petra")

    page.reload()
    page.evaluate("voices => ipad.list(voices)", VOICES)
    press(page, DE["language.title"])
    press(page, DE["voice.try"])
    run(page, "base/speech.js", "m.say('Hallo \u2068Ada\u2069')")
    press(page, "Français")
    is_in(page, "fr")
    press(page, FR["language.title"])
    expect(page.get_by_text(FR["voice.none"])).to_be_visible()
    run(page, "base/speech.js", "m.say('Bonjour')")
    spoken = [each for each in page.evaluate("ipad.heard") if each != "effect"]
    assert spoken == [
        {"text": text, "voice": "Petra"} for text in (DE["voice.sample"], "Hallo Ada")
    ]
