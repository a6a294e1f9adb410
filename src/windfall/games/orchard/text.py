"""Orchard in a terminal."""

from collections.abc import Sequence

from windfall.core.game import Line
from windfall.core.steps import Step
from windfall.games.orchard.board import Tree
from windfall.games.orchard.deck import FRUITS, LETTERS, ROTATIONS, Faces, Placement
from windfall.games.orchard.rules import GRADES, OrchardScene, OrchardView, grade

HOW_TO_PLAY = """\
Lay each card so that its trees cover trees of the same fruit: A apple, P pear, U plum.
A covered tree gets a die, which grows 1, 3, 6, 10. Covering another fruit rots the
tree (xx) and costs 3 points, while a rotten fruit is left.
  place 14 1,-2 270   card 14, turned 270 degrees clockwise, with its top left
                      tree on row 1, column -2
  die 2,0             give a fruit's last die to the tree on row 2, column 0
  stop                end the game rather than spend a rotten fruit"""

_STYLES = dict(zip(FRUITS, ("red", "yellow", "magenta"), strict=True))


def _tree(tree: Tree | None) -> str | tuple[str, str]:
    if tree is None:
        return "  . "
    if tree.rotten:
        return "  xx", "dim"
    return f"  {LETTERS[tree.fruit]}{tree.die or ' '}"[-4:], _STYLES[tree.fruit]


def _orchard(scene: OrchardScene) -> list[Line]:
    trees = {tree.spot: tree for tree in scene.trees}
    rows, columns = (range(min(axis) - 2, max(axis) + 2) for axis in zip(*trees, strict=True))
    lines: list[Line] = [["    ", ("".join(f"{column:>3} " for column in columns), "dim")]]
    for row in rows:
        lines.append([(f"{row:>3} ", "dim"), *(_tree(trees.get((row, c))) for c in columns)])
    return lines


def _card(card: int, faces: Faces) -> list[Line]:
    lines: list[Line] = [[f"Card {card:<5}", *(f"{rotation:<9}" for rotation in ROTATIONS)]]
    for down in range(3):
        line: Line = [" " * 10]
        for rotation in ROTATIONS:
            face = faces[card, rotation]
            row = face[down] if down < len(face) else ()
            line += [(f"{LETTERS[fruit]} ", _STYLES[fruit]) for fruit in row]
            line.append(" " * (9 - 2 * len(row)))
        lines.append(line)
    return lines


def draw(view: OrchardView, names: Sequence[str]) -> list[Line]:
    scene = view.scene
    lines = _orchard(scene) if scene.trees else []
    dice = ", ".join(f"{left} {fruit}" for fruit, left in zip(FRUITS, scene.dice_left, strict=True))
    lines.append([f"Dice left: {dice}. Rotten fruit left: {scene.tokens_left}."])
    if view.turn is None:
        name = GRADES[grade(scene.score, view.options.cards)]
        return [*lines, [(f"Final score {scene.score}: {name}", "bold")]]
    lines.append([(f"Score {scene.score}.", "bold"), f" Cards to draw: {scene.to_draw}."])
    for card in scene.hand:
        lines += _card(card, scene.pieces.faces)
    return lines


def tell(before: OrchardScene, step: Step, names: Sequence[str]) -> str:
    if step.verb == "draw":
        return f"Card {step.words[0]} {'is drawn' if before.laid else 'starts the orchard'}."
    if step.verb == "place":
        card, row, column, rotation = Placement.read(step)
        return f"{names[0]} lays card {card} at {row},{column}, turned {rotation}."
    if step.verb == "die":
        return f"The last die goes to {step.words[0]}."
    return f"{names[0]} stops."
