"""Reads and writes a command's FILE arguments, where `-` is the standard stream."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO

from demine.formats.life_mark import LifePattern
from demine.formats.limits import MAX_FILE_BYTES, check_length
from demine.formats.load import load, read_path, unreadable
from demine.formats.pictures import files as pictures
from demine.formats.text import decode
from demine.formats.writing import write_path
from demine.rules import DemineError, Layout, Position
from demine.rules.record import Record

_CHUNK_BYTES = 2**20


def read_file(name: str) -> bytes:
    """The file's bytes. Nothing past the size limit is read."""
    data = _standard_input().read(MAX_FILE_BYTES + 1) if name == "-" else read_path(name)
    check_length(data)
    return data


def read_chunks(name: str) -> Iterator[bytes]:
    """For a file that has no size limit."""
    try:
        with nullcontext(_standard_input()) if name == "-" else Path(name).open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk
    except OSError as error:
        raise unreadable(name, error) from None


def load_file(name: str) -> Record | Layout | Position:
    return load(read_file(name), name=name)


def read_position(name: str) -> Position:
    data = read_file(name)
    try:
        content = load(data, name=name)
    except DemineError as refusal:
        if isinstance(refusal, LifePattern) or pictures.fits(data):
            raise
        # A format is told from a file's start, and a position may stand far down.
        try:
            return Position.parse(decode(data))
        except DemineError:
            raise refusal from None
    if isinstance(content, Position):
        return content
    if isinstance(content, Record):
        raise DemineError("This is a replay, not a position. Try: demine review FILE")
    raise DemineError("This is a board, not a position: it shows where every mine is.")


def as_replay(content: Record | Layout | Position) -> Record:
    if isinstance(content, Layout):
        raise DemineError("This is a board, not a replay: it has no moves.")
    if isinstance(content, Position):
        raise DemineError("This is a position, not a replay. Try: demine analyze FILE")
    return content


def write_file(name: str, parts: Iterable[bytes]) -> None:
    """A file that is there already stays as it was unless every part is written."""
    if name == "-":
        sys.stdout.buffer.writelines(parts)
    else:
        write_path(name, parts)


def _standard_input() -> BinaryIO:
    return sys.stdin.buffer if sys.stdin else io.BytesIO()
