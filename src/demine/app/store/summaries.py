"""One row per game, and the questions that are asked of those rows."""

import sqlite3
from collections.abc import Collection
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple, Self

from demine.app.rule_sets import is_rule_set, rule_set
from demine.rules import Action, BaseGame, DemineError, parse_level
from demine.rules.record import Origin, Record
from demine.rules.statistics import count_bbbv, count_clicks
from demine.solver.dealing.daily import parse_date

IMPORTED = "imported"
"""Stands for the rule set of another program's game, which keeps it apart from the player's own."""

DATES = range(-62_135_510_400_000, 253_402_214_400_000)
"""Unix milliseconds of the years 1 to 9999, in any time zone. A clock that is set wrong can give any."""


class DamagedSummary(sqlite3.DatabaseError):
    """A row holds what no game's summary can. It can be made anew from the game."""

    def __init__(self) -> None:
        super().__init__("A game's summary is damaged.")


class Summary(NamedTuple):
    id: str
    started_at: int
    level: str
    size: str
    rule_set: str
    origin: str
    result: str
    """ready, playing, won, lost or abandoned."""
    time_ms: int
    events: int
    ranked: bool
    assisted: bool
    paused: bool
    daily: str | None = None
    player: str | None = None
    bbbv: int | None = None
    """This and the rest tell of covered cells, so they are None until the game has ended."""
    solved_bbbv: int | None = None
    left_clicks: int | None = None
    right_clicks: int | None = None
    chords: int | None = None
    no_flag: bool | None = None

    @property
    def has_ended(self) -> bool:
        return self.result not in ("ready", "playing")

    @property
    def is_sound(self) -> bool:
        """Whether each field is of a kind that a game can give."""
        return (
            _are_sound_types(tuple(map(type, self)))
            and _are_sound_words(self.level, self.size, self.rule_set, self.origin, self.result, self.daily)
            and self.started_at in DATES
            and self.time_ms >= 0
        )

    @classmethod
    def of(cls, record: Record, game: BaseGame) -> Self:
        summary = cls(
            id=record.id,
            started_at=record.started_at if record.started_at in DATES else 0,
            level=record.level.name,
            size=record.level.size,
            rule_set=IMPORTED if record.origin is Origin.IMPORTED else rule_set(record.level, record.options),
            origin=record.origin.value,
            result="abandoned" if record.is_abandoned else game.state.value,
            time_ms=record.time_ms,
            events=len(record.events),
            ranked=record.is_ranked,
            assisted=record.is_assisted,
            paused=record.was_paused,
            # A win after a retry or an undo is no part of the daily streak.
            daily=None if record.forked_from else record.daily,
            player=record.player,
        )
        if not (game.is_over or record.is_abandoned):
            return summary
        # Not `statistics`: the last click waits for this, and a large board has many islands.
        solved, bbbv = count_bbbv(game.layout, game.open_mask) if game.layout else (None, None)
        clicks = count_clicks(record)
        return summary._replace(
            bbbv=bbbv,
            solved_bbbv=solved,
            left_clicks=clicks[Action.OPEN],
            right_clicks=clicks[Action.FLAG],
            chords=clicks[Action.CHORD],
            no_flag=not game.has_flagged,
        )


@lru_cache
def _are_sound_types(types: tuple[type, ...]) -> bool:
    # SQLite gives a bool back as an int.
    return all(
        issubclass(bool if found is int and issubclass(bool, wanted) else found, wanted)
        for found, wanted in zip(types, Summary.__annotations__.values(), strict=True)
    )


@lru_cache(maxsize=1024)
def _are_sound_words(level: str, size: str, rules: str, origin: str, result: str, daily: str | None) -> bool:
    try:
        Origin(origin)
        if daily is not None:
            parse_date(daily)
        is_result = result in ("ready", "playing", "won", "lost", "abandoned")
        return is_result and parse_level(level).size == size and (rules == IMPORTED or is_rule_set(rules))
    except (DemineError, ValueError):
        return False


_COLUMNS = ", ".join(Summary._fields)
_SLOTS = ", ".join("?" * len(Summary._fields))
ENDED = "result NOT IN ('ready', 'playing')"
_RANKED_WIN = "result = 'won' AND ranked"


class Summaries:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def put(self, summary: Summary) -> None:
        self._database.execute(f"INSERT OR REPLACE INTO summaries ({_COLUMNS}) VALUES ({_SLOTS})", summary)

    def note_progress(self, record: Record) -> None:
        self._database.execute(
            "UPDATE summaries SET time_ms = ?, events = ? WHERE id = ?",
            (record.time_ms, len(record.events), record.id),
        )

    def delete(self, game_id: str) -> None:
        self._database.execute("DELETE FROM summaries WHERE id = ?", (game_id,))

    def clear(self) -> None:
        self._database.execute(f"DELETE FROM summaries WHERE {ENDED}")

    def get(self, game_id: str) -> Summary | None:
        return next(iter(self.select("id = ?", game_id)), None)

    def latest_unfinished(self, held: Collection[str]) -> str | None:
        """The id of the newest unfinished game that is not among those held."""
        unfinished = self.select(
            "result IN ('ready', 'playing') ORDER BY started_at DESC LIMIT ?", len(held) + 1
        )
        return next((summary.id for summary in unfinished if summary.id not in held), None)

    def unfinished(self) -> list[Summary]:
        return self.select("result IN ('ready', 'playing')")

    def best(self, size: str, rule_set: str, count: int = 1) -> list[Summary]:
        """The fastest ranked wins. Of two equal times, the earlier stands first."""
        return self.select(
            f"{_RANKED_WIN} AND size = ? AND rule_set = ? ORDER BY time_ms, started_at, id LIMIT ?",
            size,
            rule_set,
            count,
        )

    def categories(self) -> list[tuple[str, str]]:
        """Each (size, rule set) that has a ranked win."""
        query = f"SELECT DISTINCT size, rule_set FROM summaries WHERE {_RANKED_WIN}"
        return self._database.execute(query).fetchall()

    def recently_played(self, count: int) -> list[str]:
        """The ids of the player's own newest games that have ended."""
        condition = f"{ENDED} AND origin != 'imported' ORDER BY started_at DESC LIMIT ?"
        return [summary.id for summary in self.select(condition, count)]

    def daily_streak(self, today: str) -> int:
        """How many dates in a row have a won daily game, ending today or, if today has none, yesterday."""
        last = parse_date(today)
        won = self._database.execute(
            """SELECT DISTINCT daily FROM summaries WHERE daily IS NOT NULL AND result = 'won' AND daily <= ?
                ORDER BY daily DESC""",
            (today,),
        ).fetchall()
        try:
            days_ago = [(last - date.fromisoformat(day)).days for (day,) in won]
        except (TypeError, ValueError):
            raise DamagedSummary from None
        newest = 0 if 0 in days_ago else 1
        return sum(days == expected for expected, days in enumerate(days_ago, start=newest))

    def select(self, condition: str, *values: object) -> list[Summary]:
        rows = self.rows(f"SELECT {_COLUMNS} FROM summaries WHERE {condition}", *values)
        found = [Summary(*row) for row in rows]
        if not all(summary.is_sound for summary in found):
            raise DamagedSummary
        return found

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._database.execute(query, values).fetchall()
