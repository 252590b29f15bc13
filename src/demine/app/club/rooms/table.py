"""The table over a room's rounds, and its CSV."""

import csv
import io

from demine.app.club.rooms import views
from demine.app.club.rooms.race import Race
from demine.app.files.exporting import inert
from demine.app.protocol.rooms import Racer, RacerState, RoomTable, TableRow

_ROUND_COLUMNS = ("place", "result", "seconds", "cleared_percent", "mines_hit")


def table(races: list[Race], now: int) -> RoomTable:
    rounds = [views.round_of(race, now) for race in races if race.is_over(now)]
    lines = _lines([each.racers for each in rounds])
    merits = {
        member: (sum(it.points or 0 for it in line if it), _wins(line)) for member, line in lines.items()
    }
    rows = []
    for member, line in lines.items():
        raced = [racer for racer in line if racer]
        times = [racer.time_ms or 0 for racer in raced if racer.state is RacerState.FINISHED]
        place = 1 + sum(merit > merits[member] for merit in merits.values())
        places = [racer.place if racer else None for racer in line]
        last = raced[-1]
        rows.append(
            TableRow(member, last.name, last.bot, place, *merits[member], min(times, default=None), places)
        )
    return RoomTable(rounds, sorted(rows, key=lambda row: (row.place, row.id < 0, abs(row.id))))


def as_csv(found: RoomTable) -> str:
    text, lines = io.StringIO(), _lines([each.racers for each in found.rounds])
    writer = csv.writer(text)
    per_round = (f"round_{each.number}_{column}" for each in found.rounds for column in _ROUND_COLUMNS)
    writer.writerow(["place", "player", "is_bot", "points", "wins", "best_seconds", *per_round])
    for row in found.rows:
        totals = [
            row.place,
            _as_text(row.name),
            int(bool(row.bot)),
            row.points,
            row.wins,
            _seconds(row.best_ms),
        ]
        writer.writerow([*totals, *(cell for racer in lines[row.id] for cell in _cells(racer))])
    return "\ufeff" + text.getvalue()


def _lines(rounds: list[list[Racer]]) -> dict[int, list[Racer | None]]:
    """Each racer's results, round by round."""
    lines: dict[int, list[Racer | None]] = {}
    for index, racers in enumerate(rounds):
        for racer in racers:
            lines.setdefault(racer.id, [None] * len(rounds))[index] = racer
    return lines


def _wins(line: list[Racer | None]) -> int:
    return sum(racer.place == 1 and racer.state is RacerState.FINISHED for racer in line if racer)


def _cells(racer: Racer | None) -> list[object]:
    if racer is None:
        return [""] * len(_ROUND_COLUMNS)
    return [racer.place, racer.state, _seconds(racer.time_ms), racer.cleared / 10, racer.mines_hit]


def _seconds(time_ms: int | None) -> str:
    return "" if time_ms is None else f"{time_ms / 1000:.3f}"


def _as_text(name: str) -> str:
    """A spreadsheet would also make a number or a date of a name such as 007 or 1-2."""
    return inert(f"'{name}" if name[:1].isdigit() else name)
