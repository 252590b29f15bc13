"""What a cell can look like."""

from collections.abc import Iterable
from enum import StrEnum

from demine.rules import bits
from demine.rules.bits import Mask


class Face(StrEnum):
    """Every face but the numbers, as one character."""

    COVERED = "."
    FLAG = "F"
    QUESTION = "?"
    MINE = "*"
    EXPLODED = "!"
    WRONG_FLAG = "X"


_COVERED = Face.COVERED.encode()


def draw(numbers: bytes, open_mask: Mask, others: Iterable[tuple[Mask, Face]]) -> str:
    """One character for each of the numbers. The masks must not overlap; what none holds is covered."""
    shown = bits.widen(open_mask)
    total = (int.from_bytes(numbers, "little") & (shown * 0xFF)) + shown * ord("0")
    for mask, face in others:
        if mask:
            total += bits.widen(mask) * ord(face)
    return total.to_bytes(len(numbers), "little").replace(b"\0", _COVERED).decode()
