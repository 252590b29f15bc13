"""The history in the terminal."""

import sys

from demine.app.protocol.codec import Json
from demine.cli.figures import local_time, number, print_table, seconds
from demine.rules.language import ngettext
from demine.storage.file.store import SqliteStore


def print_report(report: Json) -> None:
    if "added" in report:
        added, known = report["added"], report["known"]
        line = ngettext("Added {added:,} game.", "Added {added:,} games.", added)
        if known:
            line += " " + ngettext(
                "Already in the history: {known:,} game.", "Already in the history: {known:,} games.", known
            )
        print(line.format(added=added, known=known))
        if report["took_options"]:
            print("Took the rule options too.")
        if report["took_progress"]:
            print("Merged its learning progress with yours.")
    if "exported" in report:
        count = report["exported"]
        print(ngettext("Exported {count:,} game.", "Exported {count:,} games.", count).format(count=count))
    if report.get("total") == 0:
        print("No games yet. Play one with: demine")
    elif "total" in report:
        _print_levels(report["levels"])
        _print_best_times(report["levels"])
        _print_records(report["levels"])
        _print_games(report["games"], report["total"])


def print_notices(store: SqliteStore) -> None:
    for notice in store.file.take_notices():
        print(notice, file=sys.stderr)


def print_skipped(games: list[Json]) -> None:
    if games:
        heading = ngettext(
            "Left out {count:,} game that could not be read:",
            "Left out {count:,} games that could not be read:",
            len(games),
        )
        print(heading.format(count=len(games)), file=sys.stderr)
    for game in games:
        facts = local_time(game["started_at"]), game["level"].capitalize(), game["result"]
        print(" ", *facts, seconds(game["time_ms"]), file=sys.stderr)


def _print_levels(levels: list[Json]) -> None:
    headings = ("Level", "Rules", "Won>", "Lost>", "Abandoned>", "Win rate>", "Streak>", "Longest>")
    rows = (
        (
            *(_names(level), level["rules_label"], level["won"], level["lost"]),
            *(level["abandoned"], number(level["win_rate"], ".1%"), level["streak"], level["best_streak"]),
        )
        for level in levels
    )
    print_table("Levels", headings, rows)


def _print_best_times(levels: list[Json]) -> None:
    rows = [
        (
            *((_names(level), win["rules_label"]) if place == 1 else ("", "")),
            *(place, seconds(win["time_ms"]), number(win["bbbv_per_second"], ".2f")),
            local_time(win["started_at"]),
        )
        for level in levels
        for place, win in enumerate(level["best"], start=1)
    ]
    if rows:
        print()
        print_table("Best times", ("Level", "Rules", "Place>", "Time>", "3BV/s>", "Date"), rows)


def _print_records(levels: list[Json]) -> None:
    def cells(records: Json) -> tuple[str, ...]:
        speed, efficiency, no_flag, streak, mastery = (
            records[name] and records[name]["value"]
            for name in ("bbbv_per_second", "efficiency", "no_flag_ms", "streak", "mastery")
        )
        no_flag_time = number(None) if no_flag is None else seconds(no_flag)
        return number(speed, ".2f"), number(efficiency, ".0%"), no_flag_time, number(streak), number(mastery)

    rows = [
        (_names(level), level["rules_label"], *cells(level["records"])) for level in levels if level["best"]
    ]
    if rows:
        print()
        print_table("Records", ("Level", "Rules", "3BV/s>", "IOE>", "No flags>", "Streak>", "Mastery>"), rows)


def _print_games(games: list[Json], total: int) -> None:
    rows = [
        (
            *(local_time(game["started_at"]), game["level"].capitalize(), game["result"]),
            *(seconds(game["time_ms"]), number(game["bbbv"]), number(game["bbbv_per_second"], ".2f")),
            ": ".join(filter(None, (game["mark"], game["player"]))),
        )
        for game in games
    ]
    if rows:
        print()
        title = "Games" if len(rows) == total else f"The newest {len(rows):,} of {total:,} games"
        print_table(title, ("Date", "Level", "Result", "Time>", "3BV>", "3BV/s>", "Note"), rows)


def _names(category: Json) -> str:
    return ", ".join(name.capitalize() for name in category["levels"])
