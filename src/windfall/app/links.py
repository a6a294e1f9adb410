"""A link as a QR code. The link is only drawn: nothing is asked of the place that it names."""

from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.core.errors import BadOption
from windfall.core.qr import qr_rows

LONGEST_LINK = 400
"""A denser code would be hard to scan from a sheet of paper."""


class DrawnLink(TypedDict):
    qr: list[str]


@for_host
async def draw_link(app: App, caller: Caller, link: str) -> DrawnLink:
    if not (0 < len(link) <= LONGEST_LINK and link.isascii()):
        raise BadOption(f"a link is from 1 to {LONGEST_LINK} ASCII characters")
    return {"qr": await app.platform.aside(lambda: qr_rows(link))}
