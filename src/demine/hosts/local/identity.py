"""Whether this program is listening at an address already."""

import hashlib
import http.client
import os
from contextlib import closing
from pathlib import Path

from demine.version import __version__

IDENTITY_PATH = "/identity"


def identity(data_dir: Path) -> str:
    """The same for two runs of one version on one data folder, without giving the folder's name away."""
    return f"demine {__version__} {hashlib.sha256(os.fsencode(data_dir.resolve())).hexdigest()}"


def is_running_at(host: str, port: int, data_dir: Path) -> bool:
    expected = identity(data_dir).encode()
    try:
        with closing(http.client.HTTPConnection(host, port, timeout=1)) as connection:
            connection.request("GET", IDENTITY_PATH)
            return connection.getresponse().read(len(expected) + 1) == expected
    except (OSError, http.client.HTTPException):
        return False
