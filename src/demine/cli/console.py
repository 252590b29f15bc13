"""Sets up the standard streams."""

import io
import os
import sys
from typing import TextIO


def tolerate_any_text() -> None:
    """Whatever the console's encoding."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def reserve_stdout() -> TextIO:
    """Standard output, for the caller alone. All else that is printed from now on goes to standard error.

    That includes what C libraries, child processes and exit handlers print, so it is never undone.
    """
    reserved, sys.stdout = sys.stdout, sys.stderr
    try:
        descriptor = reserved.fileno()
    except io.UnsupportedOperation:
        return reserved
    copy = os.dup(descriptor)
    os.dup2(sys.stderr.fileno(), descriptor)
    return open(copy, "w", encoding="utf-8", closefd=False)
