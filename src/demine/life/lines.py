"""The lines and the comments of a pattern's text. Once it is tidied, its lines end in LF."""

import re
from collections.abc import Iterator
from itertools import islice

from demine.life.pattern import printable

_MOST_COMMENTS = 2000
_REPLACEMENTS = {"\r\n": "\n", "\r": "\n", "\u00a0": " ", "\ufeff": "", "\u200b": ""}


def tidied(text: str) -> str:
    """Without what a chat or a web page adds. A code fence becomes a comment, so lines keep their numbers."""
    for unwanted, plain in _REPLACEMENTS.items():
        text = text.replace(unwanted, plain)
    return re.sub(r"(?m)^```\w*$", "#C", text) if "```" in text else text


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
