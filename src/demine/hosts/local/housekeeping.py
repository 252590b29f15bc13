"""Looks after the history's file between moves, and tells the player what has happened to it."""

import asyncio
import sys
from contextlib import suppress

from demine.app.ports import StoreError
from demine.app.protocol import HistoryChanged, Trouble
from demine.hosts.local.switchboard import Switchboard
from demine.storage.file.database_file import DatabaseFile

_INTERVAL_SECONDS = 1


async def keep_house(file: DatabaseFile, switchboard: Switchboard) -> None:
    untold = None
    while True:
        # The next move meets the same trouble, and reports it.
        with suppress(StoreError):
            file.checkpoint_if_idle()
        for untold in file.take_notices():
            with suppress(OSError):
                print(untold, file=sys.stderr, flush=True)
        if untold and switchboard.broadcast(Trouble(untold), HistoryChanged()):
            untold = None
        await asyncio.sleep(_INTERVAL_SECONDS)
