from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine import DemineError
from demine.life import LIFE, Box, Cells, Pattern, Rule, TooBig, classics, read, write_rle
from demine.life.packing import pack, unpack

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        "#N Glider\n#O Someone\n#C é\n#\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
        "x=0,y=0\n#C A comment after the header!\nbo$2bo$3o",
        "x = 99, y = 1\n.A$2.A$3A! Words may follow: 3o$",
        "x = 3, y = 3\nbx$2\nby$ 3 z!",
        "A title\n\n  X = 3, Y = 3\n  BO$2BO$3O!",
        "bo$2bo$3o!",
        "!Name: Glider\n!x = 3\n.O\n..O\nOOO",
        ".*.\n..o\nOOO  \n\n",
        "#Life 1.05\n#D A glider\n#N\n#P\n.*\n..*\n#P -1 2\n.***",
        "#Life 1.06\n2 2\n1 0\n2 1\n\n0 2\n+1\t2\n1 0",
    ],
)
def test_every_way_to_write_a_glider(text, newline):
    pattern = read(text.replace("\n", newline))
    assert (set(pattern.cells), pattern.rule) == (GLIDER, LIFE)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("x = 1, y = 4\no3$o!", {(0, 0), (0, 3)}),
        ("x = 13, y = 1\n1\n2bo!", {(12, 0)}),
        ("#P -5 7\nx = 1, y = 1\no!", {(-5, 7)}),
        ("#R -5 7\nx = 1, y = 1\no!", {(-5, 7)}),
        ("#CXRLE Pos=-5,7 Gen=3\nx = 1, y = 1\no!", {(-5, 7)}),
        ("x = 0, y = 0\n!", set()),
        ("x = 0, y = 0\no" + "bo" * 99 + "!", {(x, 0) for x in range(0, 200, 2)}),
        ("O\n\n! Not a row\nO", {(0, 0), (0, 2)}),
        ("oo\noo", {(0, 0), (0, 1), (1, 0), (1, 1)}),
        ("#Life 1.05\n#P -1 -1\n**\n#P 0 -1\n.*", {(-1, -1), (0, -1), (1, -1)}),
        ("#Life 1.06\n-70 -1\n900000000 5", {(-70, -1), (900_000_000, 5)}),
    ],
)
def test_cells_land_in_their_places(text, cells):
    assert set(read(text).cells) == cells


@pytest.mark.parametrize("spelling", ["B3/S23", "b3/s23", "B3S23", "S23/B3", "23/3", "Life"])
def test_spellings_of_life(spelling):
    assert read(f"x = 1, y = 1, rule = {spelling}\no!").rule == LIFE


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("x = 1, y = 1, rule = B3/S23:T48,32\no!", "B3/S23:T48,32"),
        ("#r 23/36\nx = 1, y = 1\no!", "B36/S23"),
        ("#Life 1.05\n#R 23/36\n*", "B36/S23"),
        ("#Life 1.05\n#R B234\n*", "B234/S"),
    ],
)
def test_other_rules(text, rule):
    assert str(read(text).rule) == rule


def test_names():
    assert read("!Name: Dot\nO").name == "Dot"
    assert read("#N A\x1b[2J dot\nx = 1, y = 1\no!").name == "A [2J dot"
    assert read("#Life 1.05\n#N\n*").name == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("x = 1, y = 1, rule = WireWorld\nA!", "does not know the rule 'WireWorld'"),
        ("x = 1, y = 1, rule = 345/2/4\nA!", "does not know the rule '345/2/4'"),
        ("x = 1, y = 1, rule = B2/S34H\no!", "does not know the rule"),
        *((f"x = 1, y = 1, rule = B3/S23:{grid}8,8\no!", "does not know the world") for grid in "PKCS"),
        ("x = 1, y = 1, rule = B3/S23:T0,8\no!", "does not know the world"),
        ("x = 1, y = 1, rule = B3/S23:T9999,8\no!", "from 1 to 2048"),
        ("x = 9, y = 1, rule = B3/S23:T8,8\n9o!", "does not fit"),
        ("x = 1, y = 1, rule = B03/S23\no!", "B0"),
        ("x = 1, y = 1\no?o!", "'\\?'"),
        ("x = 1, y = 1\no$12", "cut off"),
        (".O\nDear diary", "Line 2"),
        ("#Life 1.05\n#P here\n*", "Line 2"),
        ("#Life 1.06\n1 2\n3", "Line 3"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(DemineError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        ("999999999o!", "live cells"),
        ("9" * 100_000 + "o!", "from the centre"),
        ("9999999999$o!", "from the centre"),
        ("o64b" * 40_000 + "!", "squares"),
    ],
    ids=["run", "digits", "rows", "spread"],
)
def test_size_limits(body, limit):
    with pytest.raises(TooBig, match=limit):
        read("x = 0, y = 0\n" + body)


def test_written_rle():
    assert write_rle(read("#N Glider\n#O Guy\nx = 3, y = 3\nbo$2bo$3o!").after(4)) == (
        "#CXRLE Pos=1,1 Gen=4\n#N Glider\n#O Guy\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    )
    assert write_rle(read("#P -70 0\nx = 0, y = 0\n200o3$5bo!")).endswith("\n200o3$5bo!\n")


def test_a_soup_survives_writing_in_short_lines_and_packing():
    pattern = Pattern(
        classics.soup(Box(-75, -40, 150, 80), Random(1)), Rule.parse("B36/S23:T150,80"), 7, "Soup"
    )
    text = write_rle(pattern)
    assert max(map(len, text.splitlines())) <= 70
    assert read(text) == pattern == unpack(pack(pattern))


@given(st.sets(st.tuples(st.integers(-200, 200), st.integers(-(10**8), 10**8))))
def test_any_cells_survive_writing(points):
    assert set(read(write_rle(Pattern(Cells.of(points)))).cells) == points


@given(
    st.sampled_from(["", "x = 1\n", "x = 1, rule = ", "#Life 1.05\n", "#Life 1.06\n", "#CXRLE Pos="]),
    st.text("bo$!.*O#PRBST/:,-0139² \n", max_size=30),
)
def test_any_text_is_refused_or_read_stably(start, rest):
    try:
        pattern = read(start + rest)
    except DemineError:
        return
    assert read(write_rle(pattern)).cells == pattern.cells
