"""Downloads the third-party packages when one is first imported, so that no start waits for them."""

import sys
import zlib
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from demine.rules import DemineError

_ARCHIVE = "/lib/packages.zip"
_GZIP = 16 + zlib.MAX_WBITS


def install(names: str, download: Callable[[], Any]) -> None:
    """`download` waits for the gzipped zip, and gives it as a JavaScript buffer, or else nothing."""
    sys.meta_path.append(_Finder(names.split(), download))


class _Finder:
    """Python asks it last, so only for a module that is not there yet."""

    def __init__(self, names: list[str], download: Callable[[], Any]) -> None:
        self._names = names
        self._download = download

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if (packed := self._download()) is None:
            raise DemineError("A part of Demine that this needs could not be downloaded. Try again online.")
        with open(_ARCHIVE, "wb") as archive:  # noqa: PTH123 (pathlib would slow the start)
            archive.write(zlib.decompress(packed.to_bytes(), _GZIP))
        sys.path.append(_ARCHIVE)
        return PathFinder.find_spec(name)
