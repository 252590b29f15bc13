"""A game and the replay that was saved from it are one game."""

import json
import shutil
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pytest

from demine import load
from demine.formats.save import save
from demine.rules.record import Abandon, Help, QuestionMarks
from demine.storage.file.store import FILE_NAME
from tests.app.test_files import exported, send
from tests.support.app_client import App
from tests.support.command import demine_in_process as demine
from tests.support.histories import played_game, store_games, with_path
from tests.support.replay_files import EVENTS, avf

RELEASED = Path(__file__).parents[1] / "released" / "history-1.sqlite3"


def ids(page):
    return [row["id"] for row in page.ask("history.list_games", sort="date", page=0)["games"]]


@pytest.mark.parametrize("result", ["won", "lost", "abandoned"])
def test_opening_the_replay_of_a_stored_game_opens_that_game(app, page, result):
    game = with_path(played_game(result=result, started_at=1_700_000_000_123))
    game.events[2:2] = [Help(0, "hint"), QuestionMarks(0, True)]
    if result == "abandoned":
        game.events[-1] = Abandon(99_000)
    store_games(app.store, game)
    opened = send(page, "open", save(game, ".rawvf"))
    assert (opened["game"], opened["is_new"]) == (game.id, False)
    assert ids(page) == [game.id]


def test_an_unfinished_replay_is_known_again_though_saving_drops_its_last_press(app, page):
    first = send(page, "open", avf(events=EVENTS[:-1]))["game"]
    opened = send(page, "open", save(app.record(first), ".rawvf"))
    assert (opened["game"], opened["is_new"]) == (first, False)


def test_another_game_of_the_same_moment_and_board_is_added(app, page):
    game = played_game()
    store_games(app.store, game)
    assert send(page, "open", save(played_game(time_ms=9_999), ".rawvf"))["added"] == 1


def test_the_original_takes_the_place_of_its_replay(app, page):
    game = played_game()
    store_games(app.store, game)
    history = exported(page).encode()
    page.ask("history.clear")
    assert send(page, "open", save(replace(game, player="Ada"), ".rawvf"))["added"] == 1
    assert send(page, "import_history", history)["added"] == 0
    assert (ids(page), app.record(game.id)) == ([game.id], game)


@pytest.mark.parametrize("extension", [".rawvf", ".evf"])
def test_the_players_name_goes_into_their_own_replays_only(app, page, extension):
    def player_of(game_id):
        saved = page.answer("files.save", game=game_id, extension=extension, player="Zoë\nTime: 1")
        return load(b64decode(saved["data"])).player

    own, other = played_game(), send(page, "open", avf())["game"]
    store_games(app.store, own)
    assert player_of(own.id) == "Zoë Time: 1"
    assert player_of(other) == app.record(other).player is not None


def test_every_game_of_version_1_is_known_by_its_replay(tmp_path):
    shutil.copy(RELEASED, tmp_path / FILE_NAME)
    app = App(tmp_path)
    paths = [tmp_path / game_id for game_id in ids(app.page())]
    for path in paths:
        path.write_bytes(save(app.record(path.name), ".rawvf"))
    app.store.close()
    _, output, error = demine("history", "--data-dir", tmp_path, "--json", "--import", *paths)
    assert json.loads(output).items() >= {"added": 0, "known": 6}.items(), error
