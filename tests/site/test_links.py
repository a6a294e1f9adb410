import re

from PIL import Image
from playwright.sync_api import expect

from scripts.site import preview


def test_a_link_has_a_preview_whose_picture_is_where_the_site_will_be(site, monkeypatch):
    page = (site / "index.html").read_text("utf-8")
    graph = dict(re.findall(r'<meta property="og:(\S+)" content="([^"]+)">', page))
    assert graph["title"].startswith("Windfall")
    assert "Orchard" in graph["description"]
    with Image.open(site / graph["image"].split("/")[-1]) as picture:
        assert picture.size == (int(graph["image:width"]), int(graph["image:height"]))
    monkeypatch.setenv("SITE_URL", "https://games.example/a&b")
    assert 'content="https://games.example/a&amp;b/preview.png"' in "".join(preview.tags())


def test_a_link_whose_hash_sign_was_encoded_opens_its_screen(device, host, site):
    missing = (site / "404.html").read_bytes()
    host.emptied.add("app-worker.js")
    host.meddle = lambda request: "/new/" in request.path and request.answer(missing, "text/html")
    expect(device(link=f"{host.link}%23/new/orchard").locator("h1")).to_have_text("Orchard")
