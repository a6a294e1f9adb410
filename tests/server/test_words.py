import json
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
