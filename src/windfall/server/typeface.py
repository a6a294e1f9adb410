"""The page's typeface, which comes from a package."""

import fontpkg
from starlette.requests import Request
from starlette.responses import Response

ADDRESS = "base/quicksand.ttf"
FILE = fontpkg.path("Quicksand")


def answer(request: Request) -> Response:
    kept = {"Cache-Control": "max-age=604800"}
    return Response(FILE.read_bytes(), media_type="font/ttf", headers=kept)
