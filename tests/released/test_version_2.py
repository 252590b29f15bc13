"""Version 2 of the database and of the export adds learning progress and reviews."""

import shutil
from pathlib import Path

import pytest

from demine.app.progress import kinds
from demine.storage.file.store import FILE_NAME
from tests.support.app_client import App
from tests.support.command import demine_in_process as demine

HERE = Path(__file__).parent


def from_database(folder):
    shutil.copy(HERE / "history-2.sqlite3", folder / FILE_NAME)


def from_export(folder):
    status, _, error = demine("history", "--data-dir", folder, "--import", HERE / "export-2.json")
    assert status == 0, error


@pytest.mark.parametrize("restore", [from_database, from_export])
def test_version_2_gives_its_games_and_every_kind_of_progress_back(tmp_path, restore):
    restore(tmp_path)
    app = App(tmp_path)
    store, page = app.store, app.page()
    assert page.ask("history.list_games", sort="date", page=0)["total"] == 8
    assert (kinds.STARS.all(store), kinds.BEST_RUSH.get(store)) == ({"1-2-1": 3, "mines": 2}, 14)
    rating = kinds.PUZZLE_RECORD.get(store)
    assert (rating.value, rating.solved, rating.missed, rating.earlier[-1]) == (912, 5, 1, 900)
    assert [counts[0] for counts in kinds.PRACTICE.all(store).values()] == [1]
    assert [each.successes for each in kinds.REPETITIONS.all(store).values()] == [1]
    for game in page.ask("spots.list_unreviewed")["games"]:
        page.answer("spots.keep_review", game=game)
    spots = page.ask("spots.get_weak_spots")["spots"]
    assert {spot["lesson"]: spot["total"] for spot in spots}["1-2-1"] == 2
