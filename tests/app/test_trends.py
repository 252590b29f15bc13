"""The Progress page's trends, which count lost games too."""

import pytest

from demine.app.history.charts import TREND_GAMES, trend
from demine.app.records.summary import Summary
from demine.coach.review import review
from tests.support.histories import played_game, store_games, store_long_history

LOSS = played_game("beginner", 1, "lost")


def game(number, solved):
    result = "won" if solved == 20 else "lost"
    summary = Summary.of(LOSS, LOSS.replay())
    return summary._replace(id=str(number), started_at=number, result=result, solved_bbbv=solved, bbbv=20)


def test_each_point_is_the_mean_of_the_run_that_ends_there():
    games = [game(number, solved) for number, solved in enumerate([2, 4, 6, 8, 10, 12, 14, 16, 20, 20, 0])]
    found = trend(games, {"9": 1, "10": 4})
    assert (found.run, [point.games for point in found.points]) == (5, [5, 6, 7, 8, 9, 10, 11])
    assert [point.cleared for point in found.points] == pytest.approx([0.3, 0.4, 0.5, 0.6, 0.72, 0.82, 0.7])
    assert [point.win_rate for point in found.points] == [0, 0, 0, 0, 0.2, 0.4, 0.4]
    assert found.closest is None
    assert [point.mistakes for point in found.points] == [None] * 5 + [1, 2.5]


def test_a_player_who_has_never_won_has_a_trend_from_the_first_game(app, page):
    store_games(app.store, played_game("beginner", 2, "abandoned"))
    assert page.ask("history.get_charts")["trend"] is None
    store_games(app.store, LOSS)
    summary = app.summary(LOSS.id)
    found, cleared = page.ask("history.get_charts")["trend"], summary.solved_bbbv / summary.bbbv
    assert [(point["win_rate"], point["cleared"]) for point in found["points"]] == [(0, cleared)]
    assert found["closest"] == cleared


def test_a_long_history_gives_a_few_dozen_points_about_its_newest_games(app, page):
    store_long_history(app.store, 4 * TREND_GAMES)
    found = page.ask("history.get_charts", size="9x9/10", rules="opening")["trend"]
    games = page.ask("history.list_games", page=0, sort="date", descending=True, size="9x9/10")["games"]
    assert (found["run"], 30 <= len(found["points"]) <= 60) == (50, True)
    assert found["points"][-1]["games"] <= TREND_GAMES
    assert found["points"][-1]["date"] == next(
        it["started_at"] for it in games if it["result"] != "abandoned"
    )


def test_mistakes_are_those_of_the_kept_reviews(app, page):
    store_games(app.store, LOSS)
    assert page.ask("history.get_charts")["trend"]["points"][0]["mistakes"] is None
    page.answer("spots.keep_review", game=LOSS.id)
    faults = sum(move.is_fault for move in review(LOSS).moves)
    assert page.ask("history.get_charts")["trend"]["points"][0]["mistakes"] == faults > 0
