"""What a device needs to install the site: its manifest and icons."""

import json
import subprocess
from pathlib import Path

import resvg_py

SKY = "#cdeaf3"
APPLE_ICON = "icons/apple-touch.png"
DESCRIPTIONS = {
    "en": "Three small tabletop games, with no account and no internet.",
    "de": "Drei kleine Tischspiele, ohne Konto und ohne Internet.",
    "es": "Tres pequeños juegos de mesa, sin cuenta y sin internet.",
    "fr": "Trois petits jeux de société, sans compte et sans Internet.",
    "pt": "Três pequenos jogos de mesa, sem conta e sem internet.",
    "ar": {"value": "ثلاث ألعاب طاولة صغيرة، بلا حساب وبلا إنترنت.", "dir": "rtl"},
}
MASKABLE_SCALE = 0.76  # A launcher may cut away all but a circle of 80% of the width.


def draw_icon(page: Path, scale: float) -> str:
    """The art is JavaScript, so Node draws it."""
    art = json.dumps((page / "art" / "app-icon.js").as_uri())
    program = f"import {{appIcon}} from {art}; console.log(appIcon({scale}))"
    return subprocess.check_output(["node", "--input-type=module", "-e", program], text=True)


def write(page: Path, site: Path) -> None:
    def render(drawing: str, name: str, side: int) -> dict[str, str]:
        png = resvg_py.svg_to_bytes(drawing, width=side, height=side, skip_system_fonts=True)
        (site / name).write_bytes(png)
        return {"src": name, "sizes": f"{side}x{side}", "type": "image/png"}

    (site / "icons").mkdir()
    drawings = {"any": draw_icon(page, 1), "maskable": draw_icon(page, MASKABLE_SCALE)}
    render(drawings["any"], APPLE_ICON, 180)
    manifest = {
        "name": "Windfall",
        "short_name": "Windfall",
        "lang": "en",
        "description": DESCRIPTIONS["en"],
        "description_localized": DESCRIPTIONS,
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": SKY,
        "theme_color": SKY,
        "icons": [
            render(drawing, f"icons/{purpose}-{side}.png", side) | {"purpose": purpose}
            for purpose, drawing in drawings.items()
            for side in (192, 512)
        ],
    }
    (site / "manifest.json").write_text(json.dumps(manifest, indent=2))
