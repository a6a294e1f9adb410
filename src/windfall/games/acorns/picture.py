"""Save Your Acorns in a notebook."""

from windfall.core import svg
from windfall.core.svg import at, box, disc, label, path
from windfall.games.acorns.cards import BEAR, GRANDPA, MONKEY
from windfall.games.acorns.rules import AcornsView

WIDTH, TOP, ROW = 620, 104, 92
CARD_WIDTH, CARD_HEIGHT = 42, 58

_TINTS = {"1": "#f8edb8", "2": "#d4e9f5", "5": "#f8d3c5"}
_ACORN = path("M-8-2C-9 7-3 11 0 13C3 11 9 7 8-2Z", "#d9994a") + path(
    "M-10-2C-10-11 10-11 10-2ZM0-9L2-13", "#7a4a22"
)
_EYES = disc(-4.5, -2, 1, svg.INK) + disc(4.5, -2, 1, svg.INK)


def _animal(fur: str, ear_across: int, ear_up: int, muzzle: str) -> str:
    ears = "".join(disc(side * ear_across, -ear_up, 5, fur) for side in (-1, 1))
    return ears + disc(0, 0, 12, fur) + muzzle + _EYES + disc(0, 3, 1.3, svg.INK)


_ANIMALS = {
    BEAR: _animal("#8a5a33", 9, 10, disc(0, 5, 5, "#e8c79a")),
    MONKEY: _animal("#b0703a", 13, 0, disc(0, 1.5, 8.5, "#f6dcb5") + path("M-4 6Q0 9 4 6")),
    GRANDPA: _animal("#bdb7b0", 7, 11, path("M-8 5Q0 22 8 5Q0 2-8 5", "#fff"))
    + "".join(disc(x, -2, 3.8, "none") for x in (-4.5, 4.5)),
}
_BACK = box(0, 0, CARD_WIDTH, CARD_HEIGHT, "#4f8a4b") + path(
    "M21 14C34 24 31 38 21 42C11 38 8 24 21 14M21 24V47", "#a9d18e"
)


def _card(card: str) -> str:
    blank = box(0, 0, CARD_WIDTH, CARD_HEIGHT, _TINTS.get(card, "#e6dcf3"))
    if card in _ANIMALS:
        return blank + at(21, 24, _ANIMALS[card]) + label(21, 49, card.title(), 8)
    return blank + label(10, 12, card, 15) + at(23, 37, _ACORN, scale=1.1)


def _fan(cards: list[str], width: int) -> str:
    """Cards side by side, overlapping as far as they must."""
    gap = min(CARD_WIDTH + 4, (width - CARD_WIDTH) / max(len(cards) - 1, 1))
    return "".join(at(place * gap, 0, card) for place, card in enumerate(cards))


def _seat(view: AcornsView, seat: int) -> str:
    scene, over = view.scene, view.turn is None
    own = scene.hand if seat == view.seat else None
    hand = [_BACK] * scene.hand_sizes[seat] if own is None else list(map(_card, own))
    note = "wins" if seat in view.winners else "Monkey!" if seat == scene.caught else ""
    lit = seat in view.winners if over else seat == scene.player
    shapes = [
        svg.panel(0, 0, WIDTH - 32, ROW - 10, lit),
        label(44, 17, f"Seat {seat}"),
        label(44, 43, view.scores[seat], 26),
        label(44, 67, note or "saved", 11),
        at(88, 12, _fan(hand, 226)),
        path("M324 12V70", stroke="#dcc9a0"),
    ]
    # A long pile would hide its numbers, so equal cards are stacked and counted.
    for place, card in enumerate(sorted(set(scene.saved[seat]))):
        count = label(
            46, 29, f"\N{MULTIPLICATION SIGN}{scene.saved[seat].count(card)}", 14, "start"
        )
        shapes.append(at(336 + 82 * place, 12, _card(card), count))
    return "".join(shapes)


def picture(view: AcornsView, description: str) -> str:
    scene, seats = view.scene, range(view.options.seats)
    crown = path("M-26 14C-46 10-40-18-22-16C-18-38 18-38 22-16C40-18 46 10 26 14Z", svg.LEAF)
    tree = box(-7, 8, 14, 32, svg.BARK, 3) + crown + label(0, -6, scene.tree_size, 22)
    return svg.sheet(
        WIDTH,
        TOP + ROW * len(seats) + 6,
        description,
        at(60, 48, tree),
        label(110, 42, "on the tree", anchor="start"),
        label(214, 42, "Game over" if view.turn is None else scene.phase.title(), 18, "start"),
        label(WIDTH - 74, 42, f"{len(scene.discards)} discarded", anchor="end"),
        at(WIDTH - 64, 16, box(0, 0, CARD_WIDTH, CARD_HEIGHT, "none", stroke_dasharray="4 4")),
        at(WIDTH - 64, 16, *map(_card, scene.discards[-1:])),
        label(217, TOP - 11, "Hand", 11),
        label(466, TOP - 11, "Saved", 11),
        *(at(16, TOP + ROW * seat, _seat(view, seat)) for seat in seats),
    )
