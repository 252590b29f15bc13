"""Makes the standard streams safe for any text, whatever the console's encoding."""

import io
import sys


def tolerate_any_text() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
