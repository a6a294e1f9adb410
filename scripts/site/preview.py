"""What a messenger shows beside a link to the site: a title, a description and a picture."""

import html
import os
import subprocess
from pathlib import Path

import resvg_py

from windfall.server import typeface

PICTURE = "preview.png"
WIDTH, HEIGHT = 1200, 630
TITLE = "Windfall: three small tabletop games"
DESCRIPTION = (
    "The Little Orchard, Save Your Acorns and Orchard."
    " Play in your browser, with no account, and without the internet once it is installed."
)


def site_address() -> str:
    """Where the site will be, if that is known. Most messengers want a picture's whole address."""
    address = os.environ.get("SITE_URL", "").strip()
    return address and f"{address.rstrip('/')}/"


def tags() -> list[str]:
    """There is no `og:url`, with which a messenger would drop a link's fragment."""
    named = {"description": DESCRIPTION, "twitter:card": "summary_large_image"}
    graph = {
        "type": "website",
        "title": TITLE,
        "description": DESCRIPTION,
        "image": site_address() + PICTURE,
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
        "image:alt": "A raven by a cherry tree, two squirrels with a jar, and cards of fruit trees",
    }
    return [
        *(f'<meta name="{name}" content="{html.escape(text)}">' for name, text in named.items()),
        *(f'<meta property="og:{key}" content="{html.escape(t)}">' for key, t in graph.items()),
    ]


def write(site: Path) -> None:
    """The art is JavaScript, so Node draws it."""
    program = ["node", str(Path(__file__).with_suffix(".js")), str(WIDTH), str(HEIGHT)]
    drawing = subprocess.check_output(program, text=True)
    fonts = [str(typeface.FILE)]
    png = resvg_py.svg_to_bytes(drawing, width=WIDTH, skip_system_fonts=True, font_files=fonts)
    (site / PICTURE).write_bytes(png)
