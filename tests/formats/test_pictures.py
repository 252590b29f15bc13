"""The recogniser, on skins that it was given no drawing of."""

import calendar
from dataclasses import astuple
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from demine.formats.pictures.check import Check
from demine.formats.pictures.picture import Frame, Picture
from demine.formats.pictures.read import read_picture
from demine.rules import DemineError
from tests.support.skins import STYLES, Skin, as_jpeg, picture, position, scaled, wallpaper

ROWS = [
    "001F..100",
    "0012.2100",
    "000111000",
    "111000011",
    "..210001F",
    "...21112.",
    "...F.....",
    ".........",
    ".........",
]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("scale", "jpeg"), [(0.52, False), (0.83, True)])
def test_a_board_on_a_desktop(style, scale, jpeg):
    seed = f"{style} {scale}"
    rows = position(seed)
    image, frame = Skin(seed, style).desktop(rows, 24)
    image = scaled(image, scale)
    reading = read_picture(picture(as_jpeg(image) if jpeg else image))
    assert list(reading.rows) == rows
    assert astuple(reading.frame)[:4] == pytest.approx([edge * scale for edge in astuple(frame)[:4]], abs=2.5)
    assert not reading.broken
    assert not reading.cut


@pytest.mark.parametrize("style", ["bevelled", "tinted"])
def test_every_digit(style):
    mines = {(0, n) for n in range(7)} | {
        (1, 0),
        (1, 2),
        (1, 4),
        (1, 6),
        (2, 0),
        (2, 1),
        (2, 2),
        (2, 3),
        (2, 6),
        (3, 6),
        (3, 1),
        (4, 0),
        (4, 2),
    }
    rows = [
        "".join(
            "." if (y, x) in mines else str(sum(abs(y - r) < 2 and abs(x - c) < 2 for r, c in mines))
            for x in range(9)
        )
        for y in range(7)
    ]
    assert set("".join(rows)) >= set("12345678")
    assert list(read_picture(picture(Skin(1, style).desktop(rows, 24)[0])).rows) == rows


@pytest.mark.parametrize("style", ["bevelled", "gapped", "chequered"])
def test_a_lost_game(style):
    rows = position(style, 16, 16, lost=True)
    assert {"*", "!"} <= set("".join(rows))
    assert list(read_picture(picture(Skin(2, style).board(rows, 20))).rows) == rows


def test_a_question_mark_and_a_hovered_or_focused_cell_are_covered():
    shown = [*ROWS[:6], "..?F.h.f.", *ROWS[7:]]
    assert list(read_picture(picture(Skin(3, "gapped").desktop(shown, 28)[0])).rows) == ROWS


@pytest.mark.parametrize("style", STYLES)
def test_a_crop_drops_its_broken_cells_and_names_its_cut_sides(style):
    rows = position(5, 16, 16)
    image, frame = Skin(4, style).desktop(rows, 24)
    box = (frame.left - 14, frame.top + 3.5 * 24, frame.left + 11.4 * 24, frame.bottom + 14)
    reading = read_picture(picture(image.crop(box)))
    assert list(reading.rows) == [row[:11] for row in rows[4:]]
    assert reading.cut == {"top", "right"}
    assert not reading.broken


@pytest.mark.parametrize("style", STYLES)
def test_a_grid_placed_on_a_part_of_a_board_is_cut_where_the_board_goes_on(style):
    image, frame = Skin(4, style).desktop(position(5, 16, 16), 24)
    assert read_picture(picture(image), frame.part(7, 0, 9, 9)).cut == {"top", "right"}


def test_a_crop_inside_another_picture_is_cut_at_its_broken_cells():
    rows = ["......", "......", "..111.", "..101.", "..212.", "......", "......"]
    image = Skin(4, "bevelled").board([f".{row}." for row in ["......", *rows, "......"]], 24)
    chat = ImageOps.expand(image.crop((14, 14, 7 * 24 + 10, 8 * 24 + 10)), 60, "white")
    reading = read_picture(picture(chat))
    assert (list(reading.rows), reading.cut) == (rows, {"top", "right", "bottom", "left"})


def test_a_tight_crop_of_a_beginners_size_is_whole_only_if_ten_mines_fit():
    crowded = ["." * 9, "4.5.5.5.4", *["." * 9] * 2, "3.4.4.4.3", *["." * 9] * 4]
    readings = [read_picture(picture(Skin(4, "bevelled").board(rows, 24))) for rows in (ROWS, crowded)]
    assert [(list(each.rows), len(each.cut)) for each in readings] == [(ROWS, 0), (crowded, 4)]


def test_dragged_corners_snap_to_the_cells():
    image, frame = Skin(5, "ruled").desktop(ROWS, 24)
    dragged = Frame(frame.left + 6, frame.top - 5, frame.right - 5, frame.bottom - 7, 9, 9)
    reading = read_picture(picture(image), dragged)
    assert list(reading.rows) == ROWS
    assert astuple(reading.frame) == pytest.approx(astuple(frame), abs=1.5)


@pytest.mark.parametrize(
    "frame",
    [
        Frame(0, 0, 0, 0, 9, 9),
        Frame(90, 90, 10, 10, 9, 9),
        Frame(500, 0, 600, 90, 9, 9),
        Frame(0, 0, 1e9, 90, 9, 9),
        Frame(0, 0, float("nan"), 90, 9, 9),
        Frame(0, 0, 90, 90, 0, 9),
        Frame(0, 0, 90, 90, 255, 255),
    ],
)
def test_a_frame_that_cannot_be_is_refused(frame):
    with pytest.raises(DemineError):
        read_picture(picture(wallpaper(0, (100, 100))), frame)


def test_a_board_not_yet_opened():
    rows = ["." * 9] * 9
    assert list(read_picture(picture(Skin(6, "bevelled").desktop(rows, 24)[0])).rows) == rows


def test_a_board_that_breaks_the_rules_says_where():
    rows = [*ROWS[:2], "000121000", *ROWS[3:]]
    reading = read_picture(picture(Skin(7, "bevelled").desktop(rows, 24)[0]))
    assert list(reading.rows) == rows
    assert reading.broken
    assert reading.doubtful == {(2, 4)}


def table(texts, columns, cell, shaded=False):
    rows = -(-len(texts) // columns)
    image = Image.new("RGB", (columns * cell[0] + 40, rows * cell[1] + 40), "white")
    pen = ImageDraw.Draw(image)
    for index, text in enumerate(texts):
        row, col = divmod(index, columns)
        x, y = 20 + col * cell[0], 20 + row * cell[1]
        pen.rectangle(
            (x, y, x + cell[0], y + cell[1]), "#b86" if shaded and (row + col) % 2 else None, "#888"
        )
        pen.text((x + cell[0] / 2, y + cell[1] / 2), text, "black", anchor="mm", font_size=0.6 * cell[1])
    return image


NOT_BOARDS = {
    "a dot": lambda: Image.new("RGB", (1, 1)),
    "a line": lambda: wallpaper(1, (900, 3)),
    "one colour": lambda: Image.new("RGB", (200, 200), "grey"),
    "noise": lambda: Image.frombytes("RGB", (200, 200), Random(0).randbytes(120_000)),
    "text on a photo": lambda: as_jpeg(wallpaper(2, (500, 400)), 40),
    "a spreadsheet": lambda: table(Random(0).choices("1234 ", k=120), 8, (64, 20)),
    "a calendar": lambda: table(
        [str(day or "") for day in calendar.Calendar().itermonthdays(2026, 3)], 7, (40, 40)
    ),
    "chess": lambda: table([*"RNBQKBNR", *"P" * 8, *" " * 32, *"P" * 8, *"RNBQKBNR"], 8, (36, 36), True),
    "an empty chess board": lambda: table(" " * 64, 8, (36, 36), True),
    "a sudoku": lambda: table(Random(1).choices("123456789" + " " * 12, k=81), 9, (32, 32)),
    "a crossword": lambda: table(Random(1).choices("ETAOINSRL  ", k=100), 10, (28, 28)),
}


@pytest.mark.parametrize("name", NOT_BOARDS)
def test_a_picture_with_no_board_is_refused(name):
    with pytest.raises(DemineError, match="No Minesweeper board"):
        read_picture(picture(NOT_BOARDS[name]()))


def test_pixels_must_match_the_size():
    with pytest.raises(DemineError, match="damaged"):
        Picture(2, 2, bytes(11))


@pytest.mark.parametrize(
    ("rows", "cut", "broken"),
    [
        (["01.", "011"], (), []),
        (["0.", "11"], (), [(0, 0)]),
        (["02.", "011"], (), [(0, 1)]),
        (["02.", "011"], ("top",), []),
        (["02.", "011"], ("left", "bottom"), [(0, 1)]),
        (["1F", "FF"], (), []),
        (["1*", "!X"], (), [(0, 0)]),
        (["1.1.", "1121"], (), [(0, 2)]),
    ],
)
def test_the_rules(rows, cut, broken):
    assert Check(rows, cut).broken() == broken
