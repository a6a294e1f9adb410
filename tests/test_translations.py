"""Each language's catalogue, against the English one and the page's code."""

import json
import re
import subprocess
from functools import cache

import pytest

from windfall.server.words import LANGUAGES, PAGE, languages

TRANSLATIONS = [language for language in languages() if language != "en"]
PLACEHOLDER = re.compile(r"{(\w+)}")
COUNTS_BY_FORM = """
const rules = new Intl.PluralRules(process.argv[1]);
const counts = {};
for (let count = 0; count < 1000; count++) (counts[rules.select(count)] ??= []).push(count);
console.log(JSON.stringify(counts));
"""
NEVER_TRANSLATED = re.compile(
    r"windfall|page\.title|squirrel\..*|orchard\.title|install\.(android|chromebook)|seasons\.example"
)
SAME_AS_ENGLISH = {
    "de": {"bot", "export", "in", "min", "name", "par", "pause"},
    "es": {"bot", "min", "no", "plan"},
    "fr": {
        "classes",
        "expert",
        "licences",
        "menu",
        "min",
        "par",
        "pause",
        "record",
        "score",
        "six",
        "table",
    },
    "pt": {"backups", "menu", "min"},
}
"""Words that a language really shares with English."""
FOR_CHILDREN = re.compile(
    r"(little-orchard|acorns|garden|gathering|pupil|debrief\.ask)\..*"
    r"|lesson\.(task|chart|table|round|question|ask)\b.*"
    r"|refusal\.(class\.paused|garden\.stale)|teacher\.(listen|welcome)|setup\.guided"
)
QUOTES_CHILDRENS_QUESTIONS = re.compile(r"lesson\.part\.(begin|talk|talk_again)\..*")
FOR_SEVERAL_CHILDREN = re.compile(r".*\.rules\..*|lesson\.(table|round)\..*")
FAMILIAR = {
    "de": r"(?i:du|dich|dir|(?<!Spar )dein\w*|euch|euer|eure\w*)"
    r"|Gib|Nimm|Sieh|Tippe|Wähle|Öffne|Füge|Versuche? es|Prüfe|Lade|Lösche|Warte|Finde|Schau",
    "es": r"(?i:tú|tus?(?! bellotas)|te|ti|contigo|tuy[oa]s?|puedes|tienes|quieres|has|haz|pon)"
    r"|Toca|Elige|Abre|Pulsa|Escribe|Pega|Prueba|Mira|Arrastra|Revisa|Añade",
    "fr": r"(?i:tu|te|toi|(?<!-)t(?=\u2019)|ton|ta|tes|tien(ne)?s?)|Touche|Choisis",
}
"""Pronouns and the commonest commands, apart from those in a game's title."""
FORMAL = {
    "de": r"Sie|Ihnen|Ihre[mnrs]?|Ihr(?! (seid|spielt|könnt))",
    "es": r"(?i:usted|toque|elija|pulse)",
    "fr": r"(?i:vous|votre|vos)",
}
NEVER_SAID = {
    "es": r"(?i:vosotr[oa]s|vuestr[oa]s?|os|\w+[áé]is)",
    "pt": r"(?i:tu|te|ti|teus?|tuas?|contigo|vós|voss[oa]s?)",
    "ar": r"اضغط|اختر|اكتب|افتح|المس|أعد|ارجع|اطلب|الصق|استخدم|أدخل|أنتِ|اضغطي|اختاري",
}
"""Spanish has one plural, Portuguese has você, and an Arabic command to one person has a gender."""


def read(language):
    def once(pairs):
        assert len(dict(pairs)) == len(pairs), "a key is there twice"
        return dict(pairs)

    return json.loads((LANGUAGES / f"{language}.json").read_bytes(), object_pairs_hook=once)


ENGLISH = read("en")


def forms(entry):
    return {"other": entry} if isinstance(entry, str) else entry


def placeholders(*texts):
    return {name for text in texts for name in PLACEHOLDER.findall(text)}


def wording(text):
    return " ".join(re.findall(r"[^\W\d]+", PLACEHOLDER.sub("", text))).lower()


@cache
def counts_by_form(language):
    """By the rules that the page uses. Nothing is counted in millions."""
    return json.loads(subprocess.check_output(["node", "-e", COUNTS_BY_FORM, language]))


@pytest.fixture(scope="module")
def source():
    return "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))


def pattern(template):
    return re.compile(r"[\w.-]*".join(map(re.escape, re.split(r"\${[^}]*}", template))))


def test_every_key_that_the_page_asks_for_is_in_the_catalogue(source):
    assert set(re.findall(r'\bt\(\s*"([^"]+)"', source)) - set(ENGLISH) == set()
    templates = re.findall(r"\bt\(\s*`([^`]+)`", source)
    assert [each for each in templates if not any(map(pattern(each).fullmatch, ENGLISH))] == []


def test_every_key_is_used(source):
    """A key that is built in a template counts by its pattern, if some of that is spelt out."""
    named = set(re.findall(r'"([\w.-]+)"', source))
    templates = re.findall(r"`((?:[\w.-]|\${[^}`]*})+)`", source)
    patterns = [
        pattern(each)
        for each in templates
        if re.search(r"\w\.|\.\w", re.sub(r"\${[^}]*}", "*", each))
    ]
    # `aboutCard` and `counted` add a last part to the key that they are given.
    stems = re.findall(r'\b(?:aboutCard|counted)\(\s*"([^"]+)"', source)
    # A set-up's question, `GAME.ask.KEY`, has its answers under `GAME.KEY`.
    stems += [key.replace(".ask.", ".") for key in ENGLISH if ".ask." in key]
    patterns += [pattern(f"{stem}.${{}}") for stem in stems]
    unused = [key for key in ENGLISH if not any(each.fullmatch(key) for each in patterns)]
    assert set(unused) - named == set()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_exactly_the_english_keys(language):
    assert set(read(language)) ^ set(ENGLISH) == set()


@pytest.mark.parametrize("language", languages())
def test_placeholders_are_the_english_ones(language):
    """A form may spell its count out if it stands for one number, or if the English form does."""
    counts, wrong = counts_by_form(language), []
    for key, entry in read(language).items():
        english = placeholders(*forms(ENGLISH[key]).values())
        for form, text in forms(entry).items():
            spelt = "{count}" not in forms(ENGLISH[key]).get(form, "{count}")
            needed = english - {"count"} if spelt or len(counts.get(form, ())) == 1 else english
            allowed = english | {"count"} if isinstance(ENGLISH[key], dict) else english
            stray = set("{}") & set(PLACEHOLDER.sub("", text))
            if stray or not text.strip() or not needed <= placeholders(text) <= allowed:
                wrong.append((key, form))
    assert wrong == []


@pytest.mark.parametrize("language", languages())
def test_plurals_have_every_form_of_their_language(language):
    needed, words = set(counts_by_form(language)), read(language)
    plurals = [key for key in words if dict in (type(words[key]), type(ENGLISH[key]))]
    assert [key for key in plurals if not needed <= set(forms(words[key]))] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_nothing_is_left_in_english(language):
    left = {
        text
        for key, entry in read(language).items()
        if not NEVER_TRANSLATED.fullmatch(key)
        for text in map(wording, forms(entry).values())
        if text and text in map(wording, forms(ENGLISH[key]).values())
    }
    assert left - SAME_AS_ENGLISH.get(language, set()) == set()


def saying(language, words):
    """The keys whose text has any of these whole words."""
    found = re.compile(rf"\b(?:{words})\b").search
    return [key for key, entry in read(language).items() if any(map(found, forms(entry).values()))]


@pytest.mark.parametrize("language", FAMILIAR)
def test_only_children_are_addressed_familiarly(language):
    allowed = FOR_CHILDREN, QUOTES_CHILDRENS_QUESTIONS
    keys = saying(language, FAMILIAR[language])
    assert [key for key in keys if not any(each.fullmatch(key) for each in allowed)] == []


@pytest.mark.parametrize("language", FORMAL)
def test_children_are_never_addressed_formally(language):
    keys = list(filter(FOR_CHILDREN.fullmatch, saying(language, FORMAL[language])))
    if language == "fr":  # Its formal form is also its plural.
        keys = [key for key in keys if not FOR_SEVERAL_CHILDREN.fullmatch(key)]
    assert keys == []


@pytest.mark.parametrize("language", NEVER_SAID)
def test_no_other_form_of_address_is_used(language):
    assert saying(language, NEVER_SAID[language]) == []


def test_dates_are_written_in_one_place():
    writes = re.compile(r"DateTimeFormat\(|toLocale(Date|Time)String|Date\(.*\)\.toLocaleString")
    writers = [path for path in PAGE.rglob("*.js") if writes.search(path.read_text("utf-8"))]
    assert writers == [PAGE / "base" / "words.js"]
