"""A position, in Demine's own spelling or in that of JSMinesweeper's `.mine` files."""

import re

from demine.formats.text import decode, opening
from demine.rules import DemineError, Layout, Position
from demine.rules.levels import NUMBER
from demine.rules.typed import reading

_SIZE_LINE = re.compile(
    rf"""^[ \t"']*+{NUMBER} *+[x×] *+{NUMBER} *+[/x×] *+({NUMBER}|\?)(/cut[-a-z]*+)?[ \t"',;]*+$""",
    re.IGNORECASE | re.MULTILINE,
)


def fits(data: bytes) -> bool:
    return bool(_SIZE_LINE.search(opening(data)))


def read(data: bytes) -> Position | Layout:
    return reading.read(decode(data))


def write(position: Position) -> bytes:
    return f"{position}\n".encode()


def write_mine(position: Position) -> bytes:
    if not position.has_total:
        raise DemineError("A .mine file needs a whole board and its number of mines. Save this one as .txt.")
    return write(position).replace(b"/", b"x").replace(b".", b"H")
