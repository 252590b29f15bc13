"""Writes a site into a folder, and touches nothing there that it did not write itself."""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from demine.rules import DemineError

MANIFEST = ".demine-site.json"
"""Lists the files that were written, and so marks the folder as ours."""


def earlier_files(folder: Path) -> set[str]:
    """The files of the site that is there. Refuses a folder that is neither empty nor ours."""
    with _naming_os_errors(folder):
        if not folder.exists():
            return set()
        if not folder.is_dir():
            raise DemineError("{folder} is a file. Name a new or empty folder for the site.", folder=folder)
        if not any(folder.iterdir()):
            return set()
        with suppress(FileNotFoundError, KeyError, TypeError, ValueError):
            paths = set(json.loads((folder / MANIFEST).read_bytes())["files"])
            if all((folder / path).resolve().is_relative_to(folder.resolve()) for path in paths):
                return paths
    raise DemineError(
        "{folder} holds files that `demine site` did not write. Name a new or empty folder.", folder=folder
    )


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces the site in a folder. What has been added beside it, such as CNAME or .git, stays."""
    earlier = earlier_files(folder)
    with _naming_os_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        # First, so that the folder is still known as ours if this is interrupted.
        _write_manifest(folder, earlier.union(files))
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        for path in earlier.difference(files):
            _remove(folder, Path(path))
        _write_manifest(folder, files)


def _write_manifest(folder: Path, paths: Collection[str]) -> None:
    (folder / MANIFEST).write_text(json.dumps({"files": sorted(paths)}, indent=0), encoding="utf-8")


def _remove(folder: Path, path: Path) -> None:
    """A file, and the folders that this leaves empty."""
    (folder / path).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in path.parents[:-1]:
            (folder / parent).rmdir()


@contextmanager
def _naming_os_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DemineError(
            "Cannot write the site to {folder}: {cause}.", folder=folder, cause=error.strerror
        ) from None
