"""How names were cleaned and compared when databases 2 and 3 were made.

These are copies, so that a change to `core.seats` cannot change what a migration does.
"""

import unicodedata

LONGEST = 60
_DIRECTION_CONTROLS = dict.fromkeys(
    [0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)


def cleaned(name: str) -> str:
    letters = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name[:LONGEST])
    return " ".join("".join(letters).translate(_DIRECTION_CONTROLS).split())


def folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", cleaned(name)).casefold()
    visible = "".join(char for char in letters if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).split())


def numbered(name: str, taken: set[str]) -> str:
    """With a number after it if it is among the folded names, which it then joins."""
    label, number = name, 1
    while folded(label) in taken:
        number += 1
        label = cleaned(f"{name[: LONGEST - 6]} ({number})")
    taken.add(folded(label))
    return label
