import io
import json
import sys

import pytest

from demine import generate
from demine.cli import progress
from demine.formats import mines_id
from tests.support import checker
from tests.support.command import demine_in_process as demine
from tests.support.command import refusal


def test_json_has_a_line_for_each_board():
    arguments = ["--level", "EXPERT", "--difficulty", "Hard", "--start", "0,29", "--count", 3, "--seed", 7]
    status, output, error = demine("generate", *arguments, "--json")
    assert (status, error) == (0, "")
    boards = [json.loads(line) for line in output.splitlines()]
    layouts = [mines_id.read(board["id"]) for board in boards]
    assert len(set(layouts)) == 3
    assert layouts[0] == generate("expert", difficulty="hard", start=(0, 29), seed=7)
    for board, layout in zip(boards, layouts, strict=True):
        assert (board["width"], board["height"], board["start"]) == (30, 16, [0, 29])
        assert board["mine_cells"] == [list(cell) for cell in layout.mine_cells]
        assert checker.grade(layout) == "hard"


def test_the_picture_shows_the_mines_the_start_and_the_id():
    title, *rows, last = demine("generate", "--no-guess", "--seed", 1)[1].splitlines()
    layout = mines_id.read(last.removeprefix("ID: "))
    assert title == "9x9/10, no guess needed; start (S) at row 5, column 5"
    assert rows[4].split()[4] == "S"
    assert "\n".join(rows).replace(" ", "").replace("S", ".") == str(layout)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--level master", "'master' is not a level"),
        ("--difficulty brutal", "any, simple, tricky, hard"),
        ("--start middle", "such as 4,4"),
        ("--start 9,0", "outside the 9x9 board"),
        ("--count 0", "--count"),
        ("--level 3x3/1 --difficulty hard", "At this difficulty, no 3x3 board with 1 mine"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    assert cause in refusal("generate", *arguments.split())


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_long_run_shows_a_bar_on_a_terminal_only(is_terminal, monkeypatch, capsys):
    screen = io.StringIO()
    monkeypatch.setattr(screen, "isatty", lambda: is_terminal, raising=False)
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(progress, "_DELAY_SECONDS", -1)
    monkeypatch.setenv("TERM", "xterm")
    with progress.ProgressBar("Dealing", steps=4) as bar:
        bar.finish_step()
        print("a board")
    assert ("25%" in screen.getvalue()) == is_terminal
    assert capsys.readouterr().out == "a board\n"
