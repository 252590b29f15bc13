"""A position or a board as people draw one in text, with no size line."""

import re

from demine.formats import board_text, position
from demine.formats.replays import rawvf
from demine.formats.text import opening
from demine.rules.typed.reading import seems_drawn

_BINARY = re.compile(r"[\0-\x08\x0e-\x1a]")
_REPLAY_LINE = re.compile(
    r"^(?:RawVF|Events:|-?[0-9]++\.[0-9]++ [a-z]|0*+\*[0*]*+$)", re.IGNORECASE | re.MULTILINE
)

read = position.read


def fits(data: bytes) -> bool:
    text = opening(data)
    # These hold a drawing too, which must not open in their place if they are refused.
    is_other = (rawvf.fits(data) and _REPLAY_LINE.search(text)) or board_text.LABELLED_ID.search(text)
    return not is_other and not _BINARY.search(text) and seems_drawn(text)
