"""Finds lattices of squares in a picture: their pitch, their phase, and roughly where they lie."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, product, zip_longest
from math import ceil, cos, floor, hypot, log, prod, sqrt, tau
from operator import mul, sub

from demine.formats.pictures import lanes
from demine.formats.pictures.picture import Frame, Picture

MIN_PITCH = 10
MAX_PITCH = 260
_BAND = 4
"""Lines are averaged in bands, which keeps long edges and drops noise and most of any text."""
_TEETH = 4
_STEPS = 48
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
        self.any = (rising & rising >> length) | (falling & falling >> length)

    def repeats(self, most: int) -> list[float]:
        """For each distance, how many more edges lie that far apart than at the distances around it."""
        # Neighbouring bands are much the same, so in a large picture some are enough.
        edges = int("".join(self._bands(self.any)[:: 1 + self.bands // 150])[::-1], 2)
        counts = [(edges & (edges >> lag)).bit_count() for lag in range(most + 20)]
        spans = (
            counts[max(1, lag - reach) : lag + reach + 1] for lag in range(most) if (reach := 5 + lag // 60)
        )
        return [count - sum(span) / len(span) for count, span in zip(counts, spans, strict=False)]

    def periodic(self, pitch: float) -> list[str]:
        """For each band, a 1 on every edge that is one of three in a row at this pitch."""
        one, two = round(pitch), round(2 * pitch)
        near = self.any
        for _ in range(round(_slack(pitch))):
            near |= near << 1 | near >> 1
        first = self.any & (near >> one) & (near >> two)
        return self._bands(first | first << one | first << two)

    def _bands(self, mask: int) -> list[str]:
        text = f"{mask:b}"[::-1].ljust(self.bands * self.length, "0")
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
        if min(width, height) < 3 * MIN_PITCH:
            return
        rows = _banded(self._grey, width)
        columns = _banded(lanes.transpose(self._grey, width), height)
        for least in (2, 8):
            across, down = _Edges(rows, width, least), _Edges(columns, height, least)
            for index, pitch in enumerate(_pitches(across, down)):
                for box in _busiest(across, down, pitch):
                    yield self._fit(box, pitch, pitch)
                # A small crop may have too few borders to show where it is.
                if index == 0 and width * height < 200 * pitch**2:
                    yield self._fit((0, 0, width, height), pitch, pitch)

    def snap(self, frame: Frame) -> Frame:
        """The same cells, moved onto the borders near them."""
        box = (frame.left, frame.top, frame.right, frame.bottom)
        reach = min(0.12, max(0.03, 0.7 / min(frame.width, frame.height)))
        return self._fit(box, frame.cell_width, frame.cell_height, reach).part(
            0, 0, frame.width, frame.height
        )

    def _fit(self, box: Sequence[float], pitch_x: float, pitch_y: float, reach: float = 0.03) -> Frame:
        """The lattice near this pitch that fits the edges in the box, cut to the box. `reach` is a share."""
        left, top = max(0, round(box[0] - pitch_x / 4)), max(0, round(box[1] - pitch_y / 4))
        right = min(self._width, round(box[2] + pitch_x / 4))
        bottom = min(self._height, round(box[3] + pitch_y / 4))
        width, height = right - left, bottom - top
        rows = [self._grey[y * self._width + left : y * self._width + right] for y in range(top, bottom)]
        grey = b"".join(rows)
        upright = lanes.difference(grey, b"".join([row[:1] + row[:-1] for row in rows])).translate(_STRENGTH)
        level = lanes.difference(grey, rows[0] + grey[:-width]).translate(_STRENGTH)
        across = _Profile(_column_means(upright, width), _column_means(level, width), pitch_x)
        upright, level = lanes.transpose(upright, width), lanes.transpose(level, width)
        down = _Profile(_column_means(level, height), _column_means(upright, height), pitch_y)
        own_x, own_y = _best_pitch([across], pitch_x, reach), _best_pitch([down], pitch_y, reach)
        common = _best_pitch([across, down], pitch_x, reach)
        loss = min(
            across.sharpness(common) / across.sharpness(own_x), down.sharpness(common) / down.sharpness(own_y)
        )
        square = loss > 0.9 or (pitch_x == pitch_y and min(across.cells, down.cells) < 8)
        pitch_x, pitch_y = (common, common) if square else (own_x, own_y)
        x, y = across.border(pitch_x), down.border(pitch_y)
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
    most = min(MAX_PITCH, min(across.length, down.length) // 3)
    repeats = [edges.repeats(_TEETH * most + 12) for edges in (across, down)]

    def score(pitch: float) -> float:
        total = 1.0
        for counts in repeats:
            first, *others = (_peak(counts, tooth * pitch, _slack(pitch)) for tooth in range(1, _TEETH + 1))
            teeth = sorted([first, *others])
            # The weaker teeth count more, or half of the true pitch would score well.
            total *= max(0, min(3 * first, teeth[0] + teeth[1] + (teeth[2] + teeth[3]) / 3))
        return total

    tried = (MIN_PITCH * 1.005**step for step in range(int(log(most / MIN_PITCH, 1.005)) + 1))
    scores = {pitch: score(pitch) for pitch in tried}
    found: list[float] = []
    for pitch in sorted(scores, key=scores.__getitem__, reverse=True):
        if len(found) >= _MOST_PITCHES or not scores[pitch]:
            break
        # A chequer repeats best at twice its pitch.
        parts = [
            part
            for part in (pitch / 4, pitch / 3, pitch / 2)
            if part >= MIN_PITCH and score(part) > scores[pitch] / 4
        ]
        for new in [*parts, pitch]:
            if all(abs(new / old - 1) > 0.06 for old in found) and not any(
                abs(new / old - times) < 0.01 * times for old in found for times in range(3, 12)
            ):
                found.append(new)
    return found


def _slack(pitch: float) -> float:
    """How far an edge may stray, as programs round their cells to whole pixels and screens enlarge those."""
    return max(1.2, pitch / 35)


def _peak(counts: list[float], lag: float, slack: float) -> float:
    lags = range(ceil(lag - slack), floor(lag + slack) + 1)
    return sum([counts[near] * (1 - ((near - lag) / slack) ** 2) for near in lags]) / sqrt(slack)


def _busiest(across: _Edges, down: _Edges, pitch: float) -> Iterator[tuple[float, ...]]:
    """The boxes around the two largest patches in which edges repeat along both axes."""
    upright, level = _tiles(across, pitch), _tiles(down, pitch)
    tiles = {(x, y): min(count, level[y, x]) for (x, y), count in upright.items() if (y, x) in level}
    patches = []
    while tiles:
        patch = dict([tiles.popitem()])
        queue = list(patch)
        for x, y in queue:
            for other in product(range(x - 1, x + 2), range(y - 1, y + 2)):
                if other in tiles:
                    patch[other] = tiles.pop(other)
                    queue.append(other)
        patches.append(patch)
    patches.sort(key=lambda each: -sum(each.values()))
    for patch in patches[:2]:
        if len(patch) >= max(3, len(patches[0]) / 5):
            xs, ys = zip(*patch, strict=True)
            spare = 2 if len(patch) < 40 else 0
            yield tuple(
                at * pitch
                for at in (min(xs) - spare, min(ys) - spare, max(xs) + 1 + spare, max(ys) + 1 + spare)
            )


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


class _Profile:
    """The mean strength of edges along one axis, resampled so that a cell is about `_STEPS` long."""

    def __init__(self, crossing: list[float], along: list[float], pitch: float) -> None:
        self.cells = len(crossing) / pitch
        self._step = pitch / _STEPS
        # An edge across the axis lies between two pixels, and one along it in the middle of a pixel.
        self._crossing, self._along = self._resampled(crossing, 0.5), self._resampled(along, 0)

    def _resampled(self, values: list[float], shift: float) -> list[float]:
        average, last = sum(values) / len(values), len(values)
        sums = [0.0, *accumulate(value - average for value in values), 0.0]
        reach = max(0.75, 1.5 * self._step)

        def up_to(place: float) -> float:
            low, share = divmod(min(max(place, 0), last), 1)
            return sums[int(low)] * (1 - share) + sums[int(low) + 1] * share

        places = (index * self._step + shift for index in range(int(last / self._step)))
        return [(up_to(place + reach) - up_to(place - reach)) / reach for place in places]

    def _folded(self, values: list[float], pitch: float) -> list[float]:
        """The sum of the periods."""
        period = pitch / self._step
        starts = (round(index * period) for index in range(ceil(len(values) / period)))
        return list(
            map(sum, zip_longest(*(values[at : at + _STEPS] for at in starts), [0.0] * _STEPS, fillvalue=0))
        )

    def sharpness(self, pitch: float) -> float:
        return hypot(*self._folded(self._crossing, pitch), *self._folded(self._along, pitch), 1e-9)

    def border(self, pitch: float) -> float:
        """Where two cells meet: there edges cross the axis and few run along it, unlike in a digit."""
        crossing, along = self._folded(self._crossing, pitch), self._folded(self._along, pitch)
        border = list(map(sub, crossing, along))
        # Digits have more upright edges than level ones, which may outweigh faint borders.
        clear = list(map(sub, border, along))
        window = [max(0.0, cos(tau * index / _STEPS)) for index in range(_STEPS)]
        rough = max(range(_STEPS), key=lambda at: sum(map(mul, clear[at:] + clear[:at], window)))
        near = range(rough - _STEPS // 4, rough + _STEPS // 4 + 1)
        values = [border[index % _STEPS] for index in near]
        least = min(values) + 0.3 * (max(values) - min(values))
        weights = [sqrt(max(0, value - least)) for value in values]
        return self._step * (sum(map(mul, near, weights)) / sum(weights) if any(weights) else rough)


def _best_pitch(profiles: list[_Profile], pitch: float, share: float) -> float:
    cells = max(profile.cells for profile in profiles)
    reach, step = pitch * share, pitch / cells / 16
    for _ in range(2):
        steps = ceil(reach / step)
        tried = sorted(
            (pitch + index * step for index in range(-steps, steps + 1)), key=partial(_apart, pitch)
        )
        pitch = max(tried, key=lambda each: prod(profile.sharpness(each) for profile in profiles))
        reach, step = step, step / 6
    return pitch


def _apart(first: float, second: float) -> float:
    return abs(first - second)
