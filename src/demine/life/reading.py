"""Reads a pattern in any format, told apart by its content. RLE has a module of its own."""

import re
from collections.abc import Iterator
from itertools import islice

from demine.life import limits
from demine.life.cells import Cells, Strip
from demine.life.pattern import Pattern, printable, tidy_name
from demine.life.rle import COMMENT, HEADER, read_rle
from demine.life.rule import LIFE, Rule
from demine.rules.bits import Mask, from_digits
from demine.rules.errors import DemineError, excerpt

_SIGNATURE = re.compile(r"^[ \t]*#Life[ \t]*1\.0([56])", re.IGNORECASE | re.MULTILINE)
_BARE_RLE = re.compile(r"[0-9bo$][0-9bo$\s]*(?:(?<=\S)!|\Z)")
_POINT = re.compile(r"([-+]?[0-9]{1,30})[\s,;]+([-+]?[0-9]{1,30})")
_DIGITS = str.maketrans(".Oo*", "0111")
_MOST_COMMENTS = 2000


def read(text: str) -> Pattern:
    """Reads RLE, plaintext, Life 1.05 or Life 1.06. Raises `DemineError` for anything else."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    if not text.strip():
        raise DemineError("There is no pattern to read: the text is empty.")
    if text.startswith("[M2]"):
        raise DemineError("Macrocell files are not supported. Save the pattern as RLE.")
    if text.count("\n") > limits.MAX_LINES:
        raise limits.past("lines", limits.MAX_LINES)
    if signature := _SIGNATURE.search(text):
        return _read_life_105(text).placed() if signature[1] == "5" else _read_life_106(text).placed()
    if HEADER.search(text) or _is_bare_rle(text):
        return read_rle(text).placed()
    return _read_plaintext(text)


def _is_bare_rle(text: str) -> bool:
    body = _BARE_RLE.match(COMMENT.sub("", text).strip())
    return body is not None and "o" in body[0] and ("$" in body[0] or body[0].endswith("!"))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return enumerate((line[0].strip() for line in re.finditer(r"^.*", text, re.MULTILINE)), 1)


def _comments(text: str, mark: str) -> list[str]:
    """What follows the mark on each line that starts with it."""
    found = re.finditer(rf"^[ \t]*{mark}(.{{0,1000}})", text, re.MULTILINE)
    return [printable(match[1]) for match in islice(found, _MOST_COMMENTS)]


def _row(number: int, line: str, *, is_105: bool = False) -> Mask:
    if not re.search(r"[^.Oo*]", line):
        return from_digits(line.translate(_DIGITS))
    if is_105:
        raise DemineError("Line {number} is not a row of . and *: {line}.", number=number, line=excerpt(line))
    raise DemineError(
        "Line {number} is not part of a Life pattern in RLE, plaintext, Life 1.05 or Life 1.06: {line}.",
        number=number,
        line=excerpt(line),
    )


def _read_plaintext(text: str) -> Pattern:
    rows = ((number, line) for number, line in _lines(text) if not line.startswith(("!", "#")))
    cells = Cells.from_strips((0, y, _row(*row)) for y, row in enumerate(rows) if row[1])
    comments = _comments(text, "!")
    name = next((line.removeprefix("Name:") for line in comments if line.startswith("Name:")), "")
    credits = tuple(f"#C {line}" for line in comments if line and not line.startswith("Name:"))
    return Pattern(cells, name=tidy_name(name), comments=credits)


def _life_pattern(text: str, strips: Iterator[Strip]) -> Pattern:
    rules = _comments(text, "#R")
    rule = Rule.parse(rules[-1]) if rules else LIFE
    credits = tuple(f"#C {line}" for line in _comments(text, "#[CD]") if line)
    return Pattern(Cells.from_strips(strips), rule, comments=credits)


def _read_life_105(text: str) -> Pattern:
    def strips() -> Iterator[Strip]:
        x, y = 0, 0
        for number, line in _lines(text):
            if line.startswith("#P"):
                x, y = _point(number, line[2:].strip() or "0 0")
            elif not line.startswith("#"):
                yield x, y, _row(number, line, is_105=True)
                y += 1

    return _life_pattern(text, strips())


def _read_life_106(text: str) -> Pattern:
    return _life_pattern(text, _points(text))


def read_points(text: str) -> Cells:
    """Cells given as a line of `x y` each."""
    return Cells.from_strips(_points(text))


def _points(text: str) -> Iterator[Strip]:
    return ((*_point(number, line), 1) for number, line in _lines(text) if line and line[0] != "#")


def _point(number: int, text: str) -> tuple[int, int]:
    match = _POINT.fullmatch(text.replace("−", "-"))
    if not match:
        raise DemineError(
            "Line {number} does not give a cell as two whole numbers: {text}.",
            number=number,
            text=excerpt(text),
        )
    return int(match[1]), int(match[2])
