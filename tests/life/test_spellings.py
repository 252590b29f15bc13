"""Patterns as people type them, and as other programs save them."""

import gzip
from random import Random

import pytest

from demine import DemineError
from demine.formats.gzipped import unpacked
from demine.formats.life_mark import is_pattern
from demine.life import LIFE, Box, TooBig, classics, read

GLIDER = ".O. ..O OOO"
RLE = b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"


def drawn(pattern):
    left, top, width, height = pattern.cells.bounds
    cells = set(pattern.cells)
    rows = ("".join(".O"[(left + x, top + y) in cells] for x in range(width)) for y in range(height))
    return " ".join(rows)


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        (".X.\n..X\nXXX", GLIDER),
        (".x\n..x\nxxx", GLIDER),
        (".#.\n..#\n###", GLIDER),
        ("#C A glider\n #\n  #\n###", GLIDER),
        ("##\n##", "OO OO"),
        ("```\n##\n##\n```", "OO OO"),
        ("```text\n\u200b\u00a0O\n  O\nOOO\n```", GLIDER),
        ("!Name: Blinker\n###", "OOO"),
        ("#\n#\n#", "O O O"),
        ("########\n# Glider\n#\n.O\n..O\nOOO", GLIDER),
        (" *\n  *\n***", GLIDER),
        ("     *\n      *\n    ***", GLIDER),
        ("!Name: Beehive\n **\n*  *\n **", ".OO. O..O .OO."),
        ("* *\n\n* *", "O.O ... O.O"),
        (" O.O\nO..OO", ".O.O. O..OO"),
        (".O\n    ..O\n    OOO", GLIDER),
        ("O.O\n  OO.", "O.O OO."),
        (". O .\n. . O\nO O O", GLIDER),
        (".\tO\t.\n.\t.\tO\nO\tO\tO", GLIDER),
        ("#D Two\n#N\n#P 0 0\n**\n#P 4 0\n*", "OO..O"),
        ("#Life 1.05\n#P 0 0\n *\n  *\n***", GLIDER),
        ("#N Glider #O Guy x = 3, y = 3, rule = B3/S23 bo$2bo$3o!", GLIDER),
        ("x=3,y=3 bo$2b o$3o!", GLIDER),
        ("#C Like x = 1, y = 1 o!\nx = 3, y = 3\nbo$2bo$3o!", GLIDER),
        ("x = 3\nbo$2bo$3o!", GLIDER),
        ("x = 4, y = 3, rule = LifeHistory\nBAB$2BAD$ACE!", GLIDER),
        ("#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 9x9\n#WRAP 0\n#L .A$..\n#L aB$3A", GLIDER),
        ("[M2] (golly)\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1", GLIDER),
        ("[M2]\n#R LifeHistory\n1 2 1 0 4\n1 0 0 3 0\n1 1 5 0 0\n1 1 0 0 0\n2 1 2 3 4", GLIDER),
    ],
)
def test_cells(text, picture):
    pattern = read(text + "\n")
    assert (drawn(pattern), pattern.rule, pattern.warning) == (picture, LIFE, "")


def test_what_comes_with_the_cells():
    assert read("#N Glider #O Guy x = 3, y = 3 bo$2bo$3o!").name == "Glider"
    assert str(read("#R 23/36\n**").rule) == "B36/S23"
    assert str(read("x = 1, y = 1, rule = LifeHistory:T9,8\nA!").rule) == "B3/S23:T9,8"
    assert str(read("#MCell 4.20\n#RULE 23/36\n#BOARD 9x8\n#WRAP 1\n#L 9A").rule) == "B36/S23:T9,8"
    pattern = read("[M2]\n#R B36/S23\n#G 12\n#C By someone\n*$\n4 0 0 0 1")
    assert (set(pattern.cells), str(pattern.rule), pattern.generation) == ({(0, 1)}, "B36/S23", 12)
    assert pattern.comments == ("#C By someone",)


def test_a_macrocell_soup_wider_than_a_tile():
    cells, lines = set(classics.soup(Box(-128, -127, 256, 200), Random(2))), ["[M2]"]

    def write(level, x, y):
        if level == 3:
            rows = ("".join(".*"[(x + i, y + j) in cells] for i in range(8)) for j in range(8))
            lines.append("".join(row.rstrip(".") + "$" for row in rows))
        else:
            half = 2 ** (level - 1)
            quarters = [write(level - 1, x + i, y + j) for j in (0, half) for i in (0, half)]
            lines.append(" ".join(map(str, [level, *quarters])))
        return len(lines) - 1

    write(8, -128, -127)
    assert set(read("\n".join(lines)).cells) == cells


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("x = 3, y = 3\nbo$2bo", "cut short"),
        ("bo$2bo$3o", "cut short"),
        ("x = 2, y = 1, rule = LifeHistory\nAF!", "boundary cells"),
    ],
)
def test_warnings(text, warning):
    assert warning in read(text).warning


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = 5\nprint x", "Line 1 is not part"),
        ("x = 5", "Line 1 is not part"),
        ("x = 5, y = 3\nHello world!", "Line 1 is not part"),
        ("x = 3, y = 3, rule = B3/S23", "cut off"),
        ("#N Glider\n#\n#C It is lost", "only comments"),
        ("!Name: Nothing", "only comments"),
        ("OXO\nOOX", "Line 1"),
        ("#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#L A", "cannot play the MCell game 'Generations'"),
        ("#MCell 4.20\n#GAME Life", "no line of cells"),
        ("[M2] (golly 3.3)", "cut off"),
        ("[M2]\n*$\n**$", "cut off"),
        ("[M2]\n*$\n4 0 0 0 2", "Line 3"),
        ("[M2]\n*$\n5 0 0 0 1", "Line 3"),
        ("[M2]\n*********$", "Line 2"),
        ("[M2]\n#R WireWorld\n1 0 0 0 3", "does not know the rule 'WireWorld'"),
        ("[M2]\n#FRAMES 2 0 1^0\n*$", "timeline"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(DemineError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("quarters", "top_level", "limit"),
    [("{0} {0} {0} {0}", 40, "live cells"), ("{0} 0 0 {0}", 23, "squares"), ("{0} 0 0 0", 999, "centre")],
)
def test_a_short_macrocell_file_past_a_limit(quarters, top_level, limit):
    branches = (f"{level} {quarters.format(level - 3)}" for level in range(4, top_level))
    with pytest.raises(TooBig, match=limit):
        read("\n".join(["[M2]", "*$", *branches]))


def test_gzip():
    packed = gzip.compress(RLE)
    assert unpacked(packed) == unpacked(RLE) == RLE
    for data, cause in [
        (packed[:-5], "cut short"),
        (packed[:-8] + bytes(8), "damaged"),
        (packed * 2, "several files"),
        (gzip.compress(bytes(32 * 2**20 + 1), 1), "limit of 32 MB"),
    ]:
        with pytest.raises(DemineError, match=cause):
            unpacked(data)


def test_patterns_are_told_from_minesweeper_files():
    marked = [RLE, gzip.compress(RLE), b"bo$2bo$3o!", b"#Life 1.06\n0 0", b"[M2]", b"!Name: Dot\nO"]
    assert all(is_pattern(data, "") for data in marked)
    assert is_pattern(b"**", "Domino.CELLS")
    others = [b"*.\n.*", b"4x2/1\n01..\n01..", b"5x3:0,2,m685c", b"x = 5, y = 3 is a mine", b"\x1f\x8b!"]
    assert not any(is_pattern(data, "board.txt") for data in others)
