"""One round of a room. What time brings is derived from its instants, so that no process keeps a timer.

A move changes its own racer's `Entry` and nothing else.
"""

from bisect import bisect_right
from typing import NamedTuple, TypeAlias

from demine.app.club.rooms.rules import Rules
from demine.app.protocol.rooms import BotSpeed, RacerState, RoomPhase

COUNTDOWN_MS = 5_000
PENALTY_MS = 10_000
IDLE_MS = 60_000
"""Once somebody's race has ended, nobody is waited for who has made no move for this long."""
IDLE_AT_START_MS = 30_000
"""The same, for one whose page has not even asked for the board."""
SETTLING_MS = 1_000
"""A move made in time may still be on its way to the database, so the mines stay secret a little longer."""

Course: TypeAlias = list[tuple[int, int]]
"""Each time at which a bot opens cells, with how many it has opened by then."""


class Entry(NamedTuple):
    """A racer in a round."""

    member: int
    replay: str
    """The id that their game is lent under."""
    name: str = ""
    state: RacerState = RacerState.RACING
    opened: int = 0
    """Beyond the start's."""
    mines_hit: int = 0
    moved_at: int | None = None
    """The last move or return to the board, or the end."""
    time_ms: int | None = None
    game: str | None = None
    """A player's own game, once it is begun."""
    is_struck: bool = False
    """The host has removed them, so they are not shown."""
    bot: BotSpeed | None = None
    course: Course | None = None

    @property
    def is_racing(self) -> bool:
        return self.state is RacerState.RACING

    @property
    def merit(self) -> tuple[int, int]:
        """The higher stands first. Hitting a mine sooner than another is no merit."""
        return self.opened, -(self.time_ms or 0) if self.state is RacerState.FINISHED else 0


class Standing(NamedTuple):
    entry: Entry
    place: int
    points: int


class Race(NamedTuple):
    id: str
    room: str | None
    """None once the room has expired, or its table was started again."""
    number: int
    rules: Rules
    to_open: int
    """The safe cells that the start leaves covered."""
    starts_at: int
    first_ended_at: int | None = None
    """Not derived from the entries, or an account's deletion could open a round again."""
    stopped_at: int | None = None
    entries: tuple[Entry, ...] = ()

    @property
    def people(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.bot is None]

    @property
    def limit_at(self) -> int:
        return self.starts_at + 1000 * self.rules.time_limit_s

    @property
    def last_at(self) -> int:
        """The time limit, unless the host ended the round before it."""
        return self.limit_at if self.stopped_at is None else min(self.limit_at, self.stopped_at)

    @property
    def closes_at(self) -> int:
        """From then on no move counts, unless an earlier one puts it off. Bots are never waited for."""
        if self.first_ended_at is None:
            return max(map(self.deadline, self.people), default=self.last_at)
        return min(self.last_at, max([self.first_ended_at, *map(self.waited_for_until, self.people)]))

    def entry(self, member: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.member == member), None)

    def clock(self, entry: Entry, now: int) -> int:
        return max(0, now - self.starts_at) + PENALTY_MS * entry.mines_hit

    def deadline(self, entry: Entry) -> int:
        """When their time is up. Penalties bring it nearer, or clicking every cell would be a finish."""
        return min(self.last_at, self.limit_at - PENALTY_MS * entry.mines_hit)

    def waited_for_until(self, entry: Entry) -> int:
        if not entry.is_racing:
            return entry.moved_at or self.starts_at
        idle_at = self.starts_at + IDLE_AT_START_MS if entry.moved_at is None else entry.moved_at + IDLE_MS
        return min(idle_at, self.deadline(entry))

    def is_over(self, now: int) -> bool:
        """Until then, the mines are secret. Once it is over, it stays so."""
        return not any(entry.is_racing for entry in self.people) or now >= self.closes_at + SETTLING_MS

    def phase(self, now: int) -> RoomPhase:
        if self.is_over(now):
            return RoomPhase.RESULTS
        return RoomPhase.COUNTDOWN if now < self.starts_at else RoomPhase.RACING

    def is_active(self, entry: Entry, now: int) -> bool:
        """Then `may_move` holds, whatever the other entries are."""
        return entry.is_racing and now < self.waited_for_until(entry)

    def may_move(self, entry: Entry, now: int) -> bool:
        return entry.is_racing and now < min(self.deadline(entry), self.closes_at)

    def moved(
        self, entry: Entry, now: int, time_ms: int, opened: int, penalties: int, *, is_out: bool
    ) -> Entry:
        """After a move at this time on the racer's clock, which left this many cells opened."""
        mines_hit = entry.mines_hit + penalties
        entry = entry._replace(opened=opened, mines_hit=mines_hit, moved_at=max(now, entry.moved_at or now))
        if is_out or opened == self.to_open:
            return entry._replace(
                state=RacerState.HIT_MINE if is_out else RacerState.FINISHED, time_ms=time_ms
            )
        return entry if now < self.deadline(entry) else entry._replace(state=RacerState.TIMED_OUT)

    def given_up(self, entry: Entry, now: int) -> Entry:
        return entry._replace(state=RacerState.GAVE_UP, moved_at=now, time_ms=self.clock(entry, now))

    def entries_at(self, now: int) -> list[Entry]:
        """As they are shown: with the bots where they have come to, and time up for those whose is."""
        closes_at, is_over = self.closes_at, self.is_over(now)

        def shown(entry: Entry) -> Entry:
            # When the players are done, the bots get all the time that they would have had.
            ends_at = self.last_at if entry.bot else min(closes_at, self.deadline(entry))
            if entry.course:
                elapsed = (ends_at if is_over else min(now, ends_at)) - self.starts_at
                steps = bisect_right(entry.course, elapsed, key=lambda step: step[0])
                entry = entry._replace(opened=entry.course[steps - 1][1] if steps else 0)
                if entry.course and steps == len(entry.course):
                    return entry._replace(state=RacerState.FINISHED, time_ms=entry.course[-1][0])
            is_late = entry.is_racing and (is_over or now >= ends_at)
            return entry._replace(state=RacerState.TIMED_OUT) if is_late else entry

        return [shown(entry) for entry in self.entries if not entry.is_struck]


def standings(entries: list[Entry]) -> list[Standing]:
    """The first first. Equals share the better place, and get no point for each other."""
    merits = sorted(entry.merit for entry in entries)

    def standing(entry: Entry) -> Standing:
        ahead, behind = len(merits) - bisect_right(merits, entry.merit), merits.index(entry.merit)
        return Standing(entry, 1 + ahead, behind + (entry.state is RacerState.FINISHED))

    return sorted(map(standing, entries), key=lambda each: each.place)
