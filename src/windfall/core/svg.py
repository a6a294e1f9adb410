"""The few shapes that the games' notebook pictures are made of.

A picture has no ids and no style sheet, since a notebook puts many of them in one document.
"""

from html import escape

INK, PAPER, GRASS, LEAF, BARK = "#4a2c17", "#fffaf0", "#cfe5ae", "#7fb069", "#9c6433"
GOLD = "#f5b82e"


def _tag(name: str, inside: str = "", /, **attributes: object) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{escape(f"{value:g}" if type(value) is float else str(value))}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inside}</{name}>"


def box(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 6, **more: object
) -> str:
    return _tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **more)


def disc(x: float, y: float, radius: float, fill: str, **more: object) -> str:
    return _tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def path(outline: str, fill: str = "none", **more: object) -> str:
    return _tag("path", d=outline, fill=fill, **more)


def label(
    x: float, y: float, words: object, size: int = 13, anchor: str = "middle", fill: str = INK
) -> str:
    """Text whose middle is at height `y`."""
    place = {"x": x, "y": y + size * 0.35, "text_anchor": anchor}
    return _tag("text", escape(str(words)), font_size=size, fill=fill, stroke="none", **place)


def at(x: float, y: float, *shapes: str, scale: float = 1) -> str:
    return _tag("g", "".join(shapes), transform=f"translate({x:g} {y:g}) scale({scale:g})")


def panel(x: float, y: float, width: float, height: float, lit: bool = False) -> str:
    edge = GOLD if lit else "#dcc9a0"
    return box(x, y, width, height, PAPER, 12, stroke=edge, stroke_width=4 if lit else 1.5)


def sheet(width: float, height: float, description: str, *shapes: str) -> str:
    """A whole picture. A screen reader is given its description."""
    return _tag(
        "svg",
        _tag("desc", escape(description))
        + box(0, 0, width, height, GRASS, 14, stroke="none")
        + "".join(shapes),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        role="img",
        font_family="Quicksand, 'Trebuchet MS', 'DejaVu Sans', sans-serif",
        font_weight="bold",
        stroke=INK,
        stroke_width=1.2,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
