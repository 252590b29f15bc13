"""What the history needs to know of a game, without its moves."""

from functools import lru_cache
from typing import NamedTuple, Self

from demine.app.records.rule_sets import is_rule_set, rule_set
from demine.rules import Action, BaseGame, DemineError, parse_level
from demine.rules.counters import count_clicks, solved_bbbv
from demine.rules.record import Origin, Record
from demine.solver.dealing.daily import parse_date

UNFINISHED = ("ready", "playing")
"""The results of games that can still be played."""

IMPORTED = "imported"
"""Stands for the rule set of another program's game, which keeps it apart from the player's own."""

DATES = range(-62_135_510_400_000, 253_402_214_400_000)
"""Unix milliseconds of the years 1 to 9999, in any time zone. A clock that is set wrong can give any."""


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
        return self.result not in UNFINISHED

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
        # Not `counters`: the last click waits for this, and that plays the whole game again.
        layout, clicks = game.layout, count_clicks(record)
        return summary._replace(
            bbbv=layout.bbbv if layout else None,
            solved_bbbv=solved_bbbv(layout, game.open_mask) if layout else None,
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
        is_result = result in (*UNFINISHED, "won", "lost", "abandoned")
        return is_result and parse_level(level).size == size and (rules == IMPORTED or is_rule_set(rules))
    except (DemineError, ValueError):
        return False
