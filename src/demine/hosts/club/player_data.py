"""All of one player's data at once: exporting it, and bringing a guest's into an account."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from demine.app.club.ports import PlayerId
from demine.app.club.rooms.past_races import past_races
from demine.app.context import Context, Page
from demine.app.files.exporting import Part, Place, history_part
from demine.app.play.secrecy import why_secret
from demine.app.progress.transfer import checked_progress, exported_progress, merge_progress
from demine.app.protocol.codec import encode
from demine.app.records.packing import DamagedRecord, Packed
from demine.app.records.summary import DATES, Summary
from demine.app.turns import Turns
from demine.hosts.club.player_club import PlayerClub
from demine.hosts.club.quotas import TooMuch
from demine.hosts.club.served_store import ServedStore
from demine.hosts.club.services import Services
from demine.rules import DemineError
from demine.storage.club.accounts import Account
from demine.storage.club.player_store import PlayerStore
from demine.storage.club.rankings import PlayerRankings
from demine.storage.club.rooms import StoredRooms

T = TypeVar("T")

_GAMES_MOVED_TOGETHER = 20
_REST_FOR_EACH_SECOND = 2
"""Of work, so that most of the time is left for clicks."""


class Adoption(NamedTuple):
    """Counts of games."""

    added: int
    left: int
    """Those of a race that is still on, and those for which there was no room."""


async def export_parts(services: Services, account: Account, prefs: str) -> AsyncIterator[str]:
    """A history file, which any Demine imports, with the rest under `club`. `prefs` names their setting."""
    store = PlayerStore(services.database, account.id)

    def history(after: Place | None) -> Part:
        return history_part(store, after, store.setting(prefs), secrecy_for(services, account.id))

    def rest() -> str:
        rooms = StoredRooms(services.database, account.id)
        return encode(
            {
                "name": account.name,
                "has_password": account.password_hash is not None,
                "created_at": account.created_at,
                "banned": account.is_banned,
                "sessions": services.accounts.session_dates(account.id),
                "ranked_wins": PlayerRankings(services.database, account.id).exported(),
                "rooms": rooms.joined(None),
                "races": past_races(rooms, account.id, time.time_ns() // 1_000_000),
            }
        )

    place = None
    while (part := await _at_leisure(services, partial(history, place), write=False)).place:
        yield part.text
        place = part.place
    yield part.text.rstrip().removesuffix("}") + f',\n"club":{await services.threads.read(rest)}}}\n'


async def adopt_guest(services: Services, guest: PlayerId, player: PlayerId) -> Adoption:
    """Gives the player the guest's games and lessons. Races stay behind, as do a named guest's ranks."""
    source, target = (
        PlayerStore(services.database, guest),
        ServedStore(services.database, player, services.limits),
    )
    is_secret_for_guest, is_secret_for_player = secrecy_for(services, guest), secrecy_for(services, player)

    def copy(summary: Summary) -> Adoption:
        if target.summaries.get(summary.id) or (packed := source.get_packed(summary.id)) is None:
            return Adoption(0, 0)
        if is_secret_for_guest(summary) and not is_secret_for_player(summary):
            return Adoption(0, 1)
        try:
            target.put_packed(
                Packed.of(packed.unpack()).document if packed.journal else packed.document, summary
            )
        except (TooMuch, DamagedRecord):
            return Adoption(0, 1)
        if not summary.has_ended:
            # Losing one copy would show the mines of the other.
            source.delete(summary.id)
        return Adoption(1, 0)

    def copy_next(after: Place) -> tuple[list[Adoption], Place | None]:
        for each in sorted((guest, player)):
            services.accounts.lock(each)
        if games := source.summaries.games_after(*after, _GAMES_MOVED_TOGETHER):
            return list(map(copy, games)), (games[-1].started_at, games[-1].id)
        merge_progress(target, checked_progress(exported_progress(source)))
        PlayerRankings(services.database, player).take_over(guest, time.time_ns() // 1_000_000)
        return list(map(copy, source.summaries.unfinished())), None

    outcomes: list[Adoption] = []
    place: Place | None = (DATES.start, "")
    while place:
        more, place = await _at_leisure(services, partial(copy_next, place), write=True)
        outcomes += more
    return Adoption(sum(each.added for each in outcomes), sum(each.left for each in outcomes))


def secrecy_for(services: Services, player: PlayerId) -> Callable[[Summary], DemineError | None]:
    """The gate that the player's own requests pass."""
    store, club = PlayerStore(services.database, player), PlayerClub(services.database, player)
    context = Context(store, time.time_ns() // 1_000_000, Random(), Turns(), Page(), frozenset(), club)
    return partial(why_secret, context)


async def _at_leisure(services: Services, work: Callable[[], T], *, write: bool) -> T:
    def timed() -> tuple[T, float]:
        began = time.thread_time()
        return work(), time.thread_time() - began

    result, seconds = await (services.threads.write if write else services.threads.read)(timed)
    await asyncio.sleep(seconds * _REST_FOR_EACH_SECOND)
    return result
