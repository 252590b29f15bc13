"""Finds the runs of lines that look like a drawing, and drops their rulings."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from demine.rules.typed.lines import Line
from demine.rules.typed.symbols import CODES, NOT_DRAWN

GAPS = re.compile(r"[\s|,;:]+")
_RULING = re.compile(r"[-_=+|:\s]*+")
_CROSSED_RULING = re.compile(r"[=+:]|^\s*+\|?(?:-++\|){2}")
_SIZE_OR_COUNT = re.compile(
    r"\s*+(?:[0-9]++ ?[x×] ?[0-9]++ ?/ ?[-0-9?]++[\s,;]*+|💣 ?:? [0-9]{2,}+\s*+)", re.I
)
_STATEMENT = re.compile(r"\b(?:mines?|bombs?|rows|col(?:umn)?s)\b", re.IGNORECASE)
_SPELLED_CODES = re.compile("|".join(code for code in CODES if code.isalpha()))


def blocks_in(lines: list[Line]) -> Iterator[list[Line]]:
    for is_drawn, group in groupby(lines, lambda line: _may_be_drawn(line.text)):
        if is_drawn:
            for part in _parts(list(group)):
                if block := _without_spacers(_without_rulings(_without_prose(part))):
                    yield block


def squeezed(text: str) -> str:
    return GAPS.sub("", text)


def strays(text: str) -> list[str]:
    """The characters that no drawing has."""
    return NOT_DRAWN.findall(_SPELLED_CODES.sub("", text))


def column_labels(text: str) -> list[str]:
    """The line's words if they count up, as 1 2 3 or A B C do, perhaps after one word in the corner."""
    words = GAPS.sub(" ", text).split()
    for labels in (words, words[1:], list(words[0]) if len(words) == 1 else []):
        if labels[:1] in (["0"], ["1"], ["00"], ["01"], ["a"], ["A"]) and counts_up(labels):
            return labels
    return []


def counts_up(labels: list[str]) -> bool:
    """Labels may show their last digit alone, and go on with letters after 9."""
    if len(labels) < 2 or not all(re.fullmatch("[0-9]{1,3}|[A-Za-z]", label) for label in labels):
        return False
    values = [int(label) if label.isdigit() else int(label, 36) for label in labels]
    return all(after in (before + 1, (before + 1) % 10) for before, after in pairwise(values))


def _may_be_drawn(text: str) -> bool:
    """A few other characters may be labels, or slips that must not silently cut the drawing short."""
    if _RULING.fullmatch(text) or column_labels(text):
        return True
    if _SIZE_OR_COUNT.fullmatch(text) or _STATEMENT.search(text):
        return False
    size = len(squeezed(text))
    return len(strays(text)) <= min(size // 3, 2 + size // 20)


def _parts(lines: list[Line]) -> Iterator[list[Line]]:
    """An empty line parts two drawings, unless all rows are spaced out or it is a row of open cells."""
    runs = [list(run) for _, run in groupby(lines, lambda line: not line.text.strip())]
    filled = [run for run in runs if run[0].text.strip()]
    if all(len(run) == 1 for run in filled):
        yield [run[0] for run in filled]
        return
    part: list[Line] = []
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        if run[0].text.strip() or (_is_shore(before, -1) and _is_shore(after, 0)):
            part += run
        else:
            yield part
            part = []
    yield part


def _is_shore(lines: list[Line], end: int) -> bool:
    """Whether a row of open cells, drawn as spaces, can lie beyond this end."""
    return len(lines) > 1 and bool(re.fullmatch("[1-8 ]+", lines[end].text))


def _without_prose(lines: list[Line]) -> list[Line]:
    """A short word above or below, such as "Hi", may happen to be spelt with the symbols of cells."""
    for end, beside, rest in ((0, 1, slice(1, None)), (-1, -2, slice(-1))):
        if len(lines) > 2 and not _RULING.fullmatch(text := lines[end].text) and not column_labels(text):
            others = _symbols("".join(line.text for line in lines[rest]))
            own = _symbols(text) - others
            is_odd = own and others and len(squeezed(text)) != len(squeezed(lines[beside].text))
            if (is_odd and not _is_row(text, own)) or sum(map(str.isalpha, own)) > 2:
                lines = lines[rest]
    return lines


def _symbols(text: str) -> set[str]:
    """Those that may stand for covered cells."""
    return {*squeezed(text)} - {*"0123456789Ff"}


def _is_row(text: str, own: set[str]) -> bool:
    """Whether a line with symbols of its own is mostly made of the others' symbols, and is no size."""
    cells = squeezed(text)
    return 2 * sum(map(cells.count, own)) < len(cells) and not re.fullmatch(r"[0-9]+([xX×][0-9]+)+", cells)


def _without_rulings(lines: list[Line]) -> list[Line]:
    """A line of `-` or `_` may also be a row of cells, if it is spelt as the other rows are."""
    rows = [line.text for line in lines if not _RULING.fullmatch(line.text)]
    shapes, symbols = {*map(_shape, rows)}, _symbols("".join(rows))

    def is_ruling(text: str) -> bool:
        if not _RULING.fullmatch(text):
            return False
        if _CROSSED_RULING.search(text):
            return True
        is_row = _shape(text) in shapes and (not symbols or {*squeezed(text)} <= symbols)
        return bool(re.search("--|__", text)) and not is_row

    kept = [line for line in lines if not is_ruling(line.text)]
    has_empty_heading = len(kept) == len(lines) - 1 > 0 and is_ruling(lines[1].text) and "|" in lines[1].text
    return kept[1:] if has_empty_heading and not squeezed(kept[0].text) else kept


def _shape(text: str) -> str:
    return re.sub(r"[^\s|]", "c", text.strip())


def _without_spacers(lines: list[Line]) -> list[Line]:
    """Tall cells are drawn with lines that hold only their upright borders."""
    is_filled = [bool(squeezed(line.text)) for line in lines]
    if not any(is_filled):
        return []
    if sum(is_filled) > 1 and not any(map(all, pairwise(is_filled))):
        return [line for line in lines if squeezed(line.text)]
    return lines
