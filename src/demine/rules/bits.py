"""Sets of small integers held in one Python `int`, where bit i stands for i.

Setting or clearing one bit copies the whole integer, so anything that touches many bits goes through a
string of digits instead, which Python converts in linear time.
"""

from collections.abc import Iterable
from itertools import compress
from typing import TypeAlias

Mask: TypeAlias = int

_FEW_BITS = 8
_DENSE = 4
_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
_BYTES_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")


def digits(mask: Mask, length: int = 0) -> str:
    """The mask as "0" and "1", lowest bit first, at least `length` long."""
    return bin(mask)[:1:-1].ljust(length, "0")


def from_digits(text: str | bytes | bytearray) -> Mask:
    """The inverse of `digits`."""
    return int(text[::-1], 2) if text else 0


def indices(mask: Mask) -> list[int]:
    """The set bits, in rising order."""
    found = []
    count = mask.bit_count()
    if count <= _FEW_BITS:
        while mask:
            lowest = mask & -mask
            found.append(lowest.bit_length() - 1)
            mask ^= lowest
        return found
    if count * _DENSE > mask.bit_length():
        return list(compress(range(mask.bit_length()), flags(mask)))
    find = digits(mask).find
    index = find("1")
    while index >= 0:
        found.append(index)
        index = find("1", index + 1)
    return found


def from_indices(members: Iterable[int], length: int) -> Mask:
    """The mask with these bits set, all below `length`."""
    text = bytearray(b"0") * length
    for index in members:
        text[index] = 0x31
    return from_digits(text)


def widen(mask: Mask) -> int:
    """The mask with a whole byte for each bit, so that adding such integers counts per cell."""
    return int.from_bytes(bin(mask)[2:].encode().translate(_DIGITS_TO_BYTES))


def narrow(lanes: int) -> Mask:
    """The inverse of `widen`: every byte must be 0 or 1."""
    return int(lanes.to_bytes(lanes.bit_length() // 8 + 1).translate(_BYTES_TO_DIGITS), 2)


def flags(mask: Mask, length: int = 0) -> bytes:
    """One byte for each bit, 0 or 1, lowest bit first, at least `length` long."""
    return digits(mask, length).encode().translate(_DIGITS_TO_BYTES)


def nth(mask: Mask, rank: int) -> int:
    """`indices(mask)[rank]`, without listing them."""
    skipped = 0
    while rank > _FEW_BITS:
        half = mask.bit_length() // 2
        lower = mask & ((1 << half) - 1)
        count = lower.bit_count()
        if rank < count:
            mask = lower
        else:
            mask >>= half
            rank -= count
            skipped += half
    for _ in range(rank):
        mask &= mask - 1
    return skipped + (mask & -mask).bit_length() - 1
