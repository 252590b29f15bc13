"""Reads the mine counter of the classic game: red seven-segment digits on black, above the board's left half.

The clock looks the same, and is above the right half.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from demine.formats.pictures.picture import Frame, Picture

_REACH = 8
"""In cells above the board. On a phone a small board lies well below its counter."""
_CELL_PIXELS = 16
"""A larger picture is sampled down to between this and twice this."""
_DARK = 64
# Two points across each segment, as shares of a digit's width and height. Its middle lies between them.
_SEGMENTS = {
    "a": (0.5, 0.06, 0.5, 0.17),
    "b": (0.70, 0.29, 0.89, 0.29),
    "c": (0.70, 0.71, 0.89, 0.71),
    "d": (0.5, 0.83, 0.5, 0.94),
    "e": (0.11, 0.71, 0.30, 0.71),
    "f": (0.11, 0.29, 0.30, 0.29),
    "g": (0.5, 0.45, 0.5, 0.55),
}
_HOLES = ((0.5, 0.3, 0.5, 0.3), (0.5, 0.7, 0.5, 0.7))
_LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
_CHARACTERS = {lit: str(digit) for digit, lit in enumerate(_LIT)} | {
    "abcf": "7",
    "abcfg": "9",
    "g": "-",
    "": " ",
}
_DIGIT_SHAPES = (0.48, 0.72)
"""The least and the most width, for a height of 1."""
_UNLIT_BELOW, _LIT_ABOVE = 0.52, 0.6
"""As shares of the brightest segment. One between them leaves the counter unread."""
_NEARBY = ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5))
"""Four pixels are averaged, since an unlit segment may be a chequer of lit and black ones."""
_NUMBER = re.compile(r" *(-?[0-9]+)")

Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class _Region:
    """Rows of pixels. On a counter only the red varies, and all else is grey or brighter."""

    red: list[bytes]
    green: list[bytes]
    blue: list[bytes]

    def is_dark(self, left: int, top: int, right: int, bottom: int) -> bool:
        if left < 0 or top < 0 or right > len(self.red[0]) or bottom > len(self.red):
            return False
        rows = self.green[top:bottom] + self.blue[top:bottom]
        return fmean(level for row in rows for level in row[left:right]) < _DARK

    def luma(self, x: float, y: float, panel: Box) -> float:
        """JPEG blurs this less than colour. The panel's rim is left out, as its bright frame bleeds in."""
        left, top, right, bottom = panel
        col, row = min(max(int(x), left + 1), right - 2), min(max(int(y), top + 1), bottom - 2)
        return 0.3 * self.red[row][col] + 0.59 * self.green[row][col] + 0.11 * self.blue[row][col]


def read_counter(picture: Picture, frame: Frame) -> int | None:
    """The number on the counter, or None if there is none or any of its segments is unclear."""
    step = max(1, int(frame.cell_width / _CELL_PIXELS))
    region = _above_left_half(picture, frame, step)
    if region is None:
        return None
    cell = frame.cell_width / step
    for ink in _red_boxes(region, cell):
        if (panel := _panel(region, ink)) and (number := _number(region, panel)) is not None:
            return number
    return None


def _above_left_half(picture: Picture, frame: Frame, step: int) -> _Region | None:
    left = max(0, round(frame.left - 2 * frame.cell_width))
    right = min(picture.width, round((frame.left + frame.right) / 2))
    top = max(0, round(frame.top - _REACH * frame.cell_height))
    starts = [3 * picture.width * y for y in range(top, min(picture.height, round(frame.top)), step)]
    if not starts or left >= right:
        return None
    red, green, blue = (
        [picture.rgb[start + 3 * left + channel : start + 3 * right : 3 * step] for start in starts]
        for channel in range(3)
    )
    return _Region(red, green, blue)


def _red_boxes(region: _Region, cell: float) -> Iterator[Box]:
    """Around each patch of bright red that is about as tall as a cell, the nearest to the board first."""
    ink = [
        bytes(red > max(110, 2 * green, 2 * blue) for red, green, blue in zip(*row, strict=True))
        for row in zip(region.red, region.green, region.blue, strict=True)
    ]
    for top, bottom in reversed(_runs([any(row) for row in ink], cell / 3)):
        if bottom - top > cell / 2:
            for left, right in _runs([any(column) for column in zip(*ink[top:bottom], strict=True)], cell):
                rows = [y for y in range(top, bottom) if any(ink[y][left:right])]
                yield left, rows[0], right, rows[-1] + 1


def _runs(marks: Sequence[bool], gap: float) -> list[tuple[int, int]]:
    """The stretches that are marked, across gaps up to this long."""
    return [match.span() for match in re.finditer(b"\1(?:\0{0,%d}\1)*" % gap, bytes(marks))]


def _panel(region: _Region, ink: Box) -> Box | None:
    """The black rectangle around the lit segments. Their own box would be too narrow after a leading 1."""
    left, top, right, bottom = ink
    if min(right - left, bottom - top) < 3 or not region.is_dark(*ink):
        return None
    while region.is_dark(left, top - 1, right, top):
        top -= 1
    while region.is_dark(left, bottom, right, bottom + 1):
        bottom += 1
    while region.is_dark(left - 1, top, left, bottom):
        left -= 1
    while region.is_dark(right, top, right + 1, bottom):
        right += 1
    return left, top, right, bottom


def _number(region: _Region, panel: Box) -> int | None:
    left, top, right, bottom = panel
    narrowest, widest = (shape * (bottom - top) for shape in _DIGIT_SHAPES)
    texts = [
        _text(region, panel, count) for count in (2, 3, 4) if narrowest <= (right - left) / count <= widest
    ]
    numbers = [int(match[1]) for text in texts if (match := _NUMBER.fullmatch(text))]
    return numbers[0] if len(numbers) == 1 else None


def _text(region: _Region, panel: Box, count: int) -> str:
    """What the panel shows if it has this many digits, with `?` for an unclear one."""
    left, top, right, bottom = panel
    width, height = (right - left) / count, bottom - top

    def level(place: int, part: tuple[float, float, float, float]) -> float:
        """The brightest place on a line."""
        x0, y0, x1, y1 = part
        shares = [(x0 + step / 4 * (x1 - x0), y0 + step / 4 * (y1 - y0)) for step in range(5)]
        points = [(left + (place + x) * width, top + y * height) for x, y in shares]
        return max(fmean(region.luma(x + dx, y + dy, panel) for dx, dy in _NEARBY) for x, y in points)

    digits = [{name: level(place, part) for name, part in _SEGMENTS.items()} for place in range(count)]
    brightest = max(max(digit.values()) for digit in digits)
    if any(level(place, hole) > _UNLIT_BELOW * brightest for place in range(count) for hole in _HOLES):
        return "?"
    return "".join(_character(digit, brightest) for digit in digits)


def _character(levels: dict[str, float], brightest: float) -> str:
    if any(_UNLIT_BELOW * brightest <= level <= _LIT_ABOVE * brightest for level in levels.values()):
        return "?"
    return _CHARACTERS.get("".join(name for name in levels if levels[name] > _LIT_ABOVE * brightest), "?")
