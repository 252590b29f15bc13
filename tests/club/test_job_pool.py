"""Who gets a process when, with processes that answer only when the test says so."""

import asyncio

import pytest

from demine.app.effects import AskJob
from demine.hosts.club import job_pool
from demine.hosts.club.job_pool import JobPool
from demine.hosts.club.quotas import Limits
from tests.support.socket_page import run


class Process:
    def __init__(self, on_reply, on_exit, is_background, start_method, niceness):
        self.on_reply, self.on_exit, self.is_background = on_reply, on_exit, is_background
        self.job, self.unanswered, self.task, self.is_ended = -1, 0, None, False
        self.made.append(self)

    def ask(self, job, text):
        self.job, self.unanswered, self.task = job, 1, text

    def lower_priority(self):
        self.is_background = True

    def end(self):
        self.is_ended = True


class Player:
    def __init__(self, pool, name):
        self.pool, self.id = pool, name
        self.deaths = {}

    def ask(self, *jobs, is_background=False):
        for job in jobs:
            self.pool.ask(self, AskJob(job, f"{self.id}{job}", is_background))

    def job_replied(self, job, report):
        pass

    def job_died(self, job, error):
        self.deaths[job] = str(error)


@pytest.fixture(autouse=True)
def processes(monkeypatch):
    monkeypatch.setattr(Process, "made", [], raising=False)
    monkeypatch.setattr(job_pool, "JobProcess", Process)
    monkeypatch.setattr(job_pool, "_PLACES", 2)
    monkeypatch.setattr(job_pool.multiprocessing, "set_forkserver_preload", lambda modules: None)


def players(names, **limits):
    pool = JobPool(Limits(**limits))
    return [Player(pool, name) for name in names]


def alive():
    return [process for process in Process.made if not process.is_ended]


def running():
    return {process.task for process in alive() if process.unanswered}


def finish(task):
    (process,) = [process for process in alive() if process.task == task]
    process.unanswered = 0
    process.on_reply(process.job, "reply {}")


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.001)


def test_players_take_turns_and_background_work_takes_no_ones_place():
    async def scenario():
        a, b, c = players("abc")
        c.ask(9, is_background=True)
        a.ask(1, 2, 3)
        b.ask(1, 2, 3)
        c.ask(1)
        assert running() == {"a1", "b1", "c9"}
        for task in ("a1", "a2"):
            finish(task)
        assert running() == {"b1", "c1", "c9"}
        a.ask(*range(4, 36))
        assert a.deaths == {35: "The club is busy with too many things for you. Try again in a moment."}

    run(scenario())


def test_long_tasks_step_back_and_are_stopped_at_the_limit(monkeypatch):
    async def scenario():
        a, b, c = players("abc")
        for player in (a, b):
            player.ask(1, 2, 3, 4)
        await until(lambda: len(running()) == 6 and all(each.is_background for each in alive()))
        c.ask(1)
        assert running() == {"a1", "a2", "a3", "b1", "b2", "b3", "c1"}
        (hasty,) = players("h", seconds_for_a_job=0)
        hasty.ask(1)
        await until(lambda: hasty.deaths)
        assert "longer than the club allows" in hasty.deaths[1]
        assert "h1" not in running()

    monkeypatch.setattr(job_pool, "_SECONDS_IN_A_PLACE", 0)
    run(scenario())


def test_idle_workers_give_their_processes_up_oldest_first():
    async def scenario():
        a, b, c = players("abc", job_processes=8)
        for player, job in [*((a, job) for job in range(7)), (b, 0), (b, 1), (a, 1), (c, 0)]:
            player.ask(job)
            finish(f"{player.id}{job}")
        assert (list(a.deaths), b.deaths, len(Process.made)) == ([0, 2], {}, 8)
        c.ask(0)
        alive()[2].on_exit(alive()[2])
        assert (list(c.deaths), len(alive())) == ([0], 7)

    run(scenario())


def test_ending_a_task_frees_its_place_and_is_charged_for():
    async def scenario():
        (a,) = players("a", job_milliseconds="100 per hour")
        a.ask(1, 2, 3)
        a.pool.end(a, 2)
        a.pool.end(a, 1)
        assert running() == set()
        await until(running)
        assert (running(), a.deaths) == ({"a3"}, {})
        a.ask(4)
        assert "used up your share" in a.deaths[4]

    run(scenario())
