"""The page's words. A translation is one more file in `page/lang`."""

import json
import re
from pathlib import Path

from starlette.requests import Request

from windfall.server.answers import Json

PAGE = Path(__file__).parent.parent / "page"
LANGUAGES = PAGE / "lang"
FALLBACK = "en"


def words(request: Request) -> Json:
    """The catalogue in the browser's language, with English for whatever it lacks."""
    files = {path.stem.lower(): path for path in LANGUAGES.glob("*.json")}
    tags = re.findall(r"[a-z]{2,3}(?:-\w+)*", request.headers.get("accept-language", "").lower())
    wanted = (name for tag in tags for name in (tag, tag.split("-")[0]))
    language = next((name for name in wanted if name in files), FALLBACK)
    catalogue = {}
    for name in dict.fromkeys((FALLBACK, language)):
        catalogue.update(json.loads(files[name].read_bytes()))
    return Json({"language": language, "words": catalogue})
