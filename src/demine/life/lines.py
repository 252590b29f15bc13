"""The lines and the comments of a pattern's text. Once it is tidied, its lines end in LF."""

import re
from collections.abc import Iterator
from itertools import islice

from demine.life.pattern import printable

_MOST_COMMENTS = 2000


def tidied(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def numbered(text: str) -> Iterator[tuple[int, str]]:
    """One at a time, since a list of a million lines would take far more memory than the text."""
    return enumerate((line[0].rstrip() for line in re.finditer(r"^.*", text, re.MULTILINE)), 1)


def marked(text: str, mark: str) -> list[str]:
    """What follows the mark, a regular expression, on each line that starts with it."""
    found = re.finditer(rf"^[ \t]*+{mark}(.{{0,1000}})", text, re.MULTILINE)
    return [printable(match[1]) for match in islice(found, _MOST_COMMENTS)]


def as_credits(lines: list[str]) -> tuple[str, ...]:
    """Comments, as RLE writes them."""
    return tuple(f"#C {line}" for line in lines if line)
