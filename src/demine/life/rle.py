"""Run Length Encoded patterns: `#` comments, a line such as `x = 3, y = 3, rule = B3/S23`, and a body."""

import re
from collections.abc import Iterator
from itertools import islice

from demine.life import limits
from demine.life.cells import Cells, Strip
from demine.life.pattern import Pattern, printable, tidy_name
from demine.life.rule import LIFE, Rule
from demine.rules.bits import digits
from demine.rules.errors import DemineError, excerpt

HEADER = re.compile(r"^[ \t]*x[ \t]*=.*", re.MULTILINE | re.IGNORECASE)
COMMENT = re.compile(r"^[ \t]*(#.*)", re.MULTILINE)

_RULE = re.compile(r"rule\s*=(.*)", re.IGNORECASE)
_POSITION = re.compile(r"#(?:[PR]\s+|CXRLE.*?Pos\s*=\s*)([-+]?[0-9]+)[\s,]+([-+]?[0-9]+)")
_GENERATION = re.compile(r"#CXRLE.*?Gen\s*=\s*([0-9]+)")
_ITEM = re.compile(r"([0-9]*)([^0-9])")
_SLICE = 2**16
_LONGEST_STRIP = 256
_LONGEST_LINE = 70
_LONGEST_COMMENT = 1000
_MOST_COMMENTS = 2000
_MOST_GENERATIONS = 10**15


def read_rle(text: str) -> Pattern:
    """Lines end in LF. The header may be missing, as it often is from a pasted pattern."""
    header = HEADER.search(text)
    comments = [match[1][:_LONGEST_COMMENT] for match in islice(COMMENT.finditer(text), _MOST_COMMENTS)]
    rule = _rule(header[0][:_LONGEST_COMMENT] if header else "", comments)
    left, top = next((map(int, match.groups()) for match in map(_POSITION.match, comments) if match), (0, 0))
    generation = next((int(match[1]) for match in map(_GENERATION.match, comments) if match), 0)
    if generation > _MOST_GENERATIONS:
        raise DemineError("The pattern's generation is past the limit of {limit:,}.", limit=_MOST_GENERATIONS)
    body = _without_spaces(COMMENT.sub("", text[header.end() if header else 0 :]).partition("!")[0])
    name = next((line[2:] for line in comments if line.startswith("#N")), "")
    credits = tuple(printable(line) for line in comments if not re.match("#([NPRr]|CXRLE)", line))
    return Pattern(Cells.from_strips(_strips(body, left, top)), rule, generation, tidy_name(name), credits)


def _without_spaces(text: str) -> str:
    """In slices, since a list of all the words would take thirty times the text's memory."""
    return "".join("".join(text[at : at + _SLICE].split()) for at in range(0, len(text), _SLICE))


def _rule(header: str, comments: list[str]) -> Rule:
    named = _RULE.search(header)
    text = named[1] if named else next((line[2:] for line in comments if line.startswith("#r")), "")
    return Rule.parse(text) if text.strip() else LIFE


def _strips(body: str, left: int, y: int) -> Iterator[Strip]:
    if stray := re.search(r"[^0-9A-Za-z.$]", body):
        raise DemineError(
            "The RLE pattern has {character} among its cells, which means nothing.",
            character=excerpt(stray[0]),
        )
    if re.search("[0-9]{11}", body):
        raise limits.past("reach", limits.MAX_REACH)
    if body[-1:].isdigit():
        raise DemineError("The RLE pattern ends in a count with no cell after it: it may have been cut off.")
    if len(body) - sum(map(body.count, "0123456789")) > limits.MAX_RUNS:
        raise limits.past("runs", limits.MAX_RUNS)
    if body.isupper() and "O" in body:
        body = body.lower()
    x, start, mask, population = left, left, 0, 0
    for item in _ITEM.finditer(body):
        number, tag = item.groups()
        count = int(number) if number else 1
        if tag in "b.":
            x += count
        elif tag == "$":
            yield start, y, mask
            x, start, mask, y = left, left, 0, y + count
        else:
            population += count
            if population > limits.MAX_POPULATION:
                raise limits.past("population", limits.MAX_POPULATION)
            if x - start > _LONGEST_STRIP:
                yield start, y, mask
                start, mask = x, 0
            mask |= ((1 << count) - 1) << (x - start)
            x += count
    yield start, y, mask


def write_rle(pattern: Pattern) -> str:
    """The pattern, with its place and generation in the comment that Golly uses for them."""
    box = pattern.cells.bounds
    lines = [
        f"#CXRLE Pos={box.left},{box.top}" + (f" Gen={pattern.generation}" if pattern.generation else "")
    ]
    if pattern.name:
        lines.append(f"#N {pattern.name}")
    lines += *pattern.comments, f"x = {box.width}, y = {box.height}, rule = {pattern.rule}", ""
    for count, tag in _items(pattern.cells):
        item = f"{count}{tag}" if count > 1 else tag * count
        if len(lines[-1]) + len(item) > _LONGEST_LINE:
            lines.append("")
        lines[-1] += item
    return "\n".join(lines) + "\n"


def _items(cells: Cells) -> Iterator[tuple[int, str]]:
    """Counts, which may be 0, and their tags."""
    x, y = cells.bounds.left, cells.bounds.top
    alive = 0
    for left, row, mask in cells.strips():
        for run in re.finditer("1+", digits(mask)):
            start = left + run.start()
            # A run that crosses into the next tile goes on.
            if (start, row) != (x, y):
                yield alive, "o"
                yield row - y, "$"
                yield start - (x if row == y else cells.bounds.left), "b"
                alive = 0
            alive += len(run[0])
            x, y = left + run.end(), row
    yield alive, "o"
    yield 1, "!"
