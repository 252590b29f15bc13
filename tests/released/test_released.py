"""Files written by released versions. They are never made again: every later version must open them whole."""

import json
import shutil
from pathlib import Path

import pytest

from demine.rules.record import Deal, PointerEvent
from demine.storage.file.store import FILE_NAME
from tests.support.app_client import App
from tests.support.command import demine_in_process as demine

HERE = Path(__file__).parent

# The level, the result, the time, the number of events, and whether it is ranked.
ENDED = [
    ("beginner", "won", 12345, 12, True),
    ("expert", "lost", 2000, 4, False),
    ("expert", "abandoned", 3000, 5, False),
    ("3x1/1", "won", 700, 4, True),
    ("intermediate", "won", 60000, 76, False),
    ("3x1/1", "won", 0, 2, False),
]


def from_database(folder):
    shutil.copy(HERE / "history-1.sqlite3", folder / FILE_NAME)


def from_export(folder):
    status, _, error = demine("history", "--data-dir", folder, "--import", HERE / "export-1.json")
    assert status == 0, error


@pytest.mark.parametrize("restore", [from_database, from_export])
def test_version_1_gives_every_game_back(tmp_path, restore):
    restore(tmp_path)
    app = App(tmp_path)
    page = app.page()
    rows = page.ask("history.list_games", sort="date", page=0)["games"]
    records = sorted((app.record(row["id"]) for row in rows), key=lambda record: record.started_at)
    assert [
        (
            r.level.name,
            "abandoned" if r.is_abandoned else r.replay().state,
            r.time_ms,
            len(r.events),
            r.is_ranked,
        )
        for r in records
    ] == ENDED
    best, lost, fork, merciful, daily, imported = records
    assert (best.was_paused, best.pointer[0]) == (True, PointerEvent(10, "mv", -3, 40))
    assert (lost.is_assisted, fork.forked_from) == (True, lost.id)
    assert sum(isinstance(event, Deal) for event in merciful.events) == 2
    assert (daily.daily, imported.player, imported.origin) == ("2026-12-25", "Zoë", "imported")
    rankings = page.ask("history.get_best_times")["rankings"]
    assert [ranking["wins"][0]["time_ms"] for ranking in rankings] == [12345, 700]


def test_the_version_1_database_resumes_its_game_under_its_options(tmp_path):
    from_database(tmp_path)
    page = App(tmp_path).page(adopt=True)
    assert (page.greeting["level"]["name"], page.greeting["status"]["time_ms"]) == ("tutorial", 200)
    assert page.greeting["faces"].count("?") == 1
    assert page.heard("options_changed")[0]["options"]["mercy"]


def test_an_export_is_known_with_its_keys_in_any_order(tmp_path):
    history = json.loads((HERE / "export-1.json").read_bytes())
    data = json.dumps({"games": history["games"]} | history).encode()
    _, output, error = demine("history", "--data-dir", tmp_path, "--json", "--import", "-", stdin=data)
    assert json.loads(output)["added"] == len(ENDED), error
