"""Tells a file's format from its content. The extension only settles doubts, since it is often wrong."""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import NamedTuple, TypeAlias
from urllib.parse import unquote

from demine.formats import mbf, mines_id
from demine.formats.history_mark import is_history
from demine.formats.replays import avf, early_mvf, evf, mvf, rawvf, rmv
from demine.formats.replays.mouse import play_back
from demine.formats.replays.recording import Recording
from demine.formats.text import check_length, decode
from demine.rules import DemineError, Layout, Position
from demine.rules.levels import NUMBER
from demine.rules.record import Record

Content: TypeAlias = Record | Layout | Position

_OPENING_BYTES = 2**16
_LINK = re.compile(r"#board=(\S+)", re.IGNORECASE)
_LABELLED_ID = re.compile(r'(?:^ID: |"id": ")([0-9]{1,3}x[0-9]{1,3}:[^\s"]+)', re.MULTILINE)
_ID_START = re.compile(rf"\s*+{NUMBER}(x{NUMBER})?([a-z][0-9a-z]{{0,20}})?[:#]", re.IGNORECASE)
_SIZE_LINE = re.compile(
    rf"""^[ \t"']*+{NUMBER} *+[x×] *+{NUMBER} *+[/x×] *+{NUMBER}[ \t"',;]*+$""", re.IGNORECASE | re.MULTILINE
)
_STRANGERS = {
    (b"PK\3\4", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b"): "an archive. Unpack it, and open the files inside",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture, not a replay, a board or a position",
    (b"%PDF",): "a PDF document, not a replay, a board or a position",
    (b"SQLite format",): "a database. To move a history, export it and import that file",
}


class _Format(NamedTuple):
    extensions: tuple[str, ...]
    fits: Callable[[bytes], bool]
    read: Callable[[bytes], Recording | Layout | Position]
    has_signature: bool = True
    """Without one, other files may fit by chance."""


def recognise(data: bytes, name: str = "") -> Content:
    check_length(data)
    if not data:
        raise DemineError("The file is empty.")
    if is_history(data):
        raise DemineError(
            "This is a whole history, not one game. Import it with: demine history --import FILE"
        )
    refusals = []
    for candidate in _candidates(data, PurePath(name).suffix.lower()):
        try:
            content = candidate.read(data)
        except DemineError as refusal:
            refusals.append(refusal)
        else:
            return play_back(content) if isinstance(content, Recording) else content
    for signatures, what in _STRANGERS.items():
        if data.startswith(signatures):
            raise DemineError(f"This is {what}.")
    if refusals:
        raise refusals[0]
    raise DemineError(
        "This is not a format that Demine knows. It opens AVF, RMV, EVF, MVF and RAWVF replays, "
        "MBF boards, Mines game IDs and positions."
    )


def _candidates(data: bytes, extension: str) -> list[_Format]:
    """The formats worth trying, the likeliest first. If all refuse, the first one's reason is given."""
    fitting = [each for each in _FORMATS if each.fits(data)]
    named = [each for each in _FORMATS if extension in each.extensions]
    signed = [each for each in fitting if each.has_signature]
    return list(dict.fromkeys([*(each for each in signed if each in named), *signed, *named, *fitting]))


def _opening(data: bytes) -> str:
    return decode(data[:_OPENING_BYTES]).replace("\r", "\n")


def _fits_id(data: bytes) -> bool:
    text = _opening(data)
    return bool(_ID_START.match(text) or _LINK.search(text) or _LABELLED_ID.search(text))


def _read_id(data: bytes) -> Layout:
    """An ID, a link that holds one, or what `demine generate` prints."""
    text = _opening(data)
    if labelled := _LABELLED_ID.findall(text):
        if len(labelled) > 1:
            raise DemineError("This holds several boards, and only one can be opened at a time.")
        return mines_id.read(labelled[0])
    link = _LINK.search(text)
    return mines_id.read(unquote(link[1]) if link else text)


def _fits_position(data: bytes) -> bool:
    return bool(_SIZE_LINE.search(_opening(data)))


def _read_position(data: bytes) -> Position:
    return Position.parse(decode(data))


_FORMATS = (
    _Format((".rmv",), rmv.fits, rmv.read),
    _Format((), mvf.fits, mvf.read),
    _Format((".avf",), avf.fits, avf.read),
    _Format((".rawvf",), rawvf.fits, rawvf.read),
    _Format((".mine",), _fits_position, _read_position),
    _Format((), _fits_id, _read_id),
    _Format((".mbf", ".abf"), mbf.fits, mbf.read, has_signature=False),
    _Format((".evf",), evf.fits, evf.read, has_signature=False),
    _Format((".mvf",), early_mvf.fits, early_mvf.read, has_signature=False),
)
