"""Finds lattices of squares in a picture: their pitch, their phase, and roughly where they lie."""

from collections.abc import Iterator, Sequence
from math import cos, hypot, sqrt, tau
from operator import mul

from demine.formats.pictures import lanes
from demine.formats.pictures.picture import Frame, Picture

MIN_PITCH = 10
MAX_PITCH = 260
_BAND = 4
"""Lines are averaged in bands, which keeps long edges and drops noise and most of any text."""
_TEETH = 4
_MOST_PITCHES = 5
_STRENGTH = lanes.table(lambda value: 12 * sqrt(max(0, min(abs(value - 128), 40) - 0.7)))
_HALF_WAY = lanes.table(lambda value: b"01"[value > 128])


class _Edges:
    """The long edges that cross one axis: a mask for each band, joined into one integer."""

    def __init__(self, lines: bytes, length: int, least: int) -> None:
        self.length = length
        self.bands = len(lines) // length
        steps = lanes.difference(lines, lines[:1] + lines[:-1])
        before, after = steps[:1] + steps[:-1], steps[1:] + steps[-1:]
        rising = _bits(steps, 128 + least) & _above(steps, before) & ~_above(after, steps)
        falling = ~_bits(steps, 129 - least) & _above(before, steps) & ~_above(steps, after)
        self.masks = [mask & (mask >> length) for mask in (rising, falling)]
        self.any = self.masks[0] | self.masks[1]

    def repeats(self, most: int) -> list[float]:
        """For each distance, how many more edges lie that far apart than at the distances around it."""
        counts = [(self.any & (self.any >> lag)).bit_count() for lag in range(most + 8)]
        floors = (sorted(counts[max(1, lag - 5) : lag + 7])[4] for lag in range(most + 2))
        return [count - floor for count, floor in zip(counts, floors, strict=False)]

    def periodic(self, pitch: float) -> list[str]:
        """For each band, a 1 on every edge that is one of three in a row at this pitch."""
        one, two = round(pitch), round(2 * pitch)
        near = self.any | self.any << 1 | self.any >> 1
        first = self.any & (near >> one) & (near >> two)
        text = f"{first | first << one | first << two:b}"[::-1].ljust(self.bands * self.length, "0")
        return [text[band * self.length : (band + 1) * self.length] for band in range(self.bands)]


def _bits(data: bytes, least: int) -> int:
    return int(data.translate(b"0" * least + b"1" * (256 - least))[::-1], 2)


def _above(first: bytes, second: bytes) -> int:
    return int(
        lanes.difference(first.translate(_DOUBLE), second.translate(_DOUBLE)).translate(_HALF_WAY)[::-1], 2
    )


_DOUBLE = lanes.table(lambda value: 2 * (value - 64))


def _banded(grey: bytes, width: int) -> bytes:
    rows = [grey[start : start + width] for start in range(0, len(grey), width)]
    whole = len(rows) - len(rows) % _BAND
    return lanes.mean([b"".join(rows[line:whole:_BAND]) for line in range(_BAND)])


class Lattices:
    def __init__(self, picture: Picture) -> None:
        self._width, self._height = picture.width, picture.height
        self._grey = lanes.grey(picture.rgb[::3], picture.rgb[1::3], picture.rgb[2::3])

    def __iter__(self) -> Iterator[Frame]:
        """Blocks of cells that may be part of a board, the likeliest first."""
        width, height = self._width, self._height
        if min(width, height) < 2 * MIN_PITCH:
            return
        rows = _banded(self._grey, width)
        columns = _banded(lanes.transpose(self._grey, width), height)
        for least in (2, 8):
            across, down = _Edges(rows, width, least), _Edges(columns, height, least)
            for pitch in _pitches(across, down):
                if box := _busiest(across, down, pitch):
                    yield self.fit(box, pitch, pitch)

    def fit(self, box: Sequence[float], pitch_x: float, pitch_y: float) -> Frame:
        """The lattice near this pitch that fits the edges in the box, cut to the box."""
        left, top = max(0, round(box[0] - pitch_x / 4)), max(0, round(box[1] - pitch_y / 4))
        right = min(self._width, round(box[2] + pitch_x / 4))
        bottom = min(self._height, round(box[3] + pitch_y / 4))
        width, height = right - left, bottom - top
        rows = [self._grey[y * self._width + left : y * self._width + right] for y in range(top, bottom)]
        grey = b"".join(rows)
        upright = lanes.difference(grey, b"".join([row[:1] + row[:-1] for row in rows])).translate(_STRENGTH)
        level = lanes.difference(grey, rows[0] + grey[:-width]).translate(_STRENGTH)
        x, pitch_x = _axis(_column_means(upright, width), _column_means(level, width), pitch_x)
        y, pitch_y = _axis(
            _column_means(lanes.transpose(level, width), height),
            _column_means(lanes.transpose(upright, width), height),
            pitch_y,
        )
        x += left + round((box[0] - left - x) / pitch_x) * pitch_x
        y += top + round((box[1] - top - y) / pitch_y) * pitch_y
        cols, lines = max(1, round((box[2] - x) / pitch_x)), max(1, round((box[3] - y) / pitch_y))
        return Frame(x, y, x + cols * pitch_x, y + lines * pitch_y, cols, lines)


def _column_means(data: bytes, width: int) -> list[float]:
    rows = [lanes.widen(data[start : start + width]) for start in range(0, len(data), width)]
    sums = [
        memoryview(sum(rows[start : start + 256]).to_bytes(2 * width, "little")).cast("H")
        for start in range(0, len(rows), 256)
    ]
    return [sum(column) / len(rows) for column in zip(*sums, strict=True)]


def _pitches(across: _Edges, down: _Edges) -> list[float]:
    most = min(MAX_PITCH, min(across.length, down.length) // 2)
    repeats = [edges.repeats(_TEETH * most + 1) for edges in (across, down)]

    def score(pitch: float) -> float:
        total = 1.0
        for counts in repeats:
            teeth = sorted(_peak(counts, tooth * pitch) for tooth in range(1, _TEETH + 1))
            # The weaker teeth count more, or half of the true pitch would score well.
            total *= max(0, min(3 * _peak(counts, pitch), teeth[0] + teeth[1] + (teeth[2] + teeth[3]) / 3))
        return total

    scores = {step / 8: score(step / 8) for step in range(8 * MIN_PITCH, 8 * most + 1)}
    found: list[float] = []
    for pitch in sorted(scores, key=scores.__getitem__, reverse=True):
        if len(found) >= _MOST_PITCHES or not scores[pitch]:
            break
        # A chequer repeats best at twice its pitch.
        parts = [
            part for part in (pitch / 3, pitch / 2) if part >= MIN_PITCH and score(part) > scores[pitch] / 3
        ]
        for new in [*parts, pitch]:
            if all(abs(new / old - 1) > 0.06 for old in found) and not any(
                abs(new - times * old) < 1 for old in found for times in range(3, 30)
            ):
                found.append(new)
    return found


def _peak(counts: list[float], lag: float) -> float:
    """At a fractional pitch, the edges are shared between the two nearest distances."""
    low, share = int(lag), lag % 1
    return (counts[low] * (1 - share) + counts[low + 1] * share) / (1 - 1.5 * share * (1 - share))


def _busiest(across: _Edges, down: _Edges, pitch: float) -> tuple[float, float, float, float] | None:
    """The box around the largest patch in which edges repeat along both axes."""
    upright, level = _tiles(across, pitch), _tiles(down, pitch)
    tiles = {(x, y): min(count, level[y, x]) for (x, y), count in upright.items() if (y, x) in level}
    best: dict[tuple[int, int], float] = {}
    while tiles:
        patch = dict([tiles.popitem()])
        queue = list(patch)
        for x, y in queue:
            for other in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if other in tiles:
                    patch[other] = tiles.pop(other)
                    queue.append(other)
        best = max(best, patch, key=lambda each: sum(each.values()))
    if len(best) < 4:
        return None
    xs, ys = zip(*best, strict=True)
    return min(xs) * pitch, min(ys) * pitch, (max(xs) + 1) * pitch, (max(ys) + 1) * pitch


def _tiles(edges: _Edges, pitch: float) -> dict[tuple[int, int], float]:
    """For squares of this pitch, the share of their bands that hold a periodic edge, where it is high."""
    bands = edges.periodic(pitch)
    starts = [round(index * pitch) for index in range(int(edges.length / pitch) + 2)]
    tiles = {}
    for line in range(int(edges.bands * _BAND / pitch) + 1):
        own = bands[round(line * pitch / _BAND) : round((line + 1) * pitch / _BAND)]
        busy = [band for band in own if "1" in band]
        for index in range(len(starts) - 1 if busy else 0):
            start, end = starts[index], starts[index + 1]
            if (share := sum(["1" in band[start:end] for band in busy]) / len(own)) > 0.2:
                tiles[index, line] = share
    return tiles


def _axis(crossing: list[float], along: list[float], pitch: float) -> tuple[float, float]:
    """The place of one border between cells, and the exact pitch, from the mean strength of edges."""
    count = len(crossing)
    average = sum(crossing) / count
    centred = [value - average for value in crossing]
    reach, step = max(0.5, 0.02 * pitch), pitch * pitch / count / 10
    while True:
        steps = int(reach / step) + 1
        tried = (pitch + index * step for index in range(-steps, steps + 1))
        pitch = max(tried, key=lambda each: _sharpness(centred, each))
        if step * count / pitch < 0.15:
            break
        reach, step = step * 0.8, step / 4
    # A border has edges across the axis and few along it. A digit has both.
    bins = round(2 * pitch)
    edges = _fold(crossing, pitch, bins)
    others = _fold([(a + b) / 2 for a, b in zip(along, along[:1] + along, strict=False)], pitch, bins)
    border = [edge - other for edge, other in zip(edges, others, strict=True)]
    window = [max(0.0, cos(tau * index / bins)) for index in range(bins)]
    rough = max(range(bins), key=lambda at: sum(map(mul, border[at:] + border[:at], window)))
    near = range(rough - bins // 4, rough + bins // 4 + 1)
    values = [border[index % bins] for index in near]
    floor = min(values) + 0.3 * (max(values) - min(values))
    weights = [sqrt(max(0, value - floor)) for value in values]
    centre = sum(map(mul, near, weights)) / sum(weights) if any(weights) else rough
    return centre * pitch / bins, pitch


def _fold(values: list[float], pitch: float, bins: int) -> list[float]:
    """The mean of the values at each fraction of the pitch."""
    folded = []
    starts = [index * pitch for index in range(int(len(values) / pitch) + 1)]
    last = len(values) - 1
    for part in range(bins):
        offset = part * pitch / bins
        places = [place for start in starts if (place := start + offset) < last]
        found = [values[(low := int(x))] * (1 + low - x) + values[low + 1] * (x - low) for x in places]
        folded.append(sum(found) / max(1, len(found)))
    return folded


def _sharpness(values: list[float], pitch: float) -> float:
    """How well the periods agree: the energy of their sum."""
    size = int(pitch)
    sums = [0.0] * size
    for index in range(int(len(values) / pitch) + 1):
        low, share = int(index * pitch), index * pitch % 1
        part = values[low : low + size + 1]
        part += [0.0] * (size + 1 - len(part))
        sums = [total + a + (b - a) * share for total, a, b in zip(sums, part, part[1:], strict=False)]
    return hypot(*sums)
