"""The number of mines in a picture, and the position that is made of a reading."""

import pickle
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

import demine
from demine import DemineError, Position
from demine.formats.pictures.counter import read_counter
from demine.formats.pictures.picture import Frame, Picture
from demine.formats.pictures.position import position_of
from demine.formats.pictures.reading import Reading

SEGMENTS = {
    "a": (3, 1, 9, 3),
    "b": (9, 3, 11, 10),
    "c": (9, 12, 11, 19),
    "d": (3, 19, 9, 21),
    "e": (1, 12, 3, 19),
    "f": (1, 3, 3, 10),
    "g": (3, 10, 9, 12),
}
LIT = ["abcdef", "bc", "abged", "abgcd", "fgbc", "afgcd", "afgedc", "abc", "abcdefg", "abcdfg", "g", "adg"]
CORNER = ["01.......", "12.......", *["........."] * 7]


def counter_in(counter, clock, scale=1, **saving):
    """What is read from the top of a classic Beginner game."""
    image = Image.new("RGB", (168, 208), "silver")
    draw = ImageDraw.Draw(image)
    for start, text in ((17, counter), (112, clock)):
        for left, character in zip(range(start, 168, 13), text, strict=False):
            draw.rectangle((left, 16, left + 12, 38), "black")
            for name, (x0, y0, x1, y1) in SEGMENTS.items():
                colour = "red" if name in LIT["0123456789-?".index(character)] else "#500"
                draw.rectangle((left + x0, 16 + y0, left + x1, 16 + y1), colour)
    file = BytesIO()
    image.resize((round(168 * scale), round(208 * scale))).save(file, **{"format": "png"} | saving)
    image = Image.open(file)
    frame = Frame(*(edge * scale for edge in (12, 55, 156, 199)), 9, 9)
    return read_counter(Picture(*image.size, image.tobytes()), frame)


@pytest.mark.parametrize(("scale", "saving"), [(1, {}), (0.8, {"format": "jpeg"}), (3.3, {})])
def test_every_digit_of_the_counter(scale, saving):
    texts = ["012", "345", "678", "099", "111", "-07", "0170"]
    assert [counter_in(text, "042", scale, **saving) for text in texts] == list(map(int, texts))


def test_neither_the_clock_nor_a_strange_digit_is_read():
    assert counter_in("", "042") is None
    assert counter_in("0?1", "042") is None


def reading(rows, unsure=(), cut=()):
    frame = Frame(0, 0, 1, 1, len(rows[0]), len(rows))
    return Reading(frame, tuple(rows), (), frozenset(unsure), frozenset(cut))


@pytest.mark.parametrize(
    ("rows", "counter", "mines", "source"),
    [
        (CORNER, None, 10, "size"),
        (CORNER, 12, 12, "counter"),
        ([*CORNER[:-1], "FFX*!...."], 9, 12, "counter"),
        ([*CORNER[:-1], "FFFFFFFFF"], -2, 7, "counter"),
        (CORNER, 75, None, None),
        (CORNER[:-1], None, None, None),
        (["........."] + [".8.8.8.8.", "........."] * 4, None, None, None),
    ],
)
def test_the_count(rows, counter, mines, source):
    position = position_of(reading(rows), counter)
    assert (position.mines, position.mines_from, position.doubtful) == (mines, source, frozenset())


def test_a_lost_game_is_shown_before_its_last_click():
    position = position_of(reading(["1!*X", "11.F"]), None)
    plain = Position.parse("4x2/?\n1..F\n11.F")
    assert position == plain == position == pickle.loads(pickle.dumps(position))
    assert hash(position) == hash(plain)


def test_a_cut_side_drops_a_guessed_count_and_keeps_a_given_one():
    whole = position_of(reading(CORNER), 12)
    crop = whole.with_cut(["right"])
    assert (crop.mines, crop.mines_from, crop.with_cut([]).mines) == (None, None, 12)
    given = whole.with_mines(19).with_cut(["right"])
    assert (given.mines, given.mines_from) == (19, "given")


@pytest.mark.parametrize("advice", [demine.hint, demine.best_move, demine.probabilities])
def test_no_advice_on_a_doubtful_reading(advice):
    position = position_of(reading(CORNER, unsure=[(1, 1)]), None).with_mines(11)
    with pytest.raises(DemineError, match="row 2, column 2 may have been read wrongly"):
        advice(position)
    assert advice(position.confirmed()) == advice(Position.from_rows(CORNER, 11))


def test_a_broken_rule_may_be_a_cut_side():
    position = position_of(reading(["3.", "1."]), None)
    assert position.breaks_rules
    with pytest.raises(DemineError, match="seems impossible"):
        demine.hint(position)
    assert not position.with_cut(["top"]).doubtful


def test_a_conflict_that_no_single_number_shows():
    found = reading(["....", ".16.", "...."])
    assert not found.broken
    assert position_of(found, None).breaks_rules
