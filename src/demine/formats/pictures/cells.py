"""The look of one cell: its background, its rim, and how strongly something is drawn on it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection
from functools import cached_property
from itertools import compress, product, repeat
from math import dist, sqrt
from operator import itemgetter, sub
from statistics import median_low
from typing import TypeAlias

from demine.formats.pictures import lanes
from demine.formats.pictures.picture import Frame, Picture
from demine.rules import Cell

Colour: TypeAlias = tuple[float, float, float]
"""Brightness, blueness and redness. The last two are scaled down, since JPEG blurs them."""

SIZE = 16
_AREA = SIZE * SIZE
_LEAST_INK = 24
_LEAST_RELIEF = 8
_LEAST_HUES = 32


def colour(red: float, green: float, blue: float) -> Colour:
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    return brightness, 0.35 * (blue - brightness), 0.35 * (red - brightness)


def _rings(*wanted: int) -> Callable[[bytes], tuple[int, ...]]:
    """Picks the pixels that lie this far from the cell's edge."""
    depths = [min(x, y, SIZE - 1 - x, SIZE - 1 - y) for x in range(SIZE) for y in range(SIZE)]
    return itemgetter(*(index for ring in wanted for index, depth in enumerate(depths) if depth == ring))


_RIM, _INSIDE, _CENTRE = _rings(0, 1, 2), _rings(*range(2, 8)), _rings(5, 6, 7)
_MARGIN, _INNER_MARGIN, _AROUND_CENTRE = _rings(1, 2, 2, 3), _rings(2, 3), _rings(3)


def _near(ranked: list[int], grey: float) -> float:
    """The share of these sorted values that are near this one."""
    return (bisect_left(ranked, grey + 10) - bisect_left(ranked, grey - 10)) / len(ranked)


class Look:
    def __init__(self, pixels: bytes) -> None:
        self._planes = planes = [pixels[start : start + _AREA] for start in range(0, 3 * _AREA, _AREA)]
        self.grey = lanes.grey(*planes)
        centres = [sorted(_CENTRE(plane)) for plane in planes]
        self.rgb = [centre[len(centre) // 2] for centre in centres]
        red, green, blue = map(_CENTRE, planes)
        # A pale digit may differ from its ground in hue alone, and shading hardly changes the hue.
        self._hues = max(
            max(each) - min(each) for each in (list(map(sub, plane, green)) for plane in (red, blue))
        )
        faint = max(centre[-1] - centre[0] for centre in centres) < 3 * _LEAST_INK
        self.plain = self._hues < _LEAST_HUES and (
            self._is_even(centres) or (faint and self.relief < _LEAST_RELIEF)
        )
        self.background = colour(*self.rgb)

    def _is_even(self, centres: list[list[int]]) -> bool:
        greys = sorted(_CENTRE(self.grey))
        if (
            greys[-2] - greys[1] > _LEAST_INK
            or max(centre[-2] - centre[1] for centre in centres) > 1.3 * _LEAST_INK
        ):
            return False
        # A mine may fill the centre.
        middle = greys[len(greys) // 2]
        around = _AROUND_CENTRE(self.grey)
        return sum([abs(value - middle) < _LEAST_INK for value in around]) > 0.6 * len(around)

    def find_background(self, usual: Collection[Colour]) -> None:
        """Takes the margin's commonest colour, or that of plain cells if a bold digit leaves enough."""
        ranked, inner = sorted(_MARGIN(self.grey)), sorted(_INNER_MARGIN(self.grey))
        most, commonest = max((_near(ranked, value + 8.0), value + 8.0) for value in ranked[::8])
        for share, plain in sorted(((_near(inner, each[0]), each) for each in usual), reverse=True):
            if share > 0.3 * most:
                self._take_background(_INNER_MARGIN, plain[0])
                if dist(self.background, plain) < _LEAST_INK:
                    return
        self._take_background(_MARGIN, commonest)

    def _take_background(self, pick: Callable[[bytes], tuple[int, ...]], grey: float) -> None:
        chosen = [grey - 10 <= value < grey + 10 for value in pick(self.grey)]
        self.rgb = [median_low(compress(pick(plane), chosen)) for plane in self._planes]
        self.background = colour(*self.rgb)

    @cached_property
    def ink(self) -> float:
        """How far the centre strays from the background, at most."""
        colours = map(colour, *map(_CENTRE, self._planes))
        return sorted(map(dist, colours, repeat(self.background)))[-2]

    @cached_property
    def relief(self) -> float:
        """How far the centre stands out from the margin on all four sides. Gloss and shading hardly do."""
        near, far, heights = 2, SIZE - 3, []
        for x, y in product(range(4, SIZE - 4), repeat=2):
            squares = 0
            for plane in self._planes:
                ends = (
                    plane[near * SIZE + y],
                    plane[far * SIZE + y],
                    plane[x * SIZE + near],
                    plane[x * SIZE + far],
                )
                value = plane[x * SIZE + y]
                squares += max(0, value - max(ends), min(ends) - value) ** 2
            heights.append(squares)
        return max(sqrt(sorted(heights)[-3] / 3), (self._hues - _LEAST_INK) / 2)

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


def looks(picture: Picture, frame: Frame, tones: Counter[Colour]) -> list[Look]:
    """In reading order. Cells with the same pixels share a look, so it is measured once.

    `tones` counts the colours of the plain cells seen so far, and these are added.
    """
    cells = lanes.sample(picture, frame, SIZE)
    distinct = {pixels: Look(pixels) for pixels in dict.fromkeys(cells)}
    found = [distinct[pixels] for pixels in cells]
    backgrounds = (look.background for look in found if look.plain)
    tones.update(
        (round(grey / 4) * 4, round(blue / 8) * 8, round(red / 8) * 8) for grey, blue, red in backgrounds
    )
    usual = [tone for tone, count in tones.most_common(5) if count > 1]
    for look in distinct.values():
        if not look.plain:
            look.find_background(usual)
    return found


class Sheet:
    """The looks of the cells of one lattice, each taken from the picture once, when it is first wanted."""

    def __init__(self, picture: Picture, lattice: Frame) -> None:
        self.picture, self._lattice = picture, lattice
        self._looks: dict[Cell, Look] = {}
        self._tones: Counter[Colour] = Counter()

    def looks(self, frame: Frame) -> list[Look]:
        """The frame must lie on the lattice."""
        lattice = self._lattice
        top = round((frame.top - lattice.top) / lattice.cell_height)
        left = round((frame.left - lattice.left) / lattice.cell_width)
        cells = list(product(range(top, top + frame.height), range(left, left + frame.width)))
        if missing := [cell for cell in cells if cell not in self._looks]:
            rows, cols = (range(min(each), max(each) + 1) for each in zip(*missing, strict=True))
            block = lattice.part(rows[0], cols[0], len(cols), len(rows))
            self._looks = (
                dict(zip(product(rows, cols), looks(self.picture, block, self._tones), strict=True))
                | self._looks
            )
        return [self._looks[cell] for cell in cells]
