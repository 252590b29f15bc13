import json
import re
import subprocess
import sys
import sysconfig
from itertools import product
from math import comb
from pathlib import Path

import pytest

import demine
from demine import DemineError, Position, compare, simulate
from demine.bots import Result
from demine.bots.comparison import Comparison
from demine.coach.review import review
from tests.support.bots import broken, first_covered, safest
from tests.support.command import demine_in_process, refusal

FIRST, SAFEST = "tests.support.bots:first_covered", "tests.support.bots:safest"
BOT = """\
import sys
# A bot for each fault.
chatty = lambda position: print("thinking") or min(position.covered)
def raises(position):
    return {}["key"]
def exits(position):
    sys.exit(0)
def loops(position):
    return 0, 0
def flat(position):
    return 5
def far(position):
    return -1, 99
number = 3
"""
NOISE = """\
import atexit, os
print("loaded")
os.write(1, b"as a C library prints")
atexit.register(print, "leaving")
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The user's folder, which is the current one."""
    (tmp_path / "mybot.py").write_text(BOT, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path
    sys.modules.pop("mybot", None)


def test_the_installed_command_finds_a_bot_in_the_current_folder_on_several_processes(folder):
    (folder / "mybot.py").write_text(BOT + NOISE, encoding="utf-8")
    command = [Path(sysconfig.get_path("scripts"), "demine"), "simulate", "--strategy", "mybot:chatty"]
    options = ["--level", "4x4/2", "--games", "30", "--jobs", "2", "--json", "--save-losses", "lost"]
    done = subprocess.run([*command, *options], capture_output=True, text=True, check=True)
    report, expected = json.loads(done.stdout), simulate("4x4/2", 30, strategy=first_covered, jobs=1)
    assert all(word in done.stderr for word in ("thinking", "loaded", "library", "leaving"))
    assert report["wins"] == expected.wins
    assert report["mistakes"] + report["bad_luck"] == 30 - expected.wins == len(lost_games(folder / "lost"))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("raises", "The strategy raised KeyError: 'key' (mybot.py, line 5)."),
        ("exits", "The strategy raised SystemExit: 0 (mybot.py, line 7)."),
        ("loops", "chose (0, 0), which is already open."),
        ("flat", "must return a (row, col), not '5'."),
        ("far", "(-1, 99) is outside"),
    ],
)
def test_a_fault_is_reported_with_its_position(folder, name, message):
    asked = []
    simulate("beginner", 1, strategy=lambda it: asked.append(it) or first_covered(it), jobs=1)
    error = refusal("simulate", "--level", "beginner", "--strategy", f"mybot.py:{name}", "--jobs", 1)
    assert message in error
    assert error.endswith(f" mybot.py:{name} was given demine.{asked[0]!r}\n")


def test_in_python_the_error_keeps_its_type_and_gains_the_position():
    with pytest.raises(ZeroDivisionError) as caught:
        simulate("beginner", 4, strategy=broken, jobs=2)
    (note,) = caught.value.__notes__
    assert isinstance(eval(note.removeprefix("broken was given ")), Position)


@pytest.mark.parametrize("run", [simulate, compare])
@pytest.mark.parametrize("saves_losses", [False, True])
def test_a_next_that_finds_nothing_does_not_pass_for_the_end_of_the_games(run, saves_losses, tmp_path):
    folder = tmp_path if saves_losses else None
    with pytest.raises(RuntimeError, match=r"raised StopIteration.\n<lambda> was given demine.Position"):
        run("beginner", 4, strategy=lambda position: next(iter(position.flags)), jobs=1, save_losses=folder)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("mybot", "MODULE:NAME"),
        ("mybot:", "MODULE:NAME"),
        (".mybot:flat", "MODULE:NAME"),
        ("mybto:play", "no module 'mybto'"),
        ("bots/mybot.py:flat", "no file 'bots/mybot.py'"),
        ("mybot:paly", "'mybot' has nothing named 'paly'"),
        ("mybot:number", "must be a function, not int"),
        ("needy:play", "raised ModuleNotFoundError: No module named 'absent' (needy.py, line 1)."),
        ("garbled:play", "raised SyntaxError"),
        ("random:play", "Rename your file"),
    ],
)
def test_a_name_that_leads_nowhere_is_refused(folder, name, message):
    for module, code in {"needy": "import absent", "garbled": "def play(", "random": "play = min"}.items():
        (folder / f"{module}.py").write_text(code, encoding="utf-8")
    assert message in refusal("simulate", "--strategy", name)


@pytest.mark.parametrize("strategy", [first_covered, safest, None])
def test_lost_games_are_saved_with_the_cause_that_the_review_finds(tmp_path, strategy):
    result = simulate("6x6/7", 25, strategy=strategy, jobs=1, save_losses=tmp_path)
    assert result == simulate("6x6/7", 25, strategy=strategy, jobs=1)
    causes = []
    for path in tmp_path.iterdir():
        record = demine.load(path)
        assert record.replay().state == "lost"
        assert record.player == (strategy.__name__ if strategy else "Demine's bot")
        causes.append("mistake" if review(record).is_lost_by_mistake else "bad-luck")
        assert re.fullmatch(rf"game-0000\d\d-{causes[-1]}\.rawvf", path.name)
    assert (result.mistakes, result.bad_luck) == (causes.count("mistake"), causes.count("bad-luck"))
    assert len(causes) == result.games - result.wins
    assert (result.mistakes > 0, result.bad_luck > 0) == (strategy is first_covered, True)
    with pytest.raises(DemineError, match="lost games of another run"):
        simulate("6x6/7", 25, jobs=1, save_losses=tmp_path)


def lost_games(folder):
    return {path.name[:11] for path in folder.iterdir()}


def test_two_strategies_are_compared_board_by_board(tmp_path):
    alone = [
        simulate("5x5/5", 60, strategy=strategy, jobs=1, save_losses=tmp_path / name)
        for name, strategy in (("safest", safest), ("bot", None))
    ]
    result = compare("5x5/5", 60, strategy=safest, jobs=1, save_losses=tmp_path / "compared")
    safest_lost, bot_lost = lost_games(tmp_path / "safest"), lost_games(tmp_path / "bot")
    assert [result.strategy, result.against] == alone
    assert (result.only_strategy, result.only_against) == (
        len(bot_lost - safest_lost),
        len(safest_lost - bot_lost),
    )
    assert result.difference == pytest.approx(alone[0].win_rate - alone[1].win_rate)
    assert lost_games(tmp_path / "compared") == safest_lost != bot_lost


def test_the_command_compares():
    command = ("simulate", "--level", "5x5/4", "--games", 40, "--jobs", 1, "--strategy", FIRST, "--against")
    result = compare("5x5/4", 40, strategy=first_covered, against=safest, jobs=1)
    report = json.loads(demine_in_process(*command, SAFEST, "--json")[1])
    assert (report["wins"], report["against"]["wins"]) == (result.strategy.wins, result.against.wins)
    assert report["paired"] == {
        "difference": result.difference,
        "interval": [*result.interval],
        "only_strategy": result.only_strategy,
        "only_against": result.only_against,
    }
    assert demine_in_process(*command, SAFEST)[1].endswith(f"The better one is {SAFEST}.\n")
    assert str(result).endswith("The better one is the second.")
    assert demine_in_process(*command, FIRST)[1].endswith("do not show which is better.\n")


@pytest.mark.parametrize(("ahead", "behind"), [(0.1, 0.1), (0.2, 0.05), (0.1, 0.6), (0.45, 0.45)])
def test_the_paired_interval_holds_the_truth_95_times_in_100(ahead, behind):
    games, covered = 80, 0
    for first, second in product(range(games + 1), repeat=2):
        if (alike := games - first - second) >= 0:
            low, high = Comparison(
                Result(games, first + alike), Result(games, second + alike), alike
            ).interval
            ways = comb(games, first) * comb(games - first, second)
            chance = ways * ahead**first * behind**second * (1 - ahead - behind) ** alike
            covered += chance * (low <= ahead - behind <= high)
    assert 0.94 < covered < 0.97
