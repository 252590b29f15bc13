"""The history as the page, the terminal and the CSV show it."""

from demine.app.level_names import can_be_shared, level_name, level_names, level_rank
from demine.app.protocol import Json
from demine.app.rule_sets import rule_set_label
from demine.app.store import history
from demine.app.store.summaries import IMPORTED, Summaries, Summary


def game_row(game: Summary) -> Json:
    clicks = (game.left_clicks or 0) + (game.right_clicks or 0) + (game.chords or 0)
    solved = game.solved_bbbv
    return {
        "id": game.id,
        "started_at": game.started_at,
        "level": level_name(game.level),
        "size": game.size,
        "rules_label": _rules_label(game.rule_set),
        "result": game.result,
        "time_ms": game.time_ms,
        "bbbv": game.bbbv,
        "solved_bbbv": solved,
        "bbbv_per_second": 1000 * solved / game.time_ms if solved is not None and game.time_ms else None,
        "left": game.left_clicks,
        "right": game.right_clicks,
        "chord": game.chords,
        "efficiency": solved / clicks if solved is not None and clicks else None,
        "no_flag": bool(game.no_flag),
        "origin": game.origin,
        "ranked": bool(game.ranked),
        "assisted": bool(game.assisted),
        "paused": bool(game.paused),
        "daily": game.daily,
        "player": game.player,
        "mark": _mark(game),
    }


def category_rows(summaries: Summaries) -> list[Json]:
    """Each size and rule set that has been played, with imported games after the player's own."""
    rows = [_category_row(summaries, size, rules) for size, rules in history.categories(summaries)]
    return sorted(rows, key=lambda row: (row["rules"] == IMPORTED, level_rank(row["level"]), row["rules"]))


def standing(summaries: Summaries, size: str, rules: str, places: int) -> Json:
    """The wins, the streaks and the top times of one size and rule set."""
    tally = history.tally(summaries, size, rules)
    best = [game_row(game) for game in summaries.best(size, rules, places)]
    return tally._asdict() | {"win_rate": tally.win_rate, "best": best}


def standings(summaries: Summaries, places: int) -> list[Json]:
    return [row | standing(summaries, row["size"], row["rules"], places) for row in category_rows(summaries)]


def overview(summaries: Summaries, games: int, places: int) -> Json:
    newest = history.games(summaries, history.Filter(), history.Sort.DATE, descending=True, limit=games)
    return {
        "total": history.count(summaries, history.Filter()),
        "levels": standings(summaries, places),
        "games": [game_row(game) for game in newest],
    }


def _category_row(summaries: Summaries, size: str, rules: str) -> Json:
    # Finding the levels reads every game of the category, so it is done only where there is a doubt.
    names = level_names(
        history.levels_played(summaries, size, rules) if can_be_shared(size, rules) else [size]
    )
    return {
        "level": names[0],
        "levels": names,
        "size": size,
        "rules": rules,
        "rules_label": _rules_label(rules),
    }


def _rules_label(rules: str) -> str:
    return "Imported" if rules == IMPORTED else rule_set_label(rules)


def _mark(game: Summary) -> str | None:
    """Why the game cannot be a best time."""
    if game.ranked:
        return None
    if game.origin == "imported":
        return "imported"
    if game.assisted:
        return "helped"
    return "daily" if game.daily else "shared" if game.origin == "shared" else "known board"
