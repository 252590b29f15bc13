"""A board in text: a game ID, a link or a sentence that holds one, or what `demine generate` prints."""

import re
from urllib.parse import unquote

from demine.formats import mines_id
from demine.formats.text import opening
from demine.rules import DemineError, Layout
from demine.rules.levels import NUMBER

_LINK = re.compile(r"#board=([^\s&<>\"'`)\]|*]+)", re.IGNORECASE)
LABELLED_ID = re.compile(r'(?:^ID: |"id": ")([0-9]{1,3}x[0-9]{1,3}:[^\s"]+)', re.MULTILINE)
_ID_START = re.compile(rf"\s*+{NUMBER}(x{NUMBER})?([a-z][0-9a-z]{{0,20}})?[:#]", re.IGNORECASE)
_ID_IN_PROSE = re.compile(
    r"(?<![-+−.0-9a-z])[0-9]{1,3}x[0-9]{1,3}(?:[a-z][0-9a-z]{0,20})?"
    r"(?::(?:[0-9]{1,3},[0-9]{1,3},[mu]?[0-9a-f]|[mu][0-9a-f]|r[0-9]|[0-9a-f]{8})[0-9a-z]*+|#[0-9]{6,}+)",
    re.IGNORECASE,
)
_SENTENCE_END = ".,;:!?…”’»_~"


def fits(data: bytes) -> bool:
    text = opening(data)
    return bool(_is_id_alone(text) or _LINK.search(text) or LABELLED_ID.search(text) or _ids_in_prose(text))


def read(data: bytes) -> Layout:
    text = opening(data)
    if labelled := LABELLED_ID.findall(text):
        return _only([each.rstrip(_SENTENCE_END) for each in labelled])
    if link := _LINK.search(text):
        return mines_id.read(unquote(link[1]).rstrip(_SENTENCE_END))
    found = _ids_in_prose(text)
    try:
        # Taken whole, an ID may be wrapped over several lines.
        return mines_id.read(text)
    except DemineError:
        if not found:
            raise
    # A Markdown link may hold its ID twice, and a report may add the seed.
    return _only(list({each for each in found if "#" not in each}) or found[:1])


def _only(ids: list[str]) -> Layout:
    if len(ids) > 1:
        raise DemineError("This holds several boards, and only one can be opened at a time.")
    return mines_id.read(ids[0])


def _is_id_alone(text: str) -> bool:
    """As opposed to a drawing whose first row is `01##`, or has the label `1:`."""
    start = _ID_START.match(text)
    if not start or len(text.split()) == 1:
        return bool(start)
    return start[0].endswith(":") and bool(re.fullmatch(r"[-\w,\s]+", text[start.end() :]))


def _ids_in_prose(text: str) -> list[str]:
    """A replay may name its board, and a damaged one must not open as that."""
    return [] if "\0" in text or "\nEvents:" in text else _ID_IN_PROSE.findall(unquote(text))


def write(layout: Layout) -> bytes:
    return f"{mines_id.write(layout)}\n".encode()
