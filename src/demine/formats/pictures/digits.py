"""Our own drawings of what a cell may show, and how near a shape comes to each.

A drawing is strokes on a square of 10 by 10, parted by `|`. A stroke joins its points with lines. One
that starts with `~` is smoothed, and one that starts with `#` is filled.
"""

from functools import cache
from itertools import pairwise
from math import dist
from typing import TypeAlias

from demine.formats.pictures.shapes import SIZE, Shape, describe
from demine.rules.faces import Face

_Point: TypeAlias = tuple[float, ...]

_DIGITS = {
    "1": [
        "5,0 5,10",
        "2.5,2.3 5.5,0 5.5,10",
        "3.3,1.2 5.5,0 5.5,10",
        "2.2,0.9 5,0 5,10 | 2,10 8,10",
        "2.3,2.8 5,0 5,10 | 2,10 8,10",
        "3,1.2 5,0 5,10 | 3,10 7,10",
        "2.8,1.2 5.5,0 5.5,10 | 4.6,0.6 4.6,10 | 3,10 7,10",
    ],
    "2": [
        "~2,2.4 2.6,0 7.6,0 8.2,3.8 3,7.4 2,10 | 2,10 8,10",
        "~2,0.8 4.5,-0.3 8,0.5 7.7,4.3 2,10 | 2,10 8,10",
        "~1,2 1.5,0 9,0 9,4.2 1,7 1,10 | 1,10 9,10",
        "2,0 8,0 8,5 2,5 2,10 8,10",
        "~2.3,1.8 2.6,0 7.6,0 7.8,4.2 2,10 | ~6,0.5 7,2.5 5.5,5.5 | 2,10 8,10 | 3,9.2 8,9.2",
        "~2,2.2 2.5,0 7.6,0 7.8,4.2 2,10 | 2,10 8,10 8,8.3",
    ],
    "3": [
        "~2,1.8 3,0 7.7,0 7.7,4.6 4.4,4.8 | ~4.4,4.8 8,5 8,10 2.8,10 1.9,8",
        "~2.2,0.5 5,-0.2 7.8,0.5 7.6,4.6 4,4.8 | ~4,4.8 8,5 8,9.6 4.5,10.2 2,9.4",
        "2.2,0 7.7,0 4.4,4.2 | ~4.4,4.2 8,4.4 8,10 3,10 2,8.7",
        "~1,0 7,0 9,0.5 9,4.5 6,5 | 4,5 6,5 | ~6,5 9,5.5 9,9.5 7,10 1,10",
        "2,0 8,0 8,10 2,10 | 3,5 8,5",
    ],
    "4": [
        "6.7,10 6.7,0 1.5,7.2 8.6,7.2",
        "6.5,10 6.5,0 5.8,0 1.5,6.5 1.5,7.4 8.6,7.4",
        "3.5,0 1.5,5 9,5 | 7.3,0 7.3,10",
        "2,0 2,5.5 8,5.5 | 8,0 8,10",
        "4.5,0 1.7,7 8.6,7 | 6.8,3.5 6.8,10",
        "6.3,10 6.3,0 1.5,6.8 8.6,6.8 | 4.4,10 8.2,10",
    ],
    "5": [
        "7.6,0 2.8,0 2.4,4.6 | ~2.4,4.6 4.5,3.4 8,4 8,10 3,10 2,8.3",
        "7.5,0 2.5,0 2.5,4.2 | ~2.5,4.2 5,3.6 8,4.5 8,9.6 4.5,10.2 2,9.4",
        "9,0 1,0 1,4.7 | ~1,4.7 7,4.7 9,5.3 9,9.5 7,10 1,10",
        "8,0 2,0 2,5 8,5 8,10 2,10",
        "7.5,0 3.1,0 2.5,5 | ~2.5,5 4.5,3.3 7.8,3.8 7.8,10 2.8,10 2.2,7.6",
    ],
    "6": [
        "~7.6,1.2 6.5,0 2.2,0 1.8,6 2.4,10 8,10 8,4 3.5,3.8 2,6",
        "~7.4,0.3 3,-0.3 1.8,5 2.3,10 8,10 8,4.2 4,3.8 2,5.3",
        "~6.3,0 3.5,3 1.6,6.5 2.5,10 8,10 8,4.2 4.5,3.8 2.6,5",
        "~8,0 3,0 1,0.5 1,5 1,9.5 3,10 7,10 9,9.5 9,5.2 7,4.7 1,4.7",
        "8,0 2,0 2,10 8,10 8,5 2,5",
        "~7.6,2 7,0 2.2,0 2,6 2.4,10 7.8,10 7.8,4 3.5,3.8 2.2,6.4",
    ],
    "7": [
        "2,0 8,0 4,10",
        "2,0 8,0 | ~8,0 5,4.5 4.4,10",
        "1,0 9,0 9,2.5 5,10",
        "2,2 2,0 8,0 4.4,10",
        "2,0 8,0 8,10",
    ],
    "8": [
        "~5,4.7 2.3,4.3 2.3,0 7.7,0 7.7,4.3 5,4.7 | ~5,4.7 1.9,5.2 1.9,10 8.1,10 8.1,5.2 5,4.7",
        "~5,4.7 2,3 2.8,0 7.2,0 8,3 5,4.7 | ~5,4.7 1.6,6.5 2.4,10 7.6,10 8.4,6.5 5,4.7",
        "~5,5 1,4.7 1,0 9,0 9,4.7 5,5 | ~5,5 1,5.3 1,10 9,10 9,5.3 5,5",
        "2,0 8,0 8,10 2,10 2,0 | 2,5 8,5",
    ],
    Face.QUESTION: [
        "~2.4,2 3,0 7.6,0 7.8,3.6 5,4.6 5,6.4 | 5,9.9 5,10",
        "~2.6,0.6 5,-0.3 7.6,0.6 7.2,3.6 4.6,4.8 4.6,6.6 | 4.6,9.9 4.6,10",
        # The dot is lost if it lies far from the middle.
        "~1.5,2.8 2.2,0 8.6,0 8.8,5.4 5,6.8 5,10",
        "~1.7,1 5,-0.4 8.6,0.8 8.2,5.2 4.5,7 4.5,10",
    ],
}
_BALL = "#~5,1.5 8.5,1.5 8.5,8.5 1.5,8.5 1.5,1.5 5,1.5"
_SIGNS = {
    Face.FLAG: [
        "#5.5,0 0.5,2.5 5.5,5 | 5.5,0 5.5,9 | #3.5,8 7,8 9,10 1,10",
        "#4,0 9,2.5 4,5 | 4,0 4,9 | #2.5,8.5 5.5,8.5 7.5,10 1,10",
        "#2,0 9,2.8 2,5.6 | 2,0 2,10",
        "#8,0 1,2.8 8,5.6 | 8,0 8,10",
        "#2.5,0 9,2.5 2.5,5 | 2.5,0 2.5,10 | 1,10 4.5,10",
        "#2,0 9,0.5 9,5.5 2,5 | 2,0 2,10",
        "#2,0 9,0 7,2.7 9,5.4 2,5.4 | 2,0 2,10",
        "#2,1 9,5 2,9",
    ],
    Face.MINE: [
        _BALL,
        _BALL + " | 5,-0.5 5,10.5 | -0.5,5 10.5,5 | 1.6,1.6 8.4,8.4 | 1.6,8.4 8.4,1.6",
        _BALL + " | 5,-1 5,11 | -1,5 11,5 | 0.8,0.8 9.2,9.2 | 0.8,9.2 9.2,0.8",
        _BALL + " | 6,4 9.5,0",
    ],
    Face.WRONG_FLAG: ["0,0 10,10 | 0,10 10,0", _BALL + " | -0.5,-0.5 10.5,10.5 | -0.5,10.5 10.5,-0.5"],
}
_FINE = 2 * SIZE
_UNIT = 3.0
"""Fine pixels for each step of a drawing."""


def distances(shape: Shape) -> dict[str, float]:
    """For each face, how far the shape is from its nearest drawing."""
    return {face: min([dist(shape, drawn) for drawn in shapes]) for face, shapes in _shapes().items()}


@cache
def _shapes() -> dict[str, list[Shape]]:
    return {
        face: [describe(_draw(drawing, pen)) for drawing in drawings for pen in pens]
        for table, pens in ((_DIGITS, (1.6, 3.2, 4.6)), (_SIGNS, (1.5,)))
        for face, drawings in table.items()
    }


def _draw(drawing: str, pen: float) -> list[list[float]]:
    """The ink of each pixel, by columns. It is drawn twice as fine, as the bits of an integer."""
    reach = range(-int(pen), int(pen) + 1)
    nib = sum(1 << (x + 5) * _FINE + y + 5 for x in reach for y in reach if x * x + y * y <= pen * pen)
    ink = 0
    for x, y in _places(drawing):
        ink |= nib << (x + 4) * _FINE + y + 4
    fine = [int(digit) for digit in f"{ink:0{_FINE**2}b}"[::-1]]
    pairs = [a + b for a, b in zip(fine[::2], fine[1::2], strict=True)]
    return [
        [(a + b) / 4 for a, b in zip(pairs[at : at + SIZE], pairs[at + SIZE : at + _FINE], strict=True)]
        for at in range(0, _FINE * SIZE, _FINE)
    ]


@cache
def _places(drawing: str) -> set[tuple[int, int]]:
    places: set[tuple[int, int]] = set()
    for stroke in drawing.split("|"):
        points = [
            tuple(_UNIT * float(part) for part in point.split(",")) for point in stroke.strip(" #~").split()
        ]
        for _ in range(2 * ("~" in stroke)):
            cut = (_between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75))
            points = [points[0], *cut, points[-1]]
        line = [point for a, b in pairwise(points) for point in _line(a, b)]
        if "#" in stroke:
            line = [point for end in line for point in _line(points[0], end)]
        places.update((round(x), round(y)) for x, y in line)
    return places


def _line(start: _Point, end: _Point) -> list[_Point]:
    steps = int(dist(start, end)) + 1
    return [_between(start, end, step / steps) for step in range(steps + 1)]


def _between(start: _Point, end: _Point, share: float) -> _Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
