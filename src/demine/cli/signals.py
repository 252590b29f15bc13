"""Lets a command close its files however it is asked to stop."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def stopping_like_ctrl_c() -> Iterator[None]:
    """By default `kill`, Ctrl+Break and a closed terminal end Python without any clean-up."""
    with ExitStack() as handlers:
        for name, handler in (("SIGTERM", _interrupt), ("SIGBREAK", _interrupt), ("SIGHUP", _terminate)):
            number = getattr(signal, name, None)
            # An ignored signal stays ignored, as under nohup.
            if number and signal.getsignal(number) == signal.SIG_DFL:
                handlers.callback(signal.signal, number, signal.signal(number, handler))
        yield


def _interrupt(*_: object) -> None:
    raise KeyboardInterrupt


def _terminate(*_: object) -> None:
    """uvicorn shuts down in good order on SIGTERM, and knows no SIGHUP."""
    signal.raise_signal(signal.SIGTERM)
