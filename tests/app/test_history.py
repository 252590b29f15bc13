from dataclasses import replace

import pytest

from demine.app.history.charts import distribution, progress
from demine.app.ports import Win
from demine.rules import Options
from demine.rules.record import Help, Origin
from tests.support.histories import played_game, store_games, store_long_history


def listed(page, /, **wish):
    return page.ask("history.list_games", **{"page": 0, "sort": "date", "descending": True} | wish)


def times(reply):
    return [game["time_ms"] for game in reply["games"]]


def test_games_are_filtered_and_sorted_and_an_unfinished_one_is_left_out(app, page):
    store_games(
        app.store,
        played_game("beginner", 1, "won", 9000),
        played_game("beginner", 2, "lost", 3000),
        played_game("intermediate", 3, "won", 50_000, origin=Origin.IMPORTED),
    )
    page.new(level="expert")
    page.move("open", 5, 5)
    assert app.summary(page.game).bbbv is None
    assert times(listed(page)) == [50_000, 3000, 9000]
    assert times(listed(page, sort="time", descending=False)) == [3000, 9000, 50_000]
    assert times(listed(page, size="9x9/10", result="won")) == [9000]
    assert [game["mark"] for game in listed(page, rules="imported")["games"]] == ["imported"]


@pytest.mark.parametrize(
    ("sort", "figure"), [("bbbv", "bbbv"), ("speed", "bbbv_per_second"), ("efficiency",) * 2]
)
def test_pages_follow_on_in_order(app, page, sort, figure):
    store_long_history(app.store, 120)
    games = [game for number in (0, 1, 2, 3, 99) for game in listed(page, sort=sort, page=number)["games"]]
    figures = [game[figure] for game in games]
    assert figures == sorted(figures, reverse=True)
    assert len({game["id"] for game in games}) == 120


def test_win_rates_streaks_and_top_times_are_kept_apart(app, page):
    results = {"w": "won", "l": "lost", "a": "abandoned"}
    games = [
        played_game("beginner", seed, results[each], 9000 - seed) for seed, each in enumerate("wwwlwwaww")
    ]
    games[-1].events.insert(1, Help(0, "hint"))
    store_games(app.store, *reversed(games), played_game("beginner", 20, time_ms=5, origin=Origin.IMPORTED))
    own, imported = page.ask("history.get_standings")["levels"]
    figures = ("won", "lost", "abandoned", "win_rate", "streak", "best_streak")
    assert [own[name] for name in figures] == [7, 1, 1, 7 / 8, 2, 3]
    assert (own["best"][0]["time_ms"], imported["won"], imported["best"]) == (8993, 1, [])
    charts = page.ask("history.get_charts", size="9x9/10", rules="opening")
    assert [point["time_ms"] for point in charts["points"]] == [9000, 8999, 8998, 8996, 8995, 8993]
    assert page.ask("history.get_charts")["standing"]["rules"] == "imported"


def test_every_rule_set_of_every_size_is_listed(app, page):
    rules = [Options(), Options(mercy=True), Options(mercy=True, flags_win=True), Options("safe")]
    kinds = [(level, options) for level in ("9x9/1", "9x9/10", "9x9/11") for options in rules] * 2
    store_games(
        app.store, *(played_game(level, seed, options=each) for seed, (level, each) in enumerate(kinds))
    )
    assert [level["won"] for level in page.ask("history.get_standings")["levels"]] == [2] * 12


@pytest.mark.parametrize(
    ("played", "names"),
    [
        (["expert"], ["expert"]),
        (["hard"], ["hard"]),
        (["hard", "expert"], ["expert", "hard"]),
        (["30x16/99"], ["expert"]),
        (["10x10/10"], ["10x10/10"]),
        (["easy"], ["easy"]),
    ],
)
def test_a_game_that_flags_can_win_is_filed_under_the_level_that_was_played(app, page, played, names):
    options = Options(flags_win=True)
    store_games(app.store, *(played_game(level, seed, options=options) for seed, level in enumerate(played)))
    tables = page.ask("history.get_standings")["levels"]
    tables += [ranking["category"] for ranking in page.ask("history.get_best_times")["rankings"]]
    assert [(table["level"], table["levels"]) for table in tables] == [(names[0], names)] * 2
    assert [game["level"] for game in listed(page)["games"]] == names
    assert [
        row.split(",")[1] for row in page.ask("files.export", is_csv=True)["text"].splitlines()[:0:-1]
    ] == names


@pytest.mark.parametrize("descending", [False, True])
def test_a_game_that_lacks_the_figure_comes_last(app, page, descending):
    store_games(app.store, played_game(seed=1, time_ms=9000), played_game("3x3/8", 2))
    assert times(listed(page, sort="speed", descending=descending)) == [9000, 0]


def test_many_wins_come_to_a_few_points_and_bars():
    wins = [Win(day, 70_000 - 100 * day, 35) for day in range(600)] + [Win(600, 9_000_000, 35)]
    points, bars = progress(wins), distribution(wins)
    assert vars(points[0]) == {
        "wins": 10,
        "date": 9,
        "time_ms": 69_550,
        "best_ms": 69_100,
        "speed": pytest.approx(0.5, 0.01),
    }
    assert (len(points), points[-1].wins, points[-1].best_ms) == (60, 601, 10_100)
    assert (bars.from_ms, bars.width_ms, bars.is_open_ended) == (10_000, 5000, True)
    assert bars.counts == [49, *[50] * 10, 52]


def test_deleting_spares_the_game_being_played(app, page):
    games = [played_game(seed=seed) for seed in range(3)]
    store_games(app.store, *games)
    page.new(level="expert")
    page.move("open", 5, 5)
    other = app.page()
    page.ask("history.delete_game", game=games[0].id)
    assert (listed(page)["total"], app.record(games[0].id), len(other.heard("history_changed"))) == (
        2,
        None,
        1,
    )
    assert "still being played" in page.ask("history.delete_game", game=page.game)["text"]
    page.ask("history.clear")
    assert (listed(page)["total"], app.summary(page.game).result) == (0, "playing")


@pytest.mark.parametrize(
    ("today", "streak"),
    [("2028-02-27", 0), ("2028-02-29", 2), ("2028-03-01", 3), ("2028-03-02", 3), ("2028-03-03", 0)],
)
def test_the_daily_streak_ends_today_or_yesterday(app, today, streak):
    won = ["2028-02-25", "2028-02-28", "2028-02-29", "2028-02-29", "2028-03-01"]
    games = [played_game(seed=seed, daily=day) for seed, day in enumerate(won)]
    store_games(app.store, *games, replace(played_game(seed=9, result="lost"), daily="2028-02-27"))
    assert app.store.summaries.daily_streak(today) == streak


def test_recently_played_are_the_players_own(app):
    games = [
        played_game(seed=0),
        played_game(seed=1, result="lost"),
        played_game(seed=2, origin=Origin.IMPORTED),
    ]
    store_games(app.store, *games)
    assert app.store.summaries.recently_played(5) == [games[1].id, games[0].id]
