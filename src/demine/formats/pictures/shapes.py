"""Describes a shape by the directions of its outline, so that its size, place and weight matter little."""

from math import atan2, dist, hypot, sqrt, tau
from operator import mul
from typing import TypeAlias

Shape: TypeAlias = tuple[float, ...]
"""Of length 1. Two shapes are compared by their distance."""

SIZE = 24
_SCALED = 16
_ZONES = 5
_DIRECTIONS = 8
_REACH = 2.15
"""How many standard deviations of the ink the scaled picture spans, either way."""


def _zone_weights(x: int, y: int) -> int:
    """A pixel's share in each zone, with four bytes for each."""
    shares = [
        [max(0, 1 - abs(at / (_SCALED - 2) * (_ZONES - 1) - zone) / 1.1) for zone in range(_ZONES)]
        for at in (x, y)
    ]
    weights = [round(64 * across * down) for across in shares[0] for down in shares[1]]
    return sum(weight << 32 * zone for zone, weight in enumerate(weights))


_WEIGHTS = [[_zone_weights(x, y) for y in range(_SCALED - 1)] for x in range(_SCALED - 1)]


def describe(columns: list[list[float]]) -> Shape:
    """The shape of some ink, given from 0 to 1 for each pixel of a square."""
    x, width = _spread([sum(column) for column in columns])
    y, height = _spread([sum(row) for row in zip(*columns, strict=True)])
    # A plain 1 stays narrow.
    width = max(width, sqrt(width * height * 0.55), 0.33 * height)
    rows = [list(row) for row in zip(*_scaled(columns, x, width), strict=True)]
    scaled = list(zip(*_scaled(rows, y, height), strict=True))
    sums = [0] * (_DIRECTIONS + 1)
    for left, right, weights in zip(scaled, scaled[1:], _WEIGHTS, strict=False):
        for a, b, c, d, weight in zip(left, left[1:], right, right[1:], weights, strict=False):
            across, down = c + d - a - b, b + d - a - c
            if (strength := 100 * hypot(across, down)) > 4:
                turn = (atan2(down, across) / tau * _DIRECTIONS + _DIRECTIONS) % _DIRECTIONS
                share = int(strength * (turn % 1))
                sums[int(turn)] += weight * (int(strength) - share)
                sums[int(turn) + 1] += weight * share
    sums[0] += sums.pop()
    values = memoryview(b"".join([total.to_bytes(4 * _ZONES**2, "little") for total in sums])).cast("I")
    return _unit([value**0.6 for value in values])


def _spread(weights: list[float]) -> tuple[float, float]:
    """The mean and the standard deviation."""
    total = sum(weights) or 1
    centre = sum(map(mul, weights, range(SIZE))) / total
    return centre, sqrt(sum([weight * (at - centre) ** 2 for at, weight in enumerate(weights)]) / total + 0.2)


def _scaled(lines: list[list[float]], centre: float, spread: float) -> list[list[float]]:
    empty = [0.0] * len(lines[0])
    scaled = []
    for index in range(_SCALED):
        at, share = divmod(centre + spread * _REACH * (2 * index / (_SCALED - 1) - 1), 1)
        first, second = (lines[line] if 0 <= line < SIZE else empty for line in (int(at), int(at) + 1))
        scaled.append([a + (b - a) * share for a, b in zip(first, second, strict=True)])
    return scaled


def lopsidedness(shape: Shape) -> float:
    """How much the shape changes in a quarter turn. A mine hardly does, and a flag does."""
    turned = [
        shape[((direction + _DIRECTIONS // 4) % _DIRECTIONS * _ZONES + _ZONES - 1 - y) * _ZONES + x]
        for direction in range(_DIRECTIONS)
        for x in range(_ZONES)
        for y in range(_ZONES)
    ]
    return dist(shape, turned)


def blend(shape: Shape, other: Shape, share: float) -> Shape:
    return _unit([a + (b - a) * share for a, b in zip(shape, other, strict=True)])


def _unit(values: list[float]) -> Shape:
    length = hypot(*values) or 1
    return tuple([value / length for value in values])
