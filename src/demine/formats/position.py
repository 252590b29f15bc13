"""A position, in Demine's own spelling or in that of JSMinesweeper's `.mine` files."""

import re

from demine.formats.text import decode, opening
from demine.rules import Position
from demine.rules.levels import NUMBER

_SIZE_LINE = re.compile(
    rf"""^[ \t"']*+{NUMBER} *+[x×] *+{NUMBER} *+[/x×] *+{NUMBER}[ \t"',;]*+$""", re.IGNORECASE | re.MULTILINE
)


def fits(data: bytes) -> bool:
    return bool(_SIZE_LINE.search(opening(data)))


def read(data: bytes) -> Position:
    return Position.parse(decode(data))


def write(position: Position) -> bytes:
    return f"{position}\n".encode()


def write_mine(position: Position) -> bytes:
    return write(position).replace(b"/", b"x").replace(b".", b"H")
