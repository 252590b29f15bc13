"""A request that a job has gets progress and then exactly one answer, however the job ends."""

from contextlib import contextmanager, suppress

import pytest

from demine.app.jobs import Job
from demine.app.ports import Repaired, StoreError
from demine.app.turns import TurnOver
from tests.app.test_dealing import SLOW_DEAL
from tests.app.test_files import chunks
from tests.fuzz.conversations import CONVERSATIONS, hold
from tests.support.histories import store_games
from tests.support.long_games import long_game
from tests.support.replay_files import avf

LONG_TEXT = "2x1/1\n1." + "\n" * 100_000


def read(page, text=LONG_TEXT):
    """A job whose worker has no name, and whose reply passes straight to the page."""
    return page.ask("coach.read_position", text=text)["n"]


def open_file(page, data=None):
    """A job whose worker has a name, and whose result is stored."""
    (chunk,) = chunks(data or avf())
    return page.ask("files.open", chunk=chunk, name="", is_one_of_many=True)["n"]


def deal(page):
    page.ask("set_options", options={"no_guess": True})
    page.new(level=SLOW_DEAL)
    return page.move("open", 5, 5)["n"]


def outcome(page, number):
    """The type of the reply, or the cause of the failure."""
    page.app.run_jobs()
    *progress, answer = page.heard_about(number)
    assert {message["type"] for message in progress} == {"progress"}
    return answer.get("cause", answer["type"])


class InterruptedByTest(Exception):
    """Rolls a transaction back."""


def fail_next_commit(app, error):
    transaction = app.store.transaction

    @contextmanager
    def failing(*, write):
        del app.store.transaction
        with suppress(InterruptedByTest), transaction(write=write):
            yield
            raise InterruptedByTest
        raise error

    app.store.transaction = failing


@pytest.mark.parametrize(
    ("start", "reply", "workers"),
    [(read, "position_read", 0), (open_file, "replay_opened", 1), (deal, "update", 0)],
)
def test_a_job_ends_in_its_reply(app, page, start, reply, workers):
    assert (outcome(page, start(page)), len(app.workers)) == (reply, workers)


def test_a_tasks_progress_reaches_the_page(app, page):
    record = long_game("9x9/10", 4_999, is_lost=True)
    store_games(app.store, record)
    number = page.answer("coach.get_replay", game=record.id)["n"]
    assert [message["fraction"] for message in page.heard_about(number)[:-1]] == [0, 0, 0.4, 0.8]


def test_a_task_can_refuse(app, page):
    assert (outcome(page, read(page, "?" * 100_001)), app.workers) == ("refused", {})
    assert outcome(page, open_file(page, avf()[:150])) == "refused"


@pytest.mark.parametrize("start", [read, open_file, deal])
def test_a_cancelled_worker_is_not_heard_even_if_it_had_finished(app, page, start):
    number = start(page)
    ((job, text),), worker = app.requests, *app.workers.values()
    page.ask("cancel", request=number)
    worker.handle(text)
    assert app.controller.job_died(job) == []
    assert (outcome(page, number), app.workers) == ("cancelled", {})
    assert (app.record(page.game), page.heard("history_changed")) == (None, [])


def test_a_cancellation_that_comes_too_late_changes_nothing(app, page):
    number = open_file(page)
    app.run_jobs()
    page.ask("cancel", request=number)
    assert (outcome(page, number), len(app.workers)) == ("replay_opened", 1)


@pytest.mark.parametrize(("start", "answer"), [(read, "stopped"), (open_file, "stopped"), (deal, "no_board")])
def test_a_worker_can_die(app, page, start, answer):
    number = start(page)
    app.carry_out(app.controller.job_died(*app.workers))
    assert (outcome(page, number), app.workers) == (answer, {})


def test_an_idle_worker_dies_unnoticed_and_is_replaced(app, page):
    outcome(page, open_file(page))
    page.inbox.clear()
    app.carry_out(app.controller.job_died(*app.workers))
    assert (page.inbox, app.workers) == ([], {})
    assert outcome(page, open_file(page)) == "replay_opened"


def test_a_named_worker_is_used_again_if_idle_and_replaced_if_busy(app, page):
    outcome(page, open_file(page))
    (first,) = app.workers
    overtaken = open_file(page)
    assert list(app.workers) == [first]
    assert (outcome(page, open_file(page)), outcome(page, overtaken)) == ("replay_opened", "cancelled")
    assert (len(app.workers), first in app.workers) == (1, False)


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: page.app.page(page.game),
        lambda page: page.app.carry_out(page.app.controller.give_up(page.game)),
        lambda page: page.ask("set_options", options={"no_guess": False}),
    ],
    ids=["claimed", "claimed elsewhere", "other rules"],
)
def test_a_deal_is_cancelled_with_the_game_that_it_was_for(app, page, leave):
    number = deal(page)
    leave(page)
    assert (outcome(page, number), app.workers) == ("cancelled", {})


def test_a_closed_connection_ends_its_own_workers(app, page):
    other = app.page()
    number = read(other)
    for start in (read, open_file, deal):
        start(page)
    page.close()
    assert (outcome(other, number), app.workers) == ("position_read", {})


def test_a_page_with_too_many_jobs_is_refused_another_but_can_still_play(app, page):
    for _ in range(16):
        read(page)
    assert "too many things" in page.ask("coach.read_position", text=LONG_TEXT)["text"]
    assert outcome(page, deal(page)) == "update"


def test_a_result_that_cannot_be_stored_is_a_refusal_and_changes_nothing(app, page):
    number = deal(page)
    fail_next_commit(app, StoreError("No room."))
    assert outcome(page, number) == "refused"
    assert page.move("flag", 0, 0)["status"]["state"] == "ready"


@pytest.mark.parametrize("error", [TurnOver(), Repaired("")], ids=repr)
def test_what_is_stopped_just_before_its_commit_runs_again_and_applies_once(app, page, error):
    number = deal(page)
    fail_next_commit(app, error)
    assert outcome(page, number) == "update"
    other = app.page()
    for act in (lambda: page.move("flag", 199, 199), lambda: page.new(level="easy")):
        fail_next_commit(app, error)
        game, number = page.game, act()["n"]
        assert len(page.heard_about(number)) == 1
    assert [move.cell for move in app.record(game).moves] == [(5, 5), (199, 199)]
    other.inbox.clear()
    fail_next_commit(app, error)
    page.ask("set_options", options={"mercy": True})
    assert len(other.heard("options_changed")) == 1


def test_a_request_that_is_refused_ends_no_worker(app, page):
    number = deal(page)
    fail_next_commit(app, StoreError("No room."))
    assert page.new(level="easy")["cause"] == "refused"
    assert outcome(page, number) == "update"


def test_every_short_task_gives_the_same_answer_in_a_worker(monkeypatch):
    in_line = list(map(hold, CONVERSATIONS))
    init = Job.__init__
    monkeypatch.setattr(Job, "__init__", lambda job, *fields: init(job, *fields[:3], is_short=False))
    assert list(map(hold, CONVERSATIONS)) == in_line
