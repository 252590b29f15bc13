"""Lifts what is drawn on a cell off its background and its rim."""

from dataclasses import dataclass
from math import dist
from operator import mul

from demine.formats.pictures.cells import Colour, colour
from demine.formats.pictures.shapes import SIZE, Shape, describe

_AREA = SIZE * SIZE
_RIM = 5
_BLURRED = 24
_SHARPEN = 2.0
_CENTRE = [x * SIZE + y for x in range(7, SIZE - 7) for y in range(7, SIZE - 7)]
_CENTRE_MASK = sum(1 << index for index in _CENTRE)


@dataclass(frozen=True, slots=True)
class Glyph:
    shape: Shape
    ink: Colour
    height: float
    """As a share of the cell's."""


def lift(pixels: bytes, background: Colour, pitch: float) -> Glyph:
    """The glyph in a cell of `shapes.SIZE` pixels a side, which had `pitch` in the picture."""
    colours = list(map(colour, pixels[:_AREA], pixels[_AREA : 2 * _AREA], pixels[2 * _AREA :]))
    strengths = [dist(each, background) for each in colours]
    if pitch < _BLURRED:
        strengths = _sharpened(strengths, _SHARPEN * min(1, (_BLURRED - pitch) / 10))
    peak = max(1, sorted([strengths[index] for index in _CENTRE])[-5])
    _drop_rim(strengths, 0.3 * peak)
    solid = int("".join(["1" if strength > 0.4 * peak else "0" for strength in reversed(strengths)]), 2)
    kept, before = solid & _CENTRE_MASK, 0
    while kept != before:
        kept, before = _spread(kept) & solid, kept
    near = f"{_spread(kept):0{_AREA}b}"[::-1]
    ink = [
        min(1.0, max(0.0, strength / peak - 0.2) / 0.7) if bit == "1" else 0.0
        for strength, bit in zip(strengths, near, strict=False)
    ]
    weights = [share**4 for share in ink]
    total = sum(weights) or 1
    brightness, blue, red = (sum(map(mul, part, weights)) / total for part in zip(*colours, strict=True))
    height = sum(min(1, 1.5 * max(ink[y::SIZE])) for y in range(SIZE)) / SIZE
    shape = describe([ink[start : start + SIZE] for start in range(0, _AREA, SIZE)])
    return Glyph(shape, (brightness, blue, red), height)


def _sharpened(values: list[float], amount: float) -> list[float]:
    """An unsharp mask, which opens the holes of a small digit."""
    left, up, down, right = (values[shift:] + values[:shift] for shift in (-2 * SIZE, -2, 2, 2 * SIZE))
    around = zip(values, left, up, down, right, strict=True)
    return [value + amount * (value - (a + b + c + d) / 4) for value, a, b, c, d in around]


def _spread(mask: int) -> int:
    tall = mask | mask << 1 | mask >> 1
    return tall | tall << SIZE | tall >> SIZE


def _drop_rim(strengths: list[float], least: float) -> None:
    """Clears the outermost pixels, and any line near an edge that runs the whole way, as a bevel does."""
    columns = [slice(x * SIZE, (x + 1) * SIZE) for x in range(SIZE)]
    rows = [slice(y, _AREA, SIZE) for y in range(SIZE)]
    dropped: list[slice] = []
    for lines in (columns, columns[::-1], rows, rows[::-1]):
        whole = [depth for depth in range(_RIM) if sorted(strengths[lines[depth]][3:-3])[0] > least]
        dropped += lines[: max(whole, default=0) + 1]
    for line in dropped:
        strengths[line] = [0.0] * SIZE
