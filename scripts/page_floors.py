"""Check that the page's imports point down its floors, and that none go round in a circle."""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

PAGE = Path(__file__).parent.parent / "src" / "windfall" / "page"

FLOORS = (
    ("art",),
    ("base",),
    ("table",),
    ("games",),
    ("people",),
    ("lobby",),
    ("children", "classes", "lesson", "orchard", "rooms", "site"),
    ("shell",),
)
"""From the ground up. Each folder of `games` is a feature of its own."""

HEIGHTS = {folder: height for height, floor in enumerate(FLOORS) for folder in floor}
COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
IMPORT = re.compile(r'\b(?:from |import |import\(\s*)"(\.[^"]+)"')
COMPUTED = re.compile(r"\bimport\(\s*`")
STYLESHEET = re.compile(r'\buseStylesheet\("([^"]+\.css)"')


def feature(file: Path) -> tuple[str, ...]:
    return file.parts[: 2 if file.parts[0] == "games" else 1]


def may_use(file: Path, used: Path) -> bool:
    is_below = HEIGHTS.get(used.parts[0], len(FLOORS)) < HEIGHTS[file.parts[0]]
    return is_below or feature(file) == feature(used)


def imports(page: Path, file: Path, source: str) -> list[Path]:
    found = ((page / file.parent / name).resolve() for name in IMPORT.findall(source))
    return [each.relative_to(page.resolve()) for each in found]


def breaches(page: Path = PAGE) -> Iterator[str]:
    """Types and stylesheets keep to the floors too, but only code can make a circle."""
    code: dict[Path, list[Path]] = {}
    for file in sorted(each.relative_to(page) for each in page.glob("*/**/*.js")):
        source = (page / file).read_text("utf-8")
        if file.parts[0] not in HEIGHTS:
            yield f"{file} is on no floor."
            continue
        if COMPUTED.search(source):
            yield f"{file} computes the address of an import."
        for used in [*imports(page, file, source), *map(Path, STYLESHEET.findall(source))]:
            if not may_use(file, used):
                yield f"{file} uses {used}, which is not below it."
        code[file] = imports(page, file, COMMENT.sub("", source))
    try:
        graphlib.TopologicalSorter(code).prepare()
    except graphlib.CycleError as error:
        yield f"These import each other: {', '.join(map(str, error.args[1][1:]))}."


if __name__ == "__main__":
    sys.exit("\n".join(breaches()) or None)
