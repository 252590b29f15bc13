"""The stream of puzzles and the rush: a result counts once, and a miss cannot be dodged."""

from contextlib import closing

import pytest

import demine
from demine.app.progress.transfer import checked_progress, exported_progress, merge_progress
from tests.support.app_client import App

TODAY = "2030-01-01"


@pytest.fixture
def clock(app):
    """The app's time in milliseconds, as a list of one, which only the test moves."""
    now = [1_900_000_000_000]
    app.controller._now_ms = lambda: now[0]
    return now


def cells(puzzle, *, safe):
    position = demine.Position.parse(puzzle["exercise"]["position"])
    odds = demine.probabilities(position)
    return [cell for cell in sorted(position.covered - position.flags) if (odds[cell] == 0) == safe]


def answer(page, puzzle, opened, **more):
    answers = [{"intent": "open", "cell": cell} for cell in opened]
    fields = {"exercise": puzzle["exercise"], "answers": answers, "today": TODAY}
    return page.answer("puzzles.answer_puzzle", **fields, **more)


def solve(page, puzzle, **more):
    assert answer(page, puzzle, cells(puzzle, safe=True), **more)["is_solved"]


def miss(page, puzzle):
    assert answer(page, puzzle, cells(puzzle, safe=False)[:1])["ruling"] == "wrong"


def next_puzzle(page):
    return page.ask("puzzles.set_puzzle", today=TODAY)["puzzle"]


def stream(page):
    return page.ask("puzzles.get_stream", today=TODAY)


def tally(page):
    found = stream(page)
    return found["solved"], found["missed"], found["practice"]["week"][-1]


def test_every_page_gets_the_same_puzzle_until_it_has_a_result(app, page):
    puzzle, other = next_puzzle(page), app.page()
    assert next_puzzle(page) == next_puzzle(other) == puzzle
    answer(page, puzzle, cells(puzzle, safe=True)[:-1])
    assert (tally(page), next_puzzle(other)) == ((0, 0, 0), puzzle)
    solve(page, puzzle)
    assert other.heard("progress_changed")
    assert stream(other)["puzzle"] == puzzle | {"is_solved": True}
    assert next_puzzle(other) == next_puzzle(page) != puzzle


def test_a_prepared_puzzle_is_set_without_more_work_and_only_when_asked_for(app, page):
    first = next_puzzle(page)
    solve(page, first)
    page.ask("puzzles.prepare_puzzle")
    assert stream(page)["puzzle"] == first | {"is_solved": True}
    before = app.controller._rng.getstate()
    assert next_puzzle(page)["exercise"] != first["exercise"]
    assert app.controller._rng.getstate() == before


def test_a_solution_counts_once_however_often_it_arrives(app, page):
    puzzle = next_puzzle(page)
    solve(page, puzzle, n=50)
    solve(page, puzzle, n=50)
    other = app.page()
    solve(other, puzzle)
    next_puzzle(other)
    solve(other, puzzle)
    miss(other, puzzle)
    before, after = stream(other)["ratings"]
    assert (tally(other), after > before) == ((1, 0, 1), True)


def test_a_miss_stands_though_the_page_goes_and_the_puzzle_is_then_solved(app, page):
    puzzle = next_puzzle(page)
    miss(page, puzzle)
    page.close()
    again = app.page()
    solve(again, puzzle)
    before, after = stream(again)["ratings"]
    assert (tally(again), after < before) == ((0, 1, 1), True)


def test_seeing_the_answer_is_a_miss_and_no_practice(page):
    puzzle = next_puzzle(page)
    for _ in range(2):
        page.ask("puzzles.give_up", exercise=puzzle["exercise"])
    solve(page, puzzle)
    assert tally(page) == (0, 1, 0)


def test_the_rating_that_rests_on_more_puzzles_survives_an_import(app, page, tmp_path):
    with closing((other := App(tmp_path / "other", seed=2)).store):
        strong, easy = other.page(), next_puzzle(page)
        for _ in range(8):
            solve(strong, next_puzzle(strong))
        miss(page, easy)
        unanswered, wanted = next_puzzle(page), stream(strong)["ratings"]
        for source, target in ((app, other), (other, app)):
            with source.store.transaction(write=False), target.store.transaction(write=True):
                merge_progress(target.store, checked_progress(exported_progress(source.store)))
        assert stream(page)["ratings"] == stream(strong)["ratings"] == wanted
    assert next_puzzle(page)["difficulty"] > unanswered["difficulty"] + 300


def play_rush(page, may_start=False):
    return page.ask("puzzles.play_rush", may_start=may_start)


def test_a_rush_grows_harder_and_ends_at_the_third_miss(page, clock):
    assert play_rush(page)["type"] == "done"
    rush = play_rush(page, may_start=True)
    for play in [miss, *[solve] * 12, miss, miss]:
        assert rush["left_ms"] == 180_000
        play(page, rush["puzzles"][-1])
        solve(page, rush["puzzles"][-1])
        rush = play_rush(page)
    assert (rush["score"], rush["misses_left"], rush["left_ms"], len(rush["puzzles"])) == (12, 0, 0, 15)
    assert rush["puzzles"][-1]["difficulty"] > rush["puzzles"][0]["difficulty"] + 400
    assert (stream(page)["best_rush"], tally(page)) == (12, (0, 0, 15))
    again = play_rush(page, may_start=True)
    solve(page, again["puzzles"][0])
    assert (again["best_before"], page.ask("puzzles.stop_rush")["left_ms"]) == (12, 0)
    assert stream(page)["best_rush"] == 12


@pytest.mark.parametrize("jump_ms", [60_000, -300_000])
def test_nothing_stretches_a_rush(app, page, clock, jump_ms):
    solve(page, play_rush(page, may_start=True)["puzzles"][0])
    puzzle = play_rush(page)["puzzles"][-1]
    page.close()
    clock[0] += 120_000
    again = app.page()
    rush = play_rush(again, may_start=True)
    assert (rush["left_ms"], rush["puzzles"][-1]) == (60_000, puzzle)
    clock[0] += jump_ms
    solve(again, puzzle)
    rush = play_rush(again)
    assert (rush["left_ms"], rush["score"], stream(again)["best_rush"]) == (0, 1, 1)
