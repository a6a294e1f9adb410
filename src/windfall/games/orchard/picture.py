"""Orchard in a notebook."""

from windfall.core import svg
from windfall.core.svg import at, box, disc, label, path
from windfall.games.orchard.board import Tree
from windfall.games.orchard.deck import FRUITS, Face
from windfall.games.orchard.rules import GRADES, OrchardScene, OrchardView, grade

CELL, MARGIN, PANEL_WIDTH, PANEL_HEIGHT = 44, 30, 204, 276

_GROUND = dict(zip(FRUITS, ("#f8d3c5", "#f8edb8", "#dccdee"), strict=True))
_COLOUR = dict(zip(FRUITS, ("#d63a34", "#f6d03c", "#6b3fa0"), strict=True))
_OUTLINE = {
    "apple": "M0-5C-9-11-12 2-5 8Q-2 10 0 8Q2 10 5 8C12 2 9-11 0-5Q0-8 2-10",
    "pear": "M0-9C-5-9-3-3-6 1C-10 7-4 10 0 10C4 10 10 7 6 1C3-3 5-9 0-9L1-12",
    "plum": "M3-8C-6-9-11 7-3 9C6 10 11-5 3-8L5-11",
}
_PIPS = {
    1: ((0, 0),),
    3: ((-1, 1), (0, 0), (1, -1)),
    6: tuple((across, down) for across in (-1, 1) for down in (-1, 0, 1)),
}
_HEAP = ((0, -4.4), (-3.5, -2.4), (3.5, -2.4))
_ROT = disc(0, 0, 12, "#6b4a2b") + path("M-5-5L5 5M5-5L-5 5", stroke=svg.PAPER, stroke_width=3)


def _fruit(fruit: str) -> str:
    shine = path("M-4 1Q-4-2-2-3", stroke="#fff", opacity=0.7)
    return path(_OUTLINE[fruit], _COLOUR[fruit]) + shine


def _card(face: Face, number: int | None = None) -> str:
    width, height = len(face[0]) * CELL, len(face) * CELL
    shapes = [box(0, 0, width, height, "#fff", 5)]
    for down, row in enumerate(face):
        for across, fruit in enumerate(row):
            ground = box(-20, -20, 40, 40, _GROUND[fruit], 3, stroke="none")
            tree = box(-2.5, 8, 5, 10, svg.BARK, 1) + disc(0, -3, 15, svg.LEAF)
            middle = (across + 0.5) * CELL, (down + 0.5) * CELL
            shapes.append(at(*middle, ground, tree, at(0, -3, _fruit(fruit), scale=0.95)))
    if number is not None:
        shapes += [disc(CELL, CELL, 10, svg.PAPER), label(CELL, CELL, number, 11)]
    return "".join(shapes)


def _basket(ink: str, ground: str) -> str:
    """The die's highest face, with its worth on its side."""
    fruit = (disc(x, y, 2.4, ink, stroke=ground, stroke_width=0.7) for x, y in _HEAP)
    body = path("M-9-1.5H9L7 8.6H-7Z", ink, stroke=ground, stroke_width=0.7)
    handle = path("M-7.3-1.5C-8-11 8-11 7.3-1.5", stroke=ink, stroke_width=1)
    return handle + "".join(fruit) + body + label(0, 3.5, 10, 9, fill=ground)


def _die(fruit: str, value: int) -> str:
    ink = svg.INK if fruit == "pear" else "#fff"
    pips = (disc(x * 4.5, y * 5, 1.9, ink, stroke="none") for x, y in _PIPS.get(value, ()))
    face = "".join(pips) or _basket(ink, _COLOUR[fruit])
    return box(-10, -10, 20, 20, _COLOUR[fruit], 4) + face


def _on_tree(tree: Tree, waiting: bool) -> str:
    if tree.rotten:
        return box(-20, -20, 40, 40, svg.INK, 3, opacity=0.4, stroke="none") + _ROT
    if waiting:
        return at(10, 10, box(-10, -10, 20, 20, "#fff", 4), label(0, 0, "?"))
    return at(10, 10, _die(tree.fruit, tree.die)) if tree.die else ""


def _orchard(scene: OrchardScene) -> tuple[str, int, int]:
    """The cards as they overlap, with the rows and columns that steps name, and its size."""
    spots = [tree.spot for tree in scene.trees] or [(0, 0), (2, 1)]
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*spots, strict=True))
    left, top = columns[0] * CELL, rows[0] * CELL
    shapes = [label(left - 13, (row + 0.5) * CELL, row, 12) for row in rows]
    shapes += [label((column + 0.5) * CELL, top - 12, column, 12) for column in columns]
    if not scene.laid:
        shapes.append(box(0, 0, 2 * CELL, 3 * CELL, "none", stroke_dasharray="5 5"))
    for card, row, column, turn in scene.laid:
        shapes.append(at(column * CELL, row * CELL, _card(scene.pieces.faces[card, turn])))
    for tree in scene.trees:
        if piece := _on_tree(tree, tree in scene.wanting):
            shapes.append(at((tree.column + 0.5) * CELL, (tree.row + 0.5) * CELL, piece))
    return at(-left, -top, *shapes), len(columns) * CELL, len(rows) * CELL


def _panel(view: OrchardView) -> str:
    scene, middle = view.scene, PANEL_WIDTH / 2
    over = view.turn is None
    note = GRADES[grade(scene.score, view.options.cards)] if over else f"{scene.to_draw} to draw"
    shapes = [
        svg.panel(0, 0, PANEL_WIDTH, PANEL_HEIGHT if scene.hand else 134),
        label(middle, 30, scene.score, 34),
        label(middle, 59, note),
    ]
    icons = [box(-13, -13, 26, 26, _GROUND[fruit]) + _fruit(fruit) for fruit in FRUITS]
    supply = zip([*icons, _ROT], [*scene.dice_left, scene.tokens_left], strict=True)
    for place, (icon, left) in enumerate(supply):
        shapes.append(at(36 + 44 * place, 90, icon, label(0, 25, left)))
    for place, card in enumerate(scene.hand):
        x = middle - 47 * len(scene.hand) + 94 * place + 3
        shapes.append(at(x, 133, _card(scene.pieces.faces[card, 0], card)))
    return "".join(shapes)


def picture(view: OrchardView, description: str) -> str:
    orchard, width, height = _orchard(view.scene)
    return svg.sheet(
        MARGIN + width + PANEL_WIDTH + 32,
        max(MARGIN + height + 16, PANEL_HEIGHT + 32),
        description,
        at(MARGIN, MARGIN, orchard),
        at(MARGIN + width + 16, 16, _panel(view)),
    )
