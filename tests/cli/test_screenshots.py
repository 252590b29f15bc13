"""A screenshot, from its file to the advice."""

import json
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from demine import Position, load
from demine.formats.pictures import read
from tests.support.command import demine_in_process as demine
from tests.support.command import refusal

ROOT = Path(__file__).parents[2]
CLASSIC = ROOT / "docs" / "pictures" / "classic.png"
SAMPLES = ROOT.parent / "shared" / "data" / "screenshots"


@pytest.fixture(scope="module")
def classic():
    return load(CLASSIC, mines=41)


@pytest.fixture
def misread(classic, monkeypatch):
    """Has the recogniser give the README's picture these faults."""

    def change(**faults):
        monkeypatch.setattr(read, "read_picture", lambda picture: replace(classic.reading, **faults))

    return change


def report(*arguments):
    status, output, error = demine("analyze", *arguments, "--json")
    assert (status, error) == (0, "")
    return json.loads(output)


def test_the_count_is_given_or_comes_from_the_counter(classic, misread):
    misread()
    assert (classic.width, classic.height, classic.mines, classic.mines_from) == (16, 16, 41, "given")
    found = report(CLASSIC)
    assert (found["mines"], found["mines_from"], found["doubtful"]) == (40, "counter", [])
    assert found["rows"] == classic.rows
    assert found["best"] in found["safe"]
    output = demine("analyze", CLASSIC)[1]
    assert ("add up to 40 mines" in output, "lost" in output) == (True, False)


def test_a_doubt_withholds_advice_until_the_text_is_analyzed(misread, tmp_path):
    misread(unsure=frozenset([(8, 7)]))
    found = report(CLASSIC, "--mines", 40)
    assert (found["doubtful"], found["safe"], found["best"], found["probabilities"]) == (
        [[8, 7]],
        [],
        None,
        None,
    )
    assert "row 9, column 8 may have been read wrongly" in found["explanation"]
    output = demine("analyze", CLASSIC)[1]
    assert (output.count("[0]"), "ok" in output.split()) == (1, False)
    assert "row 9, column 8" in demine("convert", CLASSIC, tmp_path / "shot.txt")[2]
    assert report(tmp_path / "shot.txt")["safe"]


def test_a_crop_breaks_the_rules_until_its_cut_side_is_named(classic, misread):
    misread(rows=("01..", "02..", "13.."), frame=replace(classic.reading.frame, width=4, height=3))
    assert "seems impossible" in report(CLASSIC)["explanation"]
    found = report(CLASSIC, "--cut", "bottom")
    assert (found["doubtful"], found["cut"], found["mines"]) == ([], ["bottom"], None)


def test_a_side_that_seemed_cut_can_be_overruled(misread):
    misread(cut=frozenset(["left"]))
    assert "past these sides: left" in demine("analyze", CLASSIC)[1]
    found = report(CLASSIC, "--cut", "none")
    assert (found["cut"], found["mines"]) == ([], 40)


@pytest.mark.parametrize("unsure", [[], [(0, 2)]])
def test_a_lost_game_says_why_its_mines_are_covered(classic, misread, unsure):
    frame = replace(classic.reading.frame, width=4, height=2)
    misread(rows=("01!.", "01.."), frame=frame, unsure=frozenset(unsure))
    assert "This game was lost." in demine("analyze", CLASSIC)[1]


def test_a_picture_of_no_board():
    file = BytesIO()
    Image.effect_mandelbrot((200, 150), (-2, -1, 1, 1), 99).save(file, "webp")
    assert "No Minesweeper board" in refusal("analyze", "-", stdin=file.getvalue())


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample screenshots are not at ../shared")
@pytest.mark.parametrize("name", ["jsminesweeper-0", "sgt-mines-1"])
def test_other_programs(name):
    assert load(SAMPLES / f"{name}.png") == Position.parse((SAMPLES / f"{name}.txt").read_text())
