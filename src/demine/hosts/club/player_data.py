"""All of one player's data at once: exporting it, and bringing a guest's into an account."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import TypeVar

from demine.app.club.ports import PlayerId
from demine.app.files.exporting import Part, Place, history_part
from demine.app.progress.transfer import checked_progress, exported_progress, merge_progress
from demine.app.protocol.codec import encode
from demine.app.records.summary import DATES
from demine.hosts.club.services import Services
from demine.storage.club.accounts import Account
from demine.storage.club.player_store import PlayerStore

T = TypeVar("T")

_GAMES_MOVED_TOGETHER = 20
_REST_FOR_EACH_SECOND = 2
"""Of work, so that most of the time is left for clicks."""


async def export_parts(services: Services, account: Account, prefs: str) -> AsyncIterator[str]:
    """A history file, which any Demine imports, with the rest under `club`. `prefs` names their setting."""
    store = PlayerStore(services.database, account.id)

    def history(after: Place | None) -> Part:
        return history_part(store, after, store.setting(prefs))

    def rest() -> str:
        return encode(
            {
                "name": account.name,
                "has_password": account.password_hash is not None,
                "created_at": account.created_at,
                "banned": account.is_banned,
                "sessions": services.accounts.session_dates(account.id),
            }
        )

    place = None
    while (part := await _at_leisure(services, partial(history, place), write=False)).place:
        yield part.text
        place = part.place
    yield part.text.rstrip().removesuffix("}") + f',\n"club":{await services.threads.read(rest)}}}\n'


async def adopt_guest(services: Services, guest: PlayerId, player: PlayerId) -> int:
    """Copies the guest's ended games and lessons, and gives how many games were new. Ranks stay behind."""
    source, target = PlayerStore(services.database, guest), PlayerStore(services.database, player)

    def copy(after: Place) -> tuple[int, Place | None]:
        added, games = 0, source.summaries.games_after(*after, _GAMES_MOVED_TOGETHER)
        services.accounts.lock(player)
        for summary in games:
            if not target.summaries.get(summary.id) and (packed := source.get_packed(summary.id)):
                target.put_packed(packed.document, summary)
                added += 1
        if not games:
            merge_progress(target, checked_progress(exported_progress(source)))
        return added, (games[-1].started_at, games[-1].id) if games else None

    total = 0
    place: Place | None = (DATES.start, "")
    while place:
        added, place = await _at_leisure(services, partial(copy, place), write=True)
        total += added
    return total


async def _at_leisure(services: Services, work: Callable[[], T], *, write: bool) -> T:
    def timed() -> tuple[T, float]:
        began = time.thread_time()
        return work(), time.thread_time() - began

    result, seconds = await (services.threads.write if write else services.threads.read)(timed)
    await asyncio.sleep(seconds * _REST_FOR_EACH_SECOND)
    return result
