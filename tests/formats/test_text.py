"""Grids and run lengths look nothing like prose, and must be read rightly all the same."""

from random import Random

import pytest

from demine.formats.text import decode

TEXTS = [
    *("4×2/1\n01..\n01..", "2×1/1\n1.", "4x2/1\n01…\n01..", "Zoë\n4x2/1\n0\xa01\xa0.\xa0.", "5x3:0,2,m685c"),
    *("o!", "bo$2bo$3o!", "***\n*.*", "#Life 1.06\n0 −1", "我的局面\n4×2/1\n01..\n01..", "😀 ★\n1x1/0\n."),
]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("end", ["", "\n"])
def test_each_encoding(encoding, end):
    for text in TEXTS:
        data = (text + end).encode(encoding, "replace")
        assert decode(data) == data.decode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_grid(encoding):
    rng = Random(1)
    for _ in range(300):
        width, height, cells = (
            rng.randint(1, 30),
            rng.randint(1, 9),
            rng.choice([".", "01..F", "12HHH", "0 . "]),
        )
        rows = ("".join(rng.choices(cells, k=width)) for _ in range(height))
        text = rng.choice(["", "Zoë’s game\n", "Café\n"]) + "\n".join([f"{width}×{height}/1", *rows])
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("title", "encoding"), [("私の局面、", "cp932"), ("Моя позиция", "cp1251"), ("局面", "gbk")]
)
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_title_in_any_code_page_leaves_the_grid_whole(title, encoding, end):
    grid = "\n4x2/1\n01..\n01.." + end
    assert decode((title + grid).encode(encoding)).endswith(grid)
