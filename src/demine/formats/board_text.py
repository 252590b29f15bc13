"""A board in text: a game ID, a link that holds one, or what `demine generate` prints."""

import re
from urllib.parse import unquote

from demine.formats import mines_id
from demine.formats.text import opening
from demine.rules import DemineError, Layout
from demine.rules.levels import NUMBER

_LINK = re.compile(r"#board=(\S+)", re.IGNORECASE)
_LABELLED_ID = re.compile(r'(?:^ID: |"id": ")([0-9]{1,3}x[0-9]{1,3}:[^\s"]+)', re.MULTILINE)
_ID_START = re.compile(rf"\s*+{NUMBER}(x{NUMBER})?([a-z][0-9a-z]{{0,20}})?[:#]", re.IGNORECASE)


def fits(data: bytes) -> bool:
    text = opening(data)
    return bool(_ID_START.match(text) or _LINK.search(text) or _LABELLED_ID.search(text))


def read(data: bytes) -> Layout:
    text = opening(data)
    if labelled := _LABELLED_ID.findall(text):
        if len(labelled) > 1:
            raise DemineError("This holds several boards, and only one can be opened at a time.")
        return mines_id.read(labelled[0])
    link = _LINK.search(text)
    return mines_id.read(unquote(link[1]) if link else text)


def write(layout: Layout) -> bytes:
    return f"{mines_id.write(layout)}\n".encode()
