"""Opens a file of any format."""

from os import PathLike, fspath
from pathlib import Path

from demine.formats.limits import MAX_FILE_BYTES
from demine.rules import DemineError, Layout, Position
from demine.rules.errors import excerpt
from demine.rules.record import Record

_LONGEST_NAME = 200


def load(source: str | PathLike[str] | bytes, *, name: str = "") -> Record | Layout | Position:
    """The replay, the layout or the position in a file, given by its path or as its bytes.

    The content decides the format. For bytes, a file `name` helps to say what is wrong with a damaged one.
    Raises `DemineError` if the file cannot be read, is cut short or damaged, or is of no known format.
    """
    # Importing the readers would slow every start of the game.
    from demine.formats.recognise import recognise

    if isinstance(source, bytes | bytearray | memoryview):
        return recognise(bytes(source), name)
    return recognise(read_path(source), name or fspath(source))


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
