"""What the words around a drawing say of its size and its mines."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from demine.rules.grid import MAX_SIDE
from demine.rules.levels import LEVELS

_LONGEST_READ = 500
_COUNT = r"(?<![\w.])([0-9]{1,5})(?![0-9]|\.[0-9])"
_MINES = r"(?:mines?|bombs?|💣)"
_SIZE = re.compile(
    rf"{_COUNT} ?(?:[x×]|by) ?([0-9]{{1,5}})(?: ?([/x×]) ?([0-9]{{1,5}}|\?))?(?![0-9])(?:/cut((?:-[a-z]+)+))?"
)
_WIDTH = re.compile(rf"\b(?:width|col(?:umn)?s) ?[:=] ?{_COUNT}|{_COUNT} (?:columns|wide)\b")
_HEIGHT = re.compile(rf"\b(?:height|rows) ?[:=] ?{_COUNT}|{_COUNT} (?:rows|high|tall)\b")
# Only phrases that must mean the whole board: "the 2 has 2 mines" does not, and a wrong count proves falsely.
_BEFORE = (
    r"(?:^|[,;:.(/#-]|\b(?:with|and|of|there are|there is|there's|(?:board|game|it) has)|[x×] ?[0-9]+) *"
)
_AFTER = r"(?: in total| total| in all| on (?:it|the board))? *(?:$|[,;:.!)|]|(?:and|on an?) )"
_LEFT = r"(?:left|remain(?:ing)?|to (?:go|find))"
_KEY = rf"(?<!remaining[ _])(?<!flagged[ _])(?<![a-z])(?:{_MINES}|mine[ _]?count)"
_TOTAL = re.compile(
    rf"{_BEFORE}{_COUNT} ?{_MINES}{_AFTER}"
    rf"|{_KEY} ?(?:[:=] ?| ){_COUNT}(?! ?[/,] ?[0-9])"
)
_REMAINING = re.compile(
    rf"{_BEFORE}{_COUNT} {_MINES} {_LEFT}{_AFTER}"
    rf"|(?:{_MINES}[ _]?{_LEFT}|remaining[ _]?{_MINES}) ?[:=] ?{_COUNT}"
)
_LEVEL = re.compile(r"\b(beginner|intermediate|expert)\b")


class Stated(NamedTuple):
    sizes: set[tuple[int, int]]
    """Width and height. A size in words counts either way round, since people differ."""
    total: int | None
    remaining: int | None
    """The mines less the flags."""
    levels: set[str]
    cut: list[str]

    def mines(self, width: int, height: int, flags: int) -> int | None:
        if self.total is not None:
            return self.total
        if self.remaining is not None:
            return self.remaining + flags
        named = (LEVELS[name] for name in self.levels)
        return next((it.mines for it in named if {it.width, it.height} == {width, height}), None)


def stated_in(lines: Iterable[str]) -> Stated:
    """A number that is stated in two different ways counts as not stated."""
    text = [" ".join(line[:_LONGEST_READ].lower().replace("**", "").split()) for line in lines]
    sizes, totals, cut = set(), _numbers(_TOTAL, text), []
    for width, height, sign, mines, sides in (found for line in text for found in _SIZE.findall(line)):
        if max(int(width), int(height)) <= MAX_SIDE:
            sizes |= {(int(width), int(height))} | (set() if sign == "/" else {(int(height), int(width))})
            totals |= {int(mines)} if mines.isdigit() else set()
            cut += sides.split("-")[1:]
    width, height = _only(_numbers(_WIDTH, text)), _only(_numbers(_HEIGHT, text))
    if width and height:
        sizes = {(width, height)}
    levels = {name for line in text for name in _LEVEL.findall(line)}
    return Stated(sizes, _only(totals), _only(_numbers(_REMAINING, text)), levels, cut)


def _numbers(pattern: re.Pattern[str], text: list[str]) -> set[int]:
    return {int(first or second) for line in text for first, second in pattern.findall(line)}


def _only(numbers: set[int]) -> int | None:
    return min(numbers) if len(numbers) == 1 else None
