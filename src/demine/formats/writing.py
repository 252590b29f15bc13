"""Writes files, so that one that is there already stays as it was unless the whole new one is written."""

import os
from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from demine.formats.load import quoted
from demine.formats.os_errors import os_cause
from demine.rules import DemineError, Layout, Position
from demine.rules.record import Record


def save(
    content: Record | Layout | Position, path: str | PathLike[str], *, player: str | None = None
) -> None:
    """Writes a replay, a layout or a position in the format that the path's extension names.

    `player` is the name to put in a replay, in place of any that it has.
    Raises `DemineError` if that format cannot hold the content, or the file cannot be written.
    """
    write_path(path, [file_content(content, Path(path).name, player)])


def file_content(content: Record | Layout | Position, name: str, player: str | None = None) -> bytes:
    # Importing the writers would slow every start of the game.
    from demine.formats import save as formats

    if not isinstance(content, Record | Layout | Position):
        raise DemineError("Only a Record, a Layout or a Position can be saved.")
    if not (extension := Path(name).suffix):
        raise DemineError(
            "{name} needs an extension to name its format: {extensions}.",
            name=quoted(name),
            extensions=list(formats.EXTENSIONS),
        )
    if isinstance(content, Record) and player is not None:
        content = replace(content, player=player)
    return formats.save(content, extension)


def write_path(name: str | PathLike[str], parts: Iterable[bytes]) -> None:
    try:
        path = Path(name)
        if path.exists() and not path.is_file():
            with path.open("wb") as device:
                device.writelines(parts)
        else:
            _replace(path.resolve(), parts)
    except OSError as error:
        raise DemineError("Cannot write {name}: {cause}", name=quoted(name), cause=os_cause(error)) from None


def _replace(path: Path, parts: Iterable[bytes]) -> None:
    temporary = path.with_name(f".demine-{os.getpid()}.part")
    try:
        with temporary.open("wb") as file:
            file.writelines(parts)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
