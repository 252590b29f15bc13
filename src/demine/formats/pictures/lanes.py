"""Arithmetic on whole rows of pixels at once, as big integers with one or two bytes (a lane) a pixel."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, floor

from demine.formats.pictures.picture import Frame, Picture


def table(function: Callable[[int], float]) -> bytes:
    """The function as a table for `bytes.translate`."""
    return bytes(max(0, min(255, int(function(value)))) for value in range(256))


_HALF = table(lambda value: value // 2)
_HALF_NEGATED = table(lambda value: 128 - value // 2)
_SHARES = [bytes(int(value * share + 0.4) for value in range(256)) for share in (0.3, 0.59, 0.11)]


def grey(red: bytes, green: bytes, blue: bytes) -> bytes:
    planes = map(bytes.translate, (red, green, blue), _SHARES)
    return sum(map(int.from_bytes, planes)).to_bytes(len(red))


def difference(first: bytes, second: bytes) -> bytes:
    """For each byte, 128 plus half of the first minus the second."""
    total = int.from_bytes(first.translate(_HALF)) + int.from_bytes(second.translate(_HALF_NEGATED))
    return total.to_bytes(len(first))


def transpose(data: bytes, width: int) -> bytes:
    return b"".join([data[x::width] for x in range(width)])


def widen(data: bytes) -> int:
    """Two bytes for each byte, which leaves room for sums."""
    wide = bytearray(2 * len(data))
    wide[::2] = data
    return int.from_bytes(wide, "little")


def mean(lines: Sequence[bytes]) -> bytes:
    """The mean of each byte over at most 256 lines."""
    count = len(lines)
    total = sum(widen(line) * ((256 + index) // count) for index, line in enumerate(lines))
    return total.to_bytes(2 * len(lines[0]), "little")[1::2]


def sample(picture: Picture, frame: Frame, size: int) -> list[bytes]:
    """Each cell scaled to a square, in reading order. A cell is a red, a green and a blue plane, by columns.

    What lies outside the picture repeats the picture's edge.
    """
    down = _taps(frame.top, frame.bottom, frame.height * size, picture.height)
    across = _taps(frame.left, frame.right, frame.width * size, picture.width)
    first, end = across[0][0][0], across[-1][-1][0] + 1
    length, stride = 3 * (end - first), 3 * picture.width
    rows = {
        y: widen(picture.rgb[y * stride + 3 * first : y * stride + 3 * end])
        for y in range(down[0][0][0], down[-1][-1][0] + 1)
    }
    # The cells' first lines come first, then their second lines, so that one slice picks out a cell.
    lines = b"".join([_blend(rows, taps, length) for line in range(size) for taps in down[line::size]])
    planes = []
    for channel in range(3):
        columns = {x: widen(lines[3 * (x - first) + channel :: length]) for x in range(first, end)}
        planes.append([_blend(columns, taps, len(down)) for taps in across])
    strips = [
        b"".join([column for plane in planes for column in plane[start : start + size]])
        for start in range(0, len(across), size)
    ]
    return [strip[row :: frame.height] for row in range(frame.height) for strip in strips]


def _blend(lines: dict[int, int], taps: list[tuple[int, int]], length: int) -> bytes:
    total = 0
    for index, weight in taps:
        total += lines[index] * weight
    return total.to_bytes(2 * length, "little")[1::2]


@lru_cache(maxsize=16)
def _taps(start: float, end: float, count: int, limit: int) -> list[list[tuple[int, int]]]:
    """For each new pixel, the old ones that it covers, with weights that add up to 256."""
    step = (end - start) / count
    span = max(step, 1.0)
    taps = []
    for index in range(count):
        low = start + (index + 0.5) * step - span / 2
        weights, given = [], 0
        for old in range(floor(low), ceil(low + span)):
            so_far = round(256 * min(1.0, (old + 1 - low) / span))
            weights.append((min(max(old, 0), limit - 1), so_far - given))
            given = so_far
        taps.append(weights)
    return taps
