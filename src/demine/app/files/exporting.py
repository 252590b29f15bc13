"""Writes the history part by part, so that a long one holds nothing up: to move house, or as a CSV."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import NamedTuple, TypeAlias

from demine.app.history.views import game_row
from demine.app.play.options import stored_options
from demine.app.ports import Filter, Sort, Store
from demine.app.progress.transfer import exported_progress
from demine.app.protocol.codec import Json, encode
from demine.app.protocol.history import GameRow
from demine.app.records.record_json import encode_record
from demine.app.records.rule_sets import released_label
from demine.app.records.summary import DATES, Summary
from demine.formats.history_mark import HISTORY_FORMAT, HISTORY_VERSION
from demine.rules import DemineError

Place: TypeAlias = tuple[int, str]
"""The date and the id of the last game written."""

_EPOCH = datetime(1970, 1, 1)
_DATE = re.compile(r'"started_at":-?\d+')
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
    skipped: list[GameRow]
    """The rows of the games that could not be read."""
    secret: int = 0
    """How many games were left out because their mines are still secret."""


def history_part(
    store: Store,
    after: Place | None,
    prefs: Json | None = None,
    is_secret: Callable[[Summary], object] | None = None,
) -> Part:
    """The file is one JSON object, with a line for each game. `prefs` are the page's own settings."""
    text = "" if after else _history_opening(store, prefs or {})
    games, secret, skipped, place = 0, 0, [], after
    while batch := _next_games(store, place, _GAMES_IN_A_PART):
        for summary in batch:
            place = summary.started_at, summary.id
            if is_secret and is_secret(summary):
                secret += 1
            elif document := _document(store, summary):
                text += f"{',' if after or games else ''}\n{document}"
                games += 1
            else:
                skipped.append(game_row(summary))
            if games and len(text) > _CHARACTERS_IN_A_PART:
                break
        # The next part begins with a comma, so the first must hold a game.
        if after or games:
            return Part(text, games, place, skipped, secret)
    return Part(text + "\n]}\n", 0, None, skipped, secret)


def _document(store: Store, summary: Summary) -> str | None:
    """The game's JSON with its summary's date, or None if it cannot be read."""
    try:
        packed = store.get_packed(summary.id)
        if packed and not (packed.journal or packed.is_short(summary.events)):
            # A long game is copied, not decoded. Its checksum shows damage.
            text = _DATE.sub(f'"started_at":{summary.started_at}', packed.text(), count=1)
            return text if f'"id":"{summary.id}"' in text else None
        record = store.get(summary.id)
    except DemineError:
        return None
    return encode(encode_record(record) | {"started_at": summary.started_at}) if record else None


def csv_part(
    store: Store, after: Place | None, shown: Callable[[Summary], Summary] = lambda game: game
) -> Part:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, extrasaction="ignore")
    if after is None:
        # Without this mark, Excel reads the names in a legacy code page.
        text.write("\ufeff")
        writer.writeheader()
    games = _next_games(store, after, _ROWS_IN_A_PART)
    writer.writerows(_csv_row(shown(game)) for game in games)
    return Part(text.getvalue(), len(games), (games[-1].started_at, games[-1].id) if games else None, [])


def _next_games(store: Store, after: Place | None, limit: int) -> list[Summary]:
    if after is None:
        # A damaged date sorts first or last. Meeting it now has it mended before the export passes its place.
        for descending in (False, True):
            store.summaries.games(Filter(), Sort.DATE, descending=descending, limit=1)
    return store.summaries.games_after(*(after or (DATES.start, "")), limit)


def _history_opening(store: Store, prefs: Json) -> str:
    settings = {"options": asdict(stored_options(store)), "prefs": prefs}
    mark = {"format": HISTORY_FORMAT, "version": HISTORY_VERSION}
    empty = mark | {"settings": settings, "progress": exported_progress(store), "games": []}
    return encode(empty).removesuffix("]}")


def _csv_row(game: Summary) -> Json:
    row = dict(vars(game_row(game)))
    row |= {
        "date": f"{(_EPOCH + timedelta(seconds=game.started_at // 1000)).isoformat()}Z",
        "rules": released_label(game.rule_set),
        "seconds": game.time_ms / 1000,
        "player": inert(game.player or ""),
    }
    return {name: f"{value:.3f}" if isinstance(value, float) else value for name, value in row.items()}


def inert(name: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits its cells at semicolons."""
    pieces = name.split(";")
    return ";".join(f"'{each}" if each.lstrip(' "').startswith(_FORMULA_STARTS) else each for each in pieces)
