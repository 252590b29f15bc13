"""The folder that a run writes its files into."""

from os import PathLike, fspath
from pathlib import Path

from demine.formats.load import quoted
from demine.formats.os_errors import os_cause
from demine.rules import DemineError


def files_in(folder: str | PathLike[str], pattern: str) -> list[Path]:
    """The files of earlier runs. It makes the folder if there is none."""
    if not fspath(folder):
        raise DemineError("The folder's name is empty. Use . for the current folder.")
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        return sorted(Path(folder).glob(pattern))
    except FileExistsError:
        raise DemineError("{folder} is a file, not a folder.", folder=quoted(folder)) from None
    except OSError as error:
        raise DemineError(
            "Cannot write {name}: {cause}", name=quoted(folder), cause=os_cause(error)
        ) from None
