"""The page's typeface, which comes from a package."""

import fontpkg
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response

ADDRESS = "style/quicksand.ttf"
FILE = fontpkg.path("Quicksand")


def answer(request: Request) -> GZipMiddleware:
    """Compressed, or it would be a third of all that a game loads."""
    kept = {"Cache-Control": "max-age=604800"}
    return GZipMiddleware(Response(FILE.read_bytes(), media_type="font/ttf", headers=kept))
