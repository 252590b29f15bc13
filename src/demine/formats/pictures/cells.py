"""The look of one cell: its background, its rim, and how strongly something is drawn on it."""

from collections.abc import Callable
from functools import cached_property
from math import dist
from operator import itemgetter
from typing import TypeAlias

from demine.formats.pictures import lanes
from demine.formats.pictures.picture import Frame, Picture

Colour: TypeAlias = tuple[float, float, float]
"""Brightness, blueness and redness. The last two are scaled down, since JPEG blurs them."""

SIZE = 16
_AREA = SIZE * SIZE
_LEAST_INK = 20


def colour(red: float, green: float, blue: float) -> Colour:
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    return brightness, 0.35 * (blue - brightness), 0.35 * (red - brightness)


def _rings(*wanted: int) -> Callable[[bytes], tuple[int, ...]]:
    """Picks the pixels that lie this far from the cell's edge."""
    depths = [min(x, y, SIZE - 1 - x, SIZE - 1 - y) for x in range(SIZE) for y in range(SIZE)]
    return itemgetter(*(index for ring in wanted for index, depth in enumerate(depths) if depth == ring))


_RIM, _MARGIN, _INSIDE, _CENTRE = _rings(0, 1, 2), _rings(1, 2, 2), _rings(*range(2, 8)), _rings(5, 6, 7)


class Look:
    def __init__(self, pixels: bytes) -> None:
        self.pixels = pixels
        self._planes = [pixels[start : start + _AREA] for start in range(0, 3 * _AREA, _AREA)]
        self.grey = lanes.grey(*self._planes)
        margins = [sorted(_MARGIN(plane)) for plane in self._planes]
        self.rgb = [margin[len(margin) // 2] for margin in margins]
        self.background = colour(*self.rgb)

    @cached_property
    def ink(self) -> float:
        """How far the centre strays from the background, at most."""
        red, green, blue = map(_CENTRE, self._planes)
        background = self.background
        return sorted([dist(each, background) for each in map(colour, red, green, blue)])[-2]

    @property
    def plain(self) -> bool:
        return self.ink < _LEAST_INK

    @cached_property
    def inside(self) -> tuple[float, ...]:
        """All but the rim, less the background, so that a chequer does not matter."""
        planes = zip(self._planes, self.rgb, strict=True)
        return tuple([float(value - base) for plane, base in planes for value in _INSIDE(plane)])

    @cached_property
    def rim(self) -> tuple[float, ...]:
        """The border and the background, scaled so that a distance between rims is in levels of grey."""
        values = _RIM(self.grey)
        scale, base = len(values) ** -0.5, self.background[0]
        return (*[(value - base) * scale for value in values], *self.background)

    @cached_property
    def columns(self) -> list[float]:
        """The mean brightness of each column, leaving out its ends."""
        return [sum(self.grey[start + 3 : start + SIZE - 3]) / (SIZE - 6) for start in range(0, _AREA, SIZE)]

    @cached_property
    def rows(self) -> list[float]:
        return [sum(self.grey[3 * SIZE + y : -3 * SIZE : SIZE]) / (SIZE - 6) for y in range(SIZE)]


def looks(picture: Picture, frame: Frame) -> list[Look]:
    """In reading order. Cells with the same pixels share a look, so it is measured once."""
    cells = lanes.sample(picture, frame, SIZE)
    distinct = {pixels: Look(pixels) for pixels in dict.fromkeys(cells)}
    return [distinct[pixels] for pixels in cells]
