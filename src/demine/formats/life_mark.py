"""Tells a pattern of Conway's Life from a Minesweeper file."""

import re

from demine.formats.gzipped import unpacked
from demine.formats.text import opening
from demine.rules import DemineError

_NAME = re.compile(r"\.(?:rle|cells|life?|mcl?)(?:\.gz)?\Z", re.IGNORECASE)
_MARK = re.compile(
    r"""
      ^[ \t]*+(?: \#Life[ \t]*+1\.0[56] | \#MCell | \[M2\] | !Name: | \#CXRLE | \#P[ \t]++-?[0-9] )
    | \bx[ \t]*+=[ \t]*+[0-9]++[ \t]*+,[ \t]*+y[ \t]*+=[ \t]*+[0-9]++
      (?: [ \t]*+,[ \t]*+rule | \s++[0-9bo$]++[!\n])
    | \A\s*+ (?=[0-9b$]*+o) [0-9bo$\s]++ !
    """,
    re.MULTILINE | re.VERBOSE,
)


def is_pattern(data: bytes, name: str) -> bool:
    """By its name or by a mark in it. A bare drawing has neither, and may as well be a board."""
    try:
        return bool(_NAME.search(name) or _MARK.search(opening(unpacked(data))))
    except DemineError:
        return False
