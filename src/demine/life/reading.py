"""Reads a pattern in any format, told apart by its content."""

import re

from demine.life import limits
from demine.life.lines import tidied
from demine.life.macrocell import read_macrocell
from demine.life.mcell import read_mcell
from demine.life.pattern import Pattern
from demine.life.plaintext import read_life_105, read_life_106, read_plaintext
from demine.life.rle import is_rle, read_rle, with_line_breaks
from demine.rules.errors import DemineError

_SIGNATURE = re.compile(r"^[ \t]*+(?:#Life[ \t]*1\.0([56])|#MCell|\[M2\])", re.IGNORECASE | re.MULTILINE)
_READERS = {"5": read_life_105, "6": read_life_106, "l": read_mcell, "]": read_macrocell}
"""By the last character of the signature."""
_105_LINE = re.compile(r"^[ \t]*+#(?:P[-+0-9 \t]*+$|R[ \t]++[BS]?[0-9/])", re.MULTILINE)


def read(text: str) -> Pattern:
    """Reads RLE, plaintext, Life 1.05 or 1.06, MCell or macrocell. Raises `DemineError` for anything else."""
    text = tidied(text)
    if not text.strip():
        raise DemineError("There is no pattern to read: the text is empty.")
    if text.count("\n") > limits.MAX_LINES:
        raise limits.past("lines", limits.MAX_LINES)
    if signature := _SIGNATURE.search(text):
        return _READERS[signature[0][-1].lower()](text).placed()
    if is_rle(rle := with_line_breaks(text)):
        return read_rle(rle).placed()
    return read_life_105(text).placed() if _105_LINE.search(text) else read_plaintext(text)
