import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import demine
from demine import DemineError, Position
from demine.env import dataset, load_dataset, write_dataset
from tests.support.command import demine_in_process, refusal

LEVEL = "6x5/6"


@pytest.fixture(autouse=True)
def _four_games_a_shard(monkeypatch):
    monkeypatch.setattr(dataset, "_CELLS_PER_SHARD", 120)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_it_holds_the_bots_games_with_exact_odds(tmp_path):
    arguments = ("--level", LEVEL, "--games", 10, "--seed", 3, "--first-click", "opening", "--jobs", 1)
    status, output, error = demine_in_process("dataset", tmp_path / "new" / "data", *arguments, "--json")
    data, asked = load_dataset(tmp_path / "new" / "data"), []
    assert (status, error) == (0, "")
    assert json.loads(output) == {"games": 10, "positions": len(data["moves"]), "shards": 3}

    def bot(position):
        asked.append(position)
        return demine.best_move(position)

    demine.simulate(LEVEL, 10, seed=3, first_click="opening", strategy=bot, jobs=1)
    assert list(map(Position.from_array, data["positions"], data["mines"])) == asked
    assert (data["positions"].dtype, set(data["games"])) == (np.int8, set(range(10)))
    for position, odds, move in zip(asked, data["odds"], data["moves"], strict=True):
        assert {cell: odds[cell] for cell in position.covered} == demine.probabilities(position)
        assert odds.sum() == pytest.approx(6)
        assert divmod(move, 6) == demine.best_move(position)


def test_the_files_do_not_depend_on_the_workers(tmp_path):
    write_dataset(tmp_path / "alone", LEVEL, 10, jobs=1)
    write_dataset(tmp_path / "processes", LEVEL, 10, jobs=2)
    with ThreadPoolExecutor(2) as threads:
        write_dataset(tmp_path / "threads", LEVEL, 10, executor=threads)
    write_dataset(tmp_path / "other", LEVEL, 10, seed=1, jobs=1)
    assert files(tmp_path / "alone") == files(tmp_path / "processes") == files(tmp_path / "threads")
    assert not np.array_equal(*(load_dataset(tmp_path / name)["odds"][:5] for name in ("alone", "other")))


def test_a_stopped_run_goes_on_and_more_games_add_to_it(tmp_path, monkeypatch):
    whole = write_dataset(tmp_path / "whole", LEVEL, 14, jobs=1)
    played, shard, stops = [], dataset._shard, {4}

    def noted(series, games):
        if games.start in stops:
            stops.clear()
            raise KeyboardInterrupt
        played.append(games)
        return shard(series, games)

    monkeypatch.setattr(dataset, "_shard", noted)
    command = ("dataset", tmp_path / "parts", "--level", LEVEL, "--jobs", 1, "--games")
    status, _, error = demine_in_process(*command, 10)
    assert (status, "stopped after 4 of 10 games" in error) == (130, True)
    assert demine_in_process(*command, 10)[0] == demine_in_process(*command, 10)[0] == 0
    assert write_dataset(tmp_path / "parts", LEVEL, 14, jobs=1) == whole
    assert played == [range(4), range(4, 8), range(8, 10), range(8, 12), range(12, 14)]
    assert files(tmp_path / "parts") == files(tmp_path / "whole")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--seed", 1), "another data set (size 6x5/6, first_click safe, no_guess False, seed 0,"),
        (("--level", "5x6/6"), "another data set"),
        (("--first-click", "opening"), "another data set"),
        (("--games", 5), "already holds more games than 5"),
        (("--level", "51x50/9"), "may have 2500 cells"),
    ],
)
def test_a_folder_is_never_mixed_or_overwritten(tmp_path, arguments, message):
    write_dataset(tmp_path, LEVEL, 6, jobs=1)
    before = files(tmp_path)
    assert message in refusal("dataset", tmp_path, "--level", LEVEL, "--games", 6, *arguments)
    assert files(tmp_path) == before


def test_a_damaged_shard_a_file_and_an_empty_folder_are_named(tmp_path):
    with pytest.raises(DemineError, match="holds no data set"):
        load_dataset(tmp_path)
    write_dataset(tmp_path, LEVEL, 2, jobs=1)
    (shard,) = tmp_path.iterdir()
    assert "is a file, not a folder" in refusal("dataset", shard)
    for content in (shard.read_bytes()[:-30], b"", b"text"):
        shard.write_bytes(content)
        assert "shard-000000.npz' is damaged" in refusal("dataset", tmp_path, "--level", LEVEL)
        with pytest.raises(DemineError, match="is damaged"):
            load_dataset(tmp_path)


def test_games_that_the_first_click_wins_give_no_positions(tmp_path):
    assert write_dataset(tmp_path, "3x2/0", 2, jobs=1) == (2, 0, 1)
    assert load_dataset(tmp_path)["odds"].shape == (0, 2, 3)
