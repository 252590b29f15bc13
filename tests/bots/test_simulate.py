import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from demine import DemineError, best_move
from demine.bots import Result, series, simulate
from tests.support.bots import broken, first_covered


def test_the_result_does_not_depend_on_the_workers():
    alone = simulate("4x4/3", 150, seed=4, jobs=1)
    assert alone.games == 150
    assert 0 < alone.wins < 150
    assert simulate("4x4/3", 150, seed=4, jobs=2) == alone
    with ThreadPoolExecutor(3) as threads:
        assert simulate("4x4/3", 150, seed=4, executor=threads) == alone


def test_progress_gives_the_first_games_of_the_series():
    seen = []
    with ThreadPoolExecutor(3) as threads:
        result = simulate("6x6/4", 130, executor=threads, progress=seen.append)
    assert seen[-1] == result
    assert seen[20] == simulate("6x6/4", seen[20].games, jobs=1)


def test_a_stopped_run_leaves_no_work_on_the_executor():
    played = []

    def strategy(position):
        played.append(position)
        return first_covered(position)

    def stop(result):
        raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as threads:
        with pytest.raises(KeyboardInterrupt):
            simulate("expert", 5000, strategy=strategy, executor=threads, progress=stop)
        assert threads.submit(len, played).result() < 2500


def test_the_seed_the_rule_and_the_start_each_change_the_boards():
    def first_positions(**keywords):
        seen = []
        strategy = lambda position: seen.append(position) or first_covered(position)  # noqa: E731
        simulate("expert", 3, strategy=strategy, jobs=1, **keywords)
        return seen

    assert first_positions() == first_positions()
    assert first_positions(seed=1) != first_positions() != first_positions(seed=-1)
    assert first_positions()[0].number(0, 0) is not None
    assert first_positions(first_click="opening")[0].number(3, 3) == 0
    assert first_positions(first_click="opening", start=(15, 20))[0].number(15, 20) == 0


def test_a_strategy_of_ones_own_runs_in_other_processes():
    result = simulate("5x5/2", 60, strategy=first_covered, jobs=2)
    assert result == simulate("5x5/2", 60, strategy=first_covered, jobs=1)
    assert result.wins < simulate("5x5/2", 60, strategy=best_move, jobs=1).wins


def test_best_move_by_name_is_played_in_bulk_like_the_default(monkeypatch):
    monkeypatch.setattr(series, "strategy_wins", lambda *_: pytest.fail("It was asked for every move."))
    assert simulate("9x9/18", 10, strategy=best_move, jobs=1) == simulate("9x9/18", 10, jobs=1)


def test_a_strategys_own_error_comes_through():
    with pytest.raises(ZeroDivisionError):
        simulate("expert", 500, strategy=broken, jobs=2)


def test_a_script_without_a_main_guard_is_told_so(tmp_path):
    script = tmp_path / "hasty.py"
    script.write_text("import demine\ndemine.simulate('beginner', 10, jobs=2)\n", encoding="utf-8")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    # The dying workers share the stream, so this need not be its last line.
    assert re.search(r'DemineError: .*`if __name__ == "__main__":`', done.stderr), done.stderr


def test_a_no_guess_level_is_always_won():
    assert simulate("evil", 5, jobs=1) == Result(5, 5)


@pytest.mark.parametrize("level", ["1x1/0", "2x1/1", "3x3/8", "4x4/0"])
@pytest.mark.parametrize("first_click", ["safe", "opening"])
def test_a_board_that_the_first_click_wins(level, first_click):
    assert simulate(level, 3, first_click=first_click, jobs=1) == Result(3, 3)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"games": 0}, "at least 1"),
        ({"jobs": 0}, "at least 1"),
        ({"level": "nightmare"}, "not a level"),
        ({"first_click": "lucky"}, "safe, opening"),
        ({"start": (16, 0)}, "outside"),
        ({"jobs": 2, "executor": object()}, "not both"),
        ({"jobs": 2, "strategy": lambda position: (0, 0)}, "cannot be sent to other processes"),
    ],
)
def test_bad_arguments_are_refused(keywords, message):
    with pytest.raises(DemineError, match=message):
        simulate(**keywords)


def test_the_interval_is_wilsons():
    # The worked example of Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    assert Result(263, 81).interval == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert Result(20, 0).interval == pytest.approx((0, 0.1611), abs=5e-5)
    assert Result(20, 20).interval == pytest.approx((0.8389, 1), abs=5e-5)
    assert Result().interval == (0, 1)


def test_importing_the_bots_loads_nothing_that_starts_a_process():
    code = "import sys, demine.bots; print({'multiprocessing', 'concurrent', 'dask'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
