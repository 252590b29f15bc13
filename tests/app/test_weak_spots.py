"""Reviews are kept, add up to weak spots, and bring each mistake back until it is solved."""

import json
from dataclasses import replace
from random import Random

import pytest

from demine.app.controller import Controller
from demine.rules.record import Origin
from tests.app.test_coach import ONE_TWO_ONE
from tests.app.test_files import exported, send
from tests.support.app_client import App
from tests.support.histories import FIRST_DAY, played_game, store_games
from tests.support.learners import learners_game

MINUTE_MS, DAY_MS = 60_000, 86_400_000


class Clock:
    now = FIRST_DAY


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def page(tmp_path, clock):
    app = App(tmp_path)
    app.controller = Controller(app.store, lambda: clock.now, Random(1))
    return app.page()


def miss(page):
    page.load(ONE_TWO_ONE, start=(2, 2))
    page.move("open", 0, 1)
    return page.game


def weak_spots(page):
    for game in page.ask("spots.list_unreviewed")["games"]:
        assert page.answer("spots.keep_review", game=game)["type"] == "done"
    assert page.ask("spots.list_unreviewed")["games"] == []
    return page.ask("spots.get_weak_spots")


def answer(page, is_right, key=None):
    key = key or page.ask("spots.get_mistake")["key"]
    return page.ask("spots.answer_mistake", key=key, is_right=is_right)["back_in_ms"]


def test_the_evidence_counts_this_week_apart_and_goes_with_deleted_games(page, clock):
    assert (weak_spots(page)["games"], page.ask("spots.get_mistake")["type"]) == (0, "done")
    old = miss(page)
    clock.now += 8 * DAY_MS
    assert weak_spots(page)["spots"][0]["evidence"] == ["You missed it once in earlier weeks."]
    for _ in range(4):
        clock.now += MINUTE_MS
        latest = miss(page)
    [spot] = weak_spots(page)["spots"]
    assert (spot["lesson"], spot["evidence"]) == (
        "1-2-1",
        ["You missed it four times this week. It also happened once before."],
    )
    moment = spot["moments"][0]
    assert (moment["game"], page.app.record(latest).events[moment["event"]].cell) == (latest, (0, 1))
    page.ask("history.delete_game", game=old)
    assert weak_spots(page)["spots"][0]["evidence"] == ["You missed it four times this week."]
    page.ask("history.clear")
    assert (weak_spots(page)["spots"], page.ask("spots.get_weak_spots")["due"]) == ([], 0)


def test_other_players_games_and_those_that_cannot_be_judged_are_no_evidence(page):
    store, own = page.app.store, page.app.record(miss(page))
    page.ask("history.clear")
    huge, damaged = played_game("60x60/10", 1, "lost"), played_game(seed=2, result="lost")
    store_games(store, replace(own, origin=Origin.IMPORTED, player="Zoë"), huge, damaged)
    store.file.connection.execute("UPDATE records SET document = x'00' WHERE id = ?", (damaged.id,))
    page.answer("spots.keep_review", game=own.id)
    found = weak_spots(page)
    assert (found["games"], found["spots"], found["due"]) == (0, [], 0)


def test_a_review_is_not_kept_if_its_worker_dies_or_its_game_goes(page):
    app, game = page.app, miss(page)
    page.ask("spots.keep_review", game=game, in_background=True)
    app.take_turns(app.controller.job_died, app.requests[0][0])
    assert page.ask("spots.list_unreviewed")["games"] == [game]
    page.ask("spots.keep_review", game=game)
    page.ask("history.delete_game", game=game)
    app.run_jobs()
    assert app.store.reviews([game]) == {}


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_solved(page, clock):
    miss(page)
    weak_spots(page)
    key, intervals = page.ask("spots.get_mistake")["key"], []
    for is_right in (True, False, True, True, True):
        intervals.append(answer(page, is_right))
        assert answer(page, not is_right, key) == intervals[-1]
        clock.now += intervals[-1] - 1
        found = page.ask("spots.get_weak_spots")
        assert (found["due"], found["later"], found["next_in_ms"]) == (0, 1, 1)
        clock.now += 1
    assert [round(each / DAY_MS) for each in intervals] == [1, 0, 1, 3, 7]
    assert answer(page, True) is None
    clock.now += 100 * DAY_MS
    found = page.ask("spots.get_weak_spots")
    assert (found["due"], found["later"], found["solved"]) == (0, 0, 1)


def test_a_mistake_that_is_begun_outlasts_many_newer_games_and_moves_house(page, clock, tmp_path):
    miss(page)
    miss(page)
    weak_spots(page)
    first = page.ask("spots.get_mistake")["game"]
    clock.now += answer(page, False)
    for _ in range(100):
        clock.now += 1
        page.load("*..", start=(0, 2))
    away = App(tmp_path / "away")
    away.controller = Controller(away.store, lambda: clock.now, Random(2))
    send(elsewhere := away.page(), "import_history", exported(page).encode())
    for each in (page, elsewhere):
        found = weak_spots(each)
        assert (found["spots"], found["due"], each.ask("spots.get_mistake")["game"]) == ([], 1, first)
    assert "reviews" not in json.loads(exported(page))


def test_every_mistake_of_a_learner_is_an_exercise_that_the_coach_can_set(page):
    store_games(page.app.store, *(learners_game("intermediate", seed) for seed in range(20)))
    found, tasks = weak_spots(page), []
    assert {each["kind"] for spot in found["spots"] for each in spot["moments"]} >= {"mine", "slow"}
    while (mistake := page.ask("spots.get_mistake"))["type"] == "mistake_set":
        assert page.answer("learn.judge", exercise=mistake["exercise"], answers=[])["is_solved"] is False
        tasks.append(mistake["exercise"]["task"])
        answer(page, True)
    for spot in found["spots"]:
        for each in (each for each in spot["moments"] if each["proven"]):
            asked = {"game": each["game"], "event": each["event"], "cell": each["proven"]}
            assert page.answer("coach.explain_move", **asked)["hint"]["cell"] == each["proven"]
    assert (len(tasks), set(tasks)) == (found["due"], {"mines", "one_safe"})


def test_a_guess_far_from_any_number_is_pictured_by_the_safe_cell_that_it_passed_up(page):
    page.load("..... ....* ..... ..... ..... .*.*. ..... ..... .....", start=(8, 2))
    page.move("open", 1, 4)
    [moment] = weak_spots(page)["spots"][0]["moments"]
    glimpse = moment["glimpse"]
    row, col = glimpse["move"]
    assert (moment["kind"], glimpse["was_made"]) == ("needless_guess", False)
    assert (glimpse["rows"].split()[row][col], "121" in glimpse["rows"] or "112" in glimpse["rows"]) == (
        ".",
        True,
    )
