"""Has idle guests and old rooms deleted, now and then."""

import asyncio
import logging
import time

from demine.app.ports import StoreError
from demine.storage.club.database import Database
from demine.storage.club.upkeep import sweep

_FIRST_SECONDS = 1800
"""A club that has been off for months must not forget its guests just as they come back."""
_SECONDS_BETWEEN = 3600

_log = logging.getLogger(__name__)


async def sweep_now_and_then(database: Database) -> None:
    await asyncio.sleep(_FIRST_SECONDS)
    while True:
        try:
            await asyncio.to_thread(sweep, database, time.time_ns() // 1_000_000)
        except StoreError as error:
            _log.warning("Idle guests and old rooms could not be deleted. %s", error)
        await asyncio.sleep(_SECONDS_BETWEEN)
