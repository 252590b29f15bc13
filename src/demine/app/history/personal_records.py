"""A level's records. They are worked out from its ranked games, so a deletion or an import moves them."""

from collections.abc import Callable
from itertools import accumulate, chain, repeat
from operator import sub

from demine.app.history.views import game_row
from demine.app.ports import BestWins, Summaries
from demine.app.protocol.history import GameRow
from demine.app.protocol.records import BbbvTime, Held, Kind, LevelRecords, PersonalRecords, WinResult
from demine.app.records.summary import Summary

MASTERY_GAMES = 100

_WINS_AS_ONES = bytes(letter == ord("w") for letter in range(256))


def level_records(summaries: Summaries, size: str, rules: str, game_id: str | None = None) -> LevelRecords:
    best = summaries.best_wins(size, rules)
    results = summaries.ranked_results(size, rules)

    def run(wins: int, last: int) -> Held | None:
        return _held(summaries.ranked_game(size, rules, last), lambda _: wins) if wins else None

    records = PersonalRecords(
        games=len(results),
        wins=results.count("w"),
        time_ms=_held(next(iter(summaries.best(size, rules)), None), lambda win: win.time_ms),
        bbbv_per_second=_held(best.speed, lambda win: win.bbbv_per_second),
        efficiency=_held(best.efficiency, lambda win: win.efficiency),
        no_flag_ms=_held(best.no_flag, lambda win: win.time_ms),
        streak=run(*longest_streak(results)),
        mastery=run(*mastery(results)),
        by_bbbv=[BbbvTime(each.bbbv, each.time_ms, each.game) for each in best.by_bbbv],
    )
    game = summaries.get(game_id) if game_id else None
    if not (game and game.ranked and (game.result, game.size, game.rule_set) == ("won", size, rules)):
        return LevelRecords(records, None)
    broken = _broken(game.id, records, best)
    latest = summaries.ranked_game(size, rules, len(results) - 1)
    in_a_row = len(results) - len(results.rstrip("w")) if latest.id == game.id else 0
    return LevelRecords(records, WinResult(summaries.place(game), records.wins, game.bbbv, broken, in_a_row))


def longest_streak(results: str) -> tuple[int, int]:
    """The most wins in a row, and the index of the game that first made them."""
    longest = max(results.replace("a", "l").split("l"))
    return len(longest), results.find(longest) + len(longest) - 1


def mastery(results: str) -> tuple[int, int]:
    """The most wins in up to 100 games running, and the index of the game that first made them."""
    wins = results.encode().translate(_WINS_AS_ONES)
    # Each game adds its win to the count, and takes away that of 100 games ago.
    counts = list(accumulate(map(sub, wins, chain(repeat(0, MASTERY_GAMES), wins))))
    return (most := max(counts), counts.index(most)) if counts else (0, -1)


def _held(win: Summary | None, figure: Callable[[GameRow], float | None]) -> Held | None:
    value = figure(game_row(win)) if win else None
    return Held(value, win.id, win.started_at) if win and value is not None else None


def _broken(game_id: str, records: PersonalRecords, best: BestWins) -> list[Kind]:
    def holds(record: Held | None) -> bool:
        return record is not None and record.game == game_id

    found: dict[Kind, bool] = {
        "time": holds(records.time_ms),
        "speed": holds(records.bbbv_per_second),
        "efficiency": holds(records.efficiency),
        "no_flag": holds(records.no_flag_ms) and best.no_flag_wins > 1,
        "bbbv": any(each.game == game_id and each.wins > 1 for each in best.by_bbbv),
        "streak": holds(records.streak),
        # Until then every win would be a record.
        "mastery": holds(records.mastery) and records.games > MASTERY_GAMES,
    }
    return [kind for kind, is_broken in found.items() if is_broken and records.wins > 1]
