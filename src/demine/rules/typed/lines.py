"""Strips text of what chats, terminals, Markdown and source code wrap a drawing in."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from demine.rules.typed.sized import LINE_END, LONGEST_LINE, MOST_LINES
from demine.rules.typed.symbols import CODES, NOT_DRAWN

_UPRIGHT = "│┃║┆┇┊┋╎╏¦"
_LEVEL = "─━═┄┅┈┉╌╍"
_PLAIN = str.maketrans(
    dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+")
    | dict.fromkeys(_UPRIGHT, "|")
    | dict.fromkeys(_LEVEL, "=")
    | dict.fromkeys("−–—", "-")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\ufeff\ufe0e\ufe0f\u20e3\u200b\u200c\u200d\u200e\u200f\u2060\xad`", "")
    | {chr(0x1F1E6 + place): chr(ord("A") + place) for place in range(26)}
    | {"⏹": "■", "\u2800": " "}
)
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_EMOJI_WORDS = {"bomb": "💣", "boom": "💣", "mine": "💣", "collision": "💣", "flag": "🚩", "question": "?"}

_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")
_EMOJI_NAME = re.compile(r"<a?:(\w{1,40}):[0-9]{1,30}>|:([a-z][a-z_]{0,40}):")
_SPOILER = re.compile(r"\|\| ?([^|\s]) ?\|\||>!(\S)!<")
_BOLD_OR_ESCAPED = re.compile(r"(?<=\| )\*\*([^*\s])\*\*(?= )|\\([*#_.?-])")
_QUOTE_MARK = re.compile(r"^ {0,8}(?:(?:> ?)++|// )")
_CELLS_IN_BRACKETS = re.compile(r"(?:\[ ?[^][] ?\] ?){2,}+")
_LIST_START = re.compile(r"[\[{(]\s{0,4}[\[{(]")
_ROW_START = re.compile(r"\s*+[\[{(]")
_LIST_END = re.compile(r"[\]})][\s,]{0,4}[\]})]|$")
_LIST = re.compile(r"[\[{(]([^][{}()]++)[\]})]")
_STRING = re.compile(r""""([^"]*+)"|'([^']*+)'""")
_CODE_PUNCTUATION = re.compile(r"(?:[^=]{0,60}=[\w\s.!]{0,30})?[][(){}\s,;+]*+")
_LONG_STRING_START = re.compile(r"""^[\w\s.]{0,60}= ?(?:\"{3}|'{3})\\?""")
_LEAD_IN = re.compile(r"^ {0,8}(?:row(?= ?[0-9]{1,3}:)|(?:input|board|grid|position) ?[:=])", re.IGNORECASE)
_REMARK = re.compile(r"\s(?:<[-=]|[←⬅]|(?://|#|--|\(|\s) ?[A-Za-z]{2})")
_WHOLE_FLOATS = re.compile(r"(?:[\s,]*+-?[0-9]++\.0?(?![0-9.]))++[\s,]*+")
_HIDDEN_MINES = str.maketrans(dict.fromkeys("XxBM*", "💣"))
_NO_QUOTES = str.maketrans("", "", "\"'")


class Line(NamedTuple):
    number: int
    text: str
    remark: str = ""
    """Words that stood beside a row."""


def plain_lines(text: str) -> list[Line]:
    """A line that holds several rows, as a list of lists may, gives a `Line` for each."""
    lines = []
    for number, line in enumerate(LINE_END.split(text, MOST_LINES)[:MOST_LINES], start=1):
        # A long line may be a whole list of lists.
        rows = islice(_rows_in_code(_plain(line)), MOST_LINES)
        lines += [Line(number, *_without_remark(row[: LONGEST_LINE + 1])) for row in rows]
        if len(lines) >= MOST_LINES:
            break
    return lines[:MOST_LINES]


def _plain(line: str) -> str:
    line = _COLOUR.sub("", line)
    if not line.isascii():
        # Character by character, and only where one stays one: some would become eighteen.
        line = line.replace("…", "...").translate({ord(each): _narrowed(each) for each in set(line)})
    line = _EMOJI_NAME.sub(lambda match: _emoji(match[1] or match[2]), line.translate(_PLAIN))
    if line.count("||") > 2 * line.count("|") // 5 or ">!" in line:
        line = _SPOILER.sub(lambda match: (match[1] or match[2]).translate(_HIDDEN_MINES), line)
    line = _BOLD_OR_ESCAPED.sub(r"\1\2", _QUOTE_MARK.sub("", line))
    return _CELLS_IN_BRACKETS.sub(lambda match: re.sub(r"\] ?\[|[][]", "|", match[0]), line)


def _without_remark(line: str) -> tuple[str, str]:
    """A row with words beside it must not be skipped as prose."""
    row = _LEAD_IN.sub(lambda match: " " * len(match[0]), line)
    remark = _REMARK.search(row)
    end = (
        remark.start() if remark and NOT_DRAWN.search(row, remark.start()) and "None" not in row else len(row)
    )
    return (row[:end], row[end:]) if row[:end].strip() and not NOT_DRAWN.search(row, 0, end) else (line, "")


def _narrowed(character: str) -> str:
    """Full-width and circled digits, odd spaces and the like, as the plain character."""
    plain = unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 else character


@lru_cache(64)
def _emoji(name: str) -> str:
    """The symbol for a name such as `:one:`. A chat's own emoji all become the same square."""
    if name in _DIGIT_NAMES:
        return str(_DIGIT_NAMES.index(name))
    for word, symbol in _EMOJI_WORDS.items():
        if word in name.lower():
            return symbol
    for prefix in ("", "large "):
        with suppress(KeyError):
            symbol = unicodedata.lookup(prefix + name.replace("_", " "))
            if len(symbol) == 1 and not symbol.isascii() and not NOT_DRAWN.match(symbol):
                return symbol
    return "▢"


def _rows_in_code(line: str) -> Iterator[str]:
    line = _LONG_STRING_START.sub("", line)
    strings = [double or single for double, single in _STRING.findall(line)]
    are_rows = any(strings) and all(len(each) > 1 and each not in CODES for each in strings)
    if are_rows and _CODE_PUNCTUATION.fullmatch(_STRING.sub("", line)):
        for string in strings:
            yield from string.removesuffix("\\n").split("\\n", MOST_LINES)
        return
    line = line.translate(_NO_QUOTES)
    start = _LIST_START.search(line) or _ROW_START.match(line)
    end = start and _LIST_END.search(line, start.start())
    if not start or not end or not (lists := _LIST.findall(line, start.start(), end.end())):
        yield from line.split("\\n", MOST_LINES)
        return
    # What stands around the whole list may state the mines, and parts it from the next list.
    if start[0].strip()[1:]:
        yield line[: start.start()] + "["
    for each in lists:
        row = re.sub(r"\.0?", "", each) if _WHOLE_FLOATS.fullmatch(each) else each
        yield row.strip(" ") if "," in row else row
    if end[0]:
        yield "]" + line[end.end() :]
