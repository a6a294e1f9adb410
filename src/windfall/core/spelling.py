"""How codes are spelled: a number and its check, in letters that survive being passed around."""

import unicodedata
from typing import NamedTuple

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no letter that looks like a digit.
_LOOKALIKES = str.maketrans("OIL", "011")


class Spelling(NamedTuple):
    length: int
    prime: int
    """It divides every code, so no one wrong character and no swapped pair leaves one valid."""

    def write(self, number: int) -> str:
        number <<= self.prime.bit_length()
        number += -number % self.prime
        return "".join(_ALPHABET[number >> 5 * n & 31] for n in reversed(range(self.length)))

    def read(self, letters: str) -> int | None:
        """None if they have a slip."""
        digits = [_ALPHABET.find(letter) for letter in letters.upper().translate(_LOOKALIKES)]
        if len(digits) != self.length or -1 in digits:
            return None
        number = sum(digit << 5 * n for n, digit in enumerate(reversed(digits)))
        return None if number % self.prime else number >> self.prime.bit_length()


def untypeset(text: str) -> str:
    """Text without wide letters, invisible characters or special dashes."""
    letters = unicodedata.normalize("NFKC", text)
    plain = {"Cf": "", "Pd": "-"}
    return letters.translate(
        {ord(char): plain.get(unicodedata.category(char), char) for char in set(letters)}
    )
