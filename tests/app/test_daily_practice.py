"""The count of each day's practice, and its streak."""

from contextlib import closing
from random import Random

from demine.app.context import Context, Page
from demine.app.progress.daily_practice import count_practice, daily_practice
from demine.app.progress.transfer import checked_progress, exported_progress, merge_progress
from demine.app.turns import Turns
from demine.storage.file.store import SqliteStore


def practise(store, *days, seed=0):
    with store.transaction(write=True):
        for day in days:
            count_practice(Context(store, 5, Random(seed), Turns(), Page(), frozenset()), day)


def seen(store, today):
    with store.transaction(write=False):
        found = daily_practice(store, today)
    return found.week, found.streak


def test_a_streak_crosses_months_and_lasts_until_a_whole_day_is_missed(app):
    practise(app.store, "2029-12-28", "2029-12-30", "2029-12-31", "2029-12-31", "2030-01-01")
    assert seen(app.store, "2030-01-01") == ([0, 0, 1, 0, 1, 2, 1], 3)
    assert seen(app.store, "2030-01-02") == ([0, 1, 0, 1, 2, 1, 0], 3)
    assert seen(app.store, "2030-01-03")[1] == 0
    assert seen(app.store, "0001-01-01") == ([0] * 7, 0)


def test_an_import_adds_another_devices_practice_once(app, tmp_path):
    with closing(SqliteStore(tmp_path / "other")) as other:
        practise(other, "2030-01-01", "2030-01-02", seed=1)
        with other.transaction(write=False):
            exported = checked_progress(exported_progress(other))
    practise(app.store, "2030-01-02")
    for _ in range(2):
        with app.store.transaction(write=True):
            merge_progress(app.store, exported)
        assert seen(app.store, "2030-01-02") == ([0, 0, 0, 0, 0, 1, 2], 2)
