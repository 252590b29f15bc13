"""A board's picture as text or as pixels."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from demine.rules.faces import Face
from demine.rules.svg import DIGITS, GROUNDS, INK, OPEN, PAPER, RED

Frame: TypeAlias = str | NDArray[np.uint8]

_FACES = "012345678" + "".join(Face)
_TILE_NUMBERS = bytes.maketrans(_FACES.encode(), bytes(range(len(_FACES))))
_DRAWN_SIZE = 96
"""Tiles are drawn this large and then shrunk, which smooths their edges."""
_CELL_SIZES = (32, 16, 8)
_LONGEST_SIDE = 2048


def render(rows: list[str], mode: str) -> Frame:
    if mode == "ansi":
        return "\n".join(rows) + "\n"
    height, width = len(rows), len(rows[0])
    size = next(size for size in _CELL_SIZES if size * max(height, width) <= _LONGEST_SIDE)
    numbers = np.frombuffer("".join(rows).encode().translate(_TILE_NUMBERS), np.uint8).reshape(height, width)
    return _tiles(size)[numbers].swapaxes(1, 2).reshape(height * size, width * size, 3)


@cache
def _tiles(size: int) -> NDArray[np.uint8]:
    return np.stack([np.asarray(_tile(face).resize((size, size), Image.Resampling.BOX)) for face in _FACES])


def _tile(face: str) -> Image.Image:
    tile = Image.new("RGB", (_DRAWN_SIZE, _DRAWN_SIZE), PAPER)
    pen = ImageDraw.Draw(tile)
    pen.rounded_rectangle((3, 3, 92, 92), 10, GROUNDS.get(face, OPEN))
    if face in DIGITS:
        font = ImageFont.load_default(66)
        pen.text((48, 48), face, DIGITS[face], font, anchor="mm", stroke_width=2)
    elif face in (Face.MINE, Face.EXPLODED):
        pen.circle((48, 48), 22, INK)
        pen.line((16, 48, 80, 48), INK, 6)
        pen.line((48, 16, 48, 80), INK, 6)
    elif face == Face.FLAG:
        pen.line((35, 22, 35, 76), INK, 6)
        pen.line((24, 76, 52, 76), INK, 6)
        pen.polygon((32, 17, 76, 34, 32, 51), RED)
    return tile
