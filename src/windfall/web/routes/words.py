"""The page's words. A translation is one more file in `static/lang`."""

import json
import re
from pathlib import Path

from fastapi import APIRouter, Request

from windfall.web.snapshots import Json

router = APIRouter(prefix="/api")

LANGUAGES = Path(__file__).parent.parent / "static" / "lang"
FALLBACK = "en"


@router.get("/words")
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
