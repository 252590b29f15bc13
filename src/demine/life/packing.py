"""Patterns and tiles as text that is quick to write and to read, for a page to hold."""

import json
import zlib
from base64 import b64decode, b64encode

from demine.life.cells import Cells
from demine.life.limits import MAX_TILES
from demine.life.pattern import Pattern, printable, tidy_name
from demine.life.rule import Rule
from demine.life.tiles import TILE_BYTES, WHOLE, Tiles, to_bytes
from demine.rules.errors import DemineError

_LARGEST = 2 * MAX_TILES * TILE_BYTES


def pack_tiles(tiles: Tiles) -> str:
    """Base64 of each tile's bytes in turn."""
    return b64encode(b"".join(map(to_bytes, tiles.values()))).decode()


def pack(pattern: Pattern) -> str:
    tiles = pattern.cells.tiles
    head = json.dumps([str(pattern.rule), pattern.generation, pattern.name, pattern.comments, list(tiles)])
    return b64encode(
        zlib.compress(b"".join([head.encode(), b"\n", *map(to_bytes, tiles.values())]), 1)
    ).decode()


def unpack(text: str) -> Pattern:
    try:
        head, _, data = zlib.decompressobj().decompress(b64decode(text), _LARGEST).partition(b"\n")
        rule, generation, name, comments, keys = json.loads(head)
        masks = (
            int.from_bytes(data[at : at + TILE_BYTES], "little") for at in range(0, len(data), TILE_BYTES)
        )
        tiles = {(int(x), int(y)): mask & WHOLE for (x, y), mask in zip(keys, masks, strict=True)}
        cells = Cells({key: tile for key, tile in tiles.items() if tile})
        if type(generation) is not int or generation < 0:
            raise ValueError(generation)
        credits = tuple(printable(line) for line in comments if line.startswith("#"))
        return Pattern(cells, Rule.parse(str(rule)), generation, tidy_name(name), credits).placed()
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError, zlib.error):
        raise DemineError("The saved pattern is damaged.") from None
