"""The look of one cell: its background, its rim, and how strongly something is drawn on it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection
from functools import cached_property
from itertools import compress, repeat
from math import dist
from operator import itemgetter
from statistics import median_low
from typing import TypeAlias

from demine.formats.pictures import lanes
from demine.formats.pictures.picture import Frame, Picture

Colour: TypeAlias = tuple[float, float, float]
"""Brightness, blueness and redness. The last two are scaled down, since JPEG blurs them."""

SIZE = 16
_AREA = SIZE * SIZE
_LEAST_INK = 24


def colour(red: float, green: float, blue: float) -> Colour:
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    return brightness, 0.35 * (blue - brightness), 0.35 * (red - brightness)


def _rings(*wanted: int) -> Callable[[bytes], tuple[int, ...]]:
    """Picks the pixels that lie this far from the cell's edge."""
    depths = [min(x, y, SIZE - 1 - x, SIZE - 1 - y) for x in range(SIZE) for y in range(SIZE)]
    return itemgetter(*(index for ring in wanted for index, depth in enumerate(depths) if depth == ring))


_RIM, _INSIDE, _CENTRE = _rings(0, 1, 2), _rings(*range(2, 8)), _rings(5, 6, 7)
_MARGIN, _AROUND_CENTRE = _rings(1, 2, 2, 3), _rings(3)


class Look:
    def __init__(self, pixels: bytes) -> None:
        self._planes = planes = [pixels[start : start + _AREA] for start in range(0, 3 * _AREA, _AREA)]
        self.grey = lanes.grey(*planes)
        centres = [sorted(_CENTRE(plane)) for plane in planes]
        self.rgb = [centre[len(centre) // 2] for centre in centres]
        self.plain = self._is_plain(centres)
        self.background = colour(*self.rgb)

    def _is_plain(self, centres: list[list[int]]) -> bool:
        greys = sorted(_CENTRE(self.grey))
        if greys[-2] - greys[1] > _LEAST_INK or max(centre[-2] - centre[1] for centre in centres) > 2 * _LEAST_INK:
            return False
        # A mine may fill the centre.
        middle = greys[len(greys) // 2]
        around = _AROUND_CENTRE(self.grey)
        return sum([abs(value - middle) < _LEAST_INK for value in around]) > 0.6 * len(around)

    def find_background(self, usual: Collection[float]) -> None:
        """Takes the commonest colour of the margin, favouring the brightnesses that plain cells have."""
        greys = _MARGIN(self.grey)
        ranked = sorted(greys)

        def support(low: float) -> float:
            return bisect_left(ranked, low + 14) - bisect_left(ranked, low)

        options = [(support(low), float(low)) for low in ranked[::4]]
        _, low = max(options + [(1.8 * support(grey - 7), grey - 7) for grey in usual])
        chosen = [low <= value < low + 14 for value in greys]
        self.rgb = [median_low(compress(_MARGIN(plane), chosen)) for plane in self._planes]
        self.background = colour(*self.rgb)

    @cached_property
    def ink(self) -> float:
        """How far the centre strays from the background, at most."""
        colours = map(colour, *map(_CENTRE, self._planes))
        return sorted(map(dist, colours, repeat(self.background)))[-2]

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
    found = [distinct[pixels] for pixels in cells]
    greys = Counter(round(look.background[0] / 4) * 4 for look in found if look.plain)
    usual = [grey for grey, count in greys.most_common(4) if count > 1]
    for look in distinct.values():
        if not look.plain:
            look.find_background(usual)
    return found
