"""Writes the history part by part, so that a long one holds nothing up: to move house, or as a CSV."""

import csv
import io
from dataclasses import asdict
from datetime import UTC, datetime
from typing import NamedTuple, TypeAlias

from demine.app.history.views import game_row
from demine.app.protocol import Json, encode
from demine.app.record_json import encode_record
from demine.app.store import Store, history, readable_record
from demine.app.store.summaries import Summary
from demine.app.stored_options import stored_options
from demine.formats.history_mark import HISTORY_FORMAT, HISTORY_VERSION
from demine.rules import DemineError

Place: TypeAlias = tuple[int, str]
"""The date and the id of the last game written."""

_GAMES_IN_A_PART = 8
_CHARACTERS_IN_A_PART = 24_000
_ROWS_IN_A_PART = 400
_COLUMNS = (
    *("date", "level", "size", "rules", "result", "seconds", "bbbv", "solved_bbbv", "bbbv_per_second"),
    *("left", "right", "chord", "efficiency", "no_flag", "origin", "ranked", "assisted", "paused", "daily"),
    *("player", "id"),
)
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


class Part(NamedTuple):
    text: str
    games: int
    place: Place | None
    """Where to go on, or None if this part ends the file."""


def history_part(store: Store, after: Place | None, prefs: Json | None = None) -> Part:
    """The file is one JSON object, with a line for each game. `prefs` are the page's own settings."""
    text = "" if after else _history_opening(store, prefs or {})
    games, place = 0, after
    for summary in _next_games(store, after, _GAMES_IN_A_PART):
        record = readable_record(store, summary.id)
        if record is None:
            day = datetime.fromtimestamp(summary.started_at / 1000, UTC).date()
            raise DemineError(
                f"The {summary.level} game of {day} is damaged. Delete it in History, and export again."
            )
        text += f"{',' if place else ''}\n{encode(encode_record(record))}"
        games, place = games + 1, (summary.started_at, summary.id)
        if len(text) > _CHARACTERS_IN_A_PART:
            break
    return Part(text, games, place) if games else Part(text + "\n]}\n", 0, None)


def csv_part(store: Store, after: Place | None) -> Part:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, extrasaction="ignore")
    if after is None:
        # Without this mark, Excel reads the names in a legacy code page.
        text.write("\ufeff")
        writer.writeheader()
    games = _next_games(store, after, _ROWS_IN_A_PART)
    writer.writerows(map(_csv_row, games))
    return Part(text.getvalue(), len(games), (games[-1].started_at, games[-1].id) if games else None)


def _next_games(store: Store, after: Place | None, limit: int) -> list[Summary]:
    return history.games_after(store.summaries, *(after or (-1, "")), limit)


def _history_opening(store: Store, prefs: Json) -> str:
    settings = {"options": asdict(stored_options(store)), "prefs": prefs}
    empty = {"format": HISTORY_FORMAT, "version": HISTORY_VERSION, "settings": settings, "games": []}
    return encode(empty).removesuffix("]}")


def _csv_row(game: Summary) -> Json:
    row = game_row(game)
    row |= {
        "date": datetime.fromtimestamp(game.started_at // 1000, UTC).isoformat().replace("+00:00", "Z"),
        "rules": row["rules_label"],
        "seconds": game.time_ms / 1000,
        "player": _inert(game.player or ""),
    }
    return {name: f"{value:.3f}" if isinstance(value, float) else value for name, value in row.items()}


def _inert(name: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits its cells at semicolons."""
    pieces = name.split(";")
    return ";".join(f"'{each}" if each.lstrip(' "').startswith(_FORMULA_STARTS) else each for each in pieces)
