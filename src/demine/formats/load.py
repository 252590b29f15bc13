"""Opens a file of any format."""

from os import PathLike, fspath
from pathlib import Path

from demine.formats.limits import MAX_FILE_BYTES
from demine.rules import DemineError, Layout, Position
from demine.rules.errors import excerpt
from demine.rules.record import Record

_LONGEST_NAME = 200


def load(
    source: str | PathLike[str] | bytes, *, name: str = "", mines: int | None = None
) -> Record | Layout | Position:
    """The replay, the layout or the position in a file, given by its path or as its bytes.

    The content decides the format. For bytes, a file `name` helps to say what is wrong with a damaged one.
    `mines` gives a position its number of mines, in place of any that the file states.
    A screenshot gives a position, whose `doubtful` cells may have been misread.
    Raises `DemineError` if the file cannot be read, is cut short or damaged, or is of no known format.
    """
    # Importing the readers would slow every start of the game.
    from demine.formats.recognise import recognise

    if isinstance(source, bytes | bytearray | memoryview):
        content = recognise(bytes(source), name)
    else:
        content = recognise(read_path(source), name or fspath(source))
    return content.with_mines(mines) if mines is not None and isinstance(content, Position) else content


def read_path(path: str | PathLike[str]) -> bytes:
    """The file's bytes, up to one past the size limit."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    except ValueError:
        raise DemineError("Cannot read {path}: no file can have that name.", path=quoted(path)) from None


def unreadable(path: str | PathLike[str], error: OSError) -> DemineError:
    return DemineError("Cannot read {path}: {cause}.", path=quoted(path), cause=error.strerror)


def quoted(path: str | PathLike[str]) -> str:
    """A file's name, for a message."""
    return excerpt(fspath(path), _LONGEST_NAME)
