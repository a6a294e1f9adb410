"""The page's words. A translation is one more file in `page/lang`."""

import json
import re
from pathlib import Path

from starlette.requests import Request

from windfall.server.answers import Json

PAGE = Path(__file__).parent.parent / "page"
LANGUAGES = PAGE / "lang"
FALLBACK = "en"


def languages() -> list[str]:
    return sorted(path.stem for path in LANGUAGES.glob("*.json"))


def catalogue(language: str) -> dict[str, str | dict[str, str]]:
    """A language's words, with English for whatever it lacks."""
    entries = {}
    for name in dict.fromkeys((FALLBACK, language)):
        entries.update(json.loads((LANGUAGES / f"{name}.json").read_bytes()))
    return entries


def words(request: Request) -> Json:
    """The catalogue in the first language of `Accept-Language` that there is one for."""
    offered = languages()
    tags = re.findall(r"[a-z]{2,3}(?:-\w+)*", request.headers.get("accept-language", "").lower())
    wanted = (name for tag in tags for name in (tag, tag.split("-")[0]))
    language = next((name for name in wanted if name in offered), FALLBACK)
    return Json({"language": language, "words": catalogue(language)})
