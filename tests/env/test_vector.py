from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from demine import DemineError, Game, NoBoardFound
from demine.env import MinesweeperVectorEnv, VectorOneHot, boards, one_hot
from tests.support.agents import ID, TASKS, careful_action, task_id

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("task", [*TASKS, {"level": "expert"}, {"level": "255x255/6000"}], ids=task_id)
def test_every_board_is_the_game_of_its_seed_move_for_move(task, monkeypatch):
    monkeypatch.setattr(boards, "_CELLS_PER_DEAL", 150_000)
    is_large = task["level"] == "255x255/6000"
    count, rng = 3 if is_large else 12, Random(2)
    envs = gymnasium.make_vec(ID, count, render_mode="ansi", **task)
    rules = {name: value for name, value in task.items() if name != "level"}
    playing = {board: Game(task["level"], seed=7 + board, **rules) for board in range(count)}
    observations, _ = envs.reset(seed=7)
    for _ in range(1 if is_large else 20):
        actions = [careful_action(each, envs.level.mines, rng, useless=0) for each in observations]
        observations, _, terminated, _, info = envs.step(actions)
        pictures = envs.render()
        for board, game in list(playing.items()):
            game.open(*divmod(actions[board], game.level.width))
            assert (observations[board] == np.asarray(game.position)).all()
            assert (terminated[board], info["is_success"][board]) == (game.is_over, game.state == "won")
            assert pictures[board] == f"{game}\n"
            if game.is_over:
                del playing[board]
        if not playing:
            break


def assert_same(ours, theirs):
    if isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        ours, theirs = [ours[key] for key in theirs], list(theirs.values())
    if isinstance(theirs, tuple | list):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    else:
        assert data_equivalence(ours, theirs, exact=True), (ours, theirs)


@pytest.mark.parametrize(
    ("task", "mode"),
    [
        *((task, AutoresetMode.NEXT_STEP) for task in TASKS),
        *(
            (task, mode)
            for mode in AutoresetMode
            for task in (
                {"level": "4x3/2", "odds": True, "reward": "sparse"},
                {"level": "5x5/5", "max_episode_steps": 3},
                {"level": "tutorial"},
            )
        ),
        ({"level": "4x3/2", "max_episode_steps": -1}, AutoresetMode.NEXT_STEP),
    ],
    ids=lambda value: task_id(value) if isinstance(value, dict) else value.value,
)
def test_it_gives_what_gymnasiums_own_vector_of_single_environments_gives(task, mode):
    ours = gymnasium.make_vec(ID, 4, autoreset_mode=mode, **task)
    theirs = gymnasium.make_vec(ID, 4, "sync", {"autoreset_mode": mode}, **task)
    assert isinstance(ours, MinesweeperVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    rng, endings, ended = Random(3), 0, np.zeros(4, bool)
    assert_same(told := ours.reset(seed=[9, 4, 4, 0]), theirs.reset(seed=[9, 4, 4, 0]))
    for _ in range(40):
        # The first board stalls.
        actions = np.array([0, *(careful_action(each, ours.level.mines, rng) for each in told[0][1:])])
        if mode is AutoresetMode.NEXT_STEP:
            actions[ended] = -1
        assert_same(told := ours.step(actions), theirs.step(actions))
        assert_same(ours.action_masks(), np.array(theirs.call("action_masks")))
        ended = told[2] | told[3]
        endings += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(gymnasium.error.ResetNeeded):
                ours.step(actions)
            told = ours.reset(options={"reset_mask": ended})
            assert_same(told, theirs.reset(options={"reset_mask": ended}))
    assert endings
    assert_same(ours.reset(), theirs.reset())
    assert_same(ours.step([0] * 4), theirs.step([0] * 4))


def test_wrappers_work_on_thousands_of_boards():
    envs = RecordEpisodeStatistics(VectorOneHot(gymnasium.make_vec(ID, 2000, level="4x4/2", reward="sparse")))
    _, info = envs.reset(seed=1)
    for _ in range(4):
        planes, *_, info = envs.step(info["action_mask"].argmax(axis=1))
    assert planes in envs.observation_space
    assert (planes[:, 0].reshape(2000, 16) == envs.unwrapped.action_masks()).all()
    assert planes.shape == one_hot(np.zeros((2000, 4, 4))).shape
    assert set(info["episode"]["r"][info["_episode"]]) == {-1, 1}


def test_unseeded_boards_differ():
    first, second = MinesweeperVectorEnv(3, "30x16/40"), MinesweeperVectorEnv(3, "30x16/40")
    assert (
        len({each.tobytes() for envs in (first, second) for each in envs.reset() and envs.step([99] * 3)[0]})
        == 6
    )


@pytest.mark.parametrize("seed", [-1, [1, -1]])
def test_a_negative_seed_is_refused_as_it_would_repeat_a_board(seed):
    with pytest.raises(gymnasium.error.Error, match=r"[Ss]eed must"):
        MinesweeperVectorEnv(2).reset(seed=seed)


def test_a_board_that_cannot_be_dealt_opens_nothing():
    envs = MinesweeperVectorEnv(2, "3x3/1", difficulty="hard")
    envs.reset(seed=1)
    with pytest.raises(NoBoardFound):
        envs.step([0, 4])
    assert envs.action_masks().all()


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda envs: envs.step([0]), r"shape \(2,\)"),
        (lambda envs: envs.step([0, 81]), "from 0 to 80.*'81'"),
        (lambda envs: envs.step([-1, 0]), "from 0 to 80.*'-1'"),
        (lambda envs: envs.step([0.5, 1]), "whole number"),
        (lambda envs: envs.reset(seed=[1]), "one for each"),
        (lambda envs: envs.reset(options={"reset_mask": [0, 1]}), "a bool for each"),
        (lambda _: MinesweeperVectorEnv(0), "from 1 to"),
        (lambda _: MinesweeperVectorEnv(max_episode_steps=0), "at least 1"),
        (lambda _: MinesweeperVectorEnv(10_000, "255x255/1"), "from 1 to 4128"),
        (lambda _: MinesweeperVectorEnv(autoreset_mode="never"), "NextStep, SameStep, Disabled"),
    ],
)
def test_bad_input_is_refused(use, message):
    envs = MinesweeperVectorEnv(2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(DemineError, match=message):
        use(envs)
