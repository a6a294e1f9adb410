import json
import re
import shutil

from windfall.server import words


def test_a_translation_is_one_file_and_english_fills_its_gaps(client, tmp_path, monkeypatch):
    shutil.copy(words.LANGUAGES / "en.json", tmp_path)
    (tmp_path / "de.json").write_text(json.dumps({"home": "Start"}))
    monkeypatch.setattr(words, "LANGUAGES", tmp_path)
    answer = client.get("/api/words", headers={"Accept-Language": "fr-CH, de-AT;q=0.8"}).json()
    assert answer["language"] == "de"
    assert (answer["words"]["home"], answer["words"]["back"]) == ("Start", "Back")
    assert client.get("/api/words").json()["language"] == "en"


def test_the_words_are_sent_compressed(client):
    assert client.get("/api/words").headers["Content-Encoding"] == "gzip"


def test_the_picker_and_each_start_up_message_have_every_language():
    picker = (words.PAGE / "base" / "languages.js").read_text("utf-8")
    assert sorted(re.findall(r'^  (\w+): "', picker, re.MULTILINE)) == words.languages()
    index = (words.PAGE / "index.html").read_text("utf-8")
    messages = re.findall(r"<p\b.*?</p>", index, re.DOTALL)
    assert messages
    for message in messages:
        assert sorted(re.findall(r'lang="(\w+)"', message)) == words.languages()


def test_every_count_before_a_plural_noun_has_a_singular_form():
    catalogue = json.loads((words.LANGUAGES / "en.json").read_text(encoding="utf-8"))
    counts = "count|deals|games|minutes|number|steps|tests|turns"
    before_plural = re.compile(rf"{{({counts})}} \w+s\b")
    plain = {key: text for key, text in catalogue.items() if isinstance(text, str)}
    assert [key for key, text in plain.items() if before_plural.search(text)] == []
    assert catalogue["statistics.games"] == {"one": "Game", "other": "Games"}
