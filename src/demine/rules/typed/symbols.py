"""What each character that people draw a cell with may stand for."""

import re

NUMBERS = frozenset("12345678")
MINUS_ONE, MINUS_TWO = "⊖", "⊝"
"""Stand for those numbers, so that every cell is one character."""

FLAGS = frozenset("FfMPp!^🚩⚑⚐🏁🏳🏴⛳►▶")
MINES = frozenset("💣💥💀☠🧨✹✸☼¤")
LIKELY_MINES = frozenset("*9@" + MINUS_ONE)
"""Mines if the numbers agree, and otherwise like the rest of `MARKS`."""
MARKS = LIKELY_MINES | frozenset("#XxOoBb%&❌✖×" + MINUS_TWO)
"""Covered cells, or flags where another symbol does that job."""
COVERED = frozenset("?CcHhIiUuEemS❓❔")
"""Never open, and no flag. Any other symbol is a covered cell, or an open one with no number."""
SOLID = frozenset("■█▓▒░▩▣◼")
"""Covered cells, unless the numbers say otherwise."""

CODES = {"-1": MINUS_ONE, "-2": MINUS_TWO, "-3": "U", "None": "U", "null": "U"} | {
    # Metasweeper's.
    "10": "U",
    "11": "F",
    "12": "U",
    "14": "F",
    "15": "💣",
    "16": "💣",
}
"""Cells that take several characters, in a list of lists."""

_NAMED = "".join(sorted(FLAGS | MINES | MARKS | COVERED))
_SHAPES = "\u2580-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff"
NOT_DRAWN = re.compile(rf"[^0-9\s|,;:._\-/~·•∙⋅{re.escape(_NAMED)}{_SHAPES}]")
"""Matches a character that is neither a cell nor the gap between two."""


def may_be_blank(symbol: str) -> bool:
    """Whether it may be an open cell with no mine next to it."""
    return symbol in "OoBb" or not (symbol.isdigit() or symbol in _NAMED)
