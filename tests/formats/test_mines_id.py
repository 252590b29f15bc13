import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine import DemineError, Layout
from demine.formats import mines_id

KNOWN = [
    ("5x3:0,2,m685c", "5x3:0,2,u4080", (2, 0), {(0, 1), (1, 3)}),
    ("7x5:0,4,m174f8dfbe", "7x5:0,4,uf00000022", (4, 0), {(0, 0), (0, 1), (0, 2), (0, 3), (4, 2), (4, 6)}),
    (
        "9x9:4,8,ma1d876e12c8cfe42e7880",
        "9x9:4,8,u010080200014060404800",
        (8, 4),
        {(0, 7), (1, 7), (2, 8), (4, 7), (5, 0), (5, 8), (6, 0), (6, 7), (7, 6), (8, 0)},
    ),
]


@pytest.mark.parametrize(("masked", "plain", "start", "mines"), KNOWN)
def test_ids_made_by_mines(masked, plain, start, mines):
    for text in (masked, plain, masked.upper(), plain.replace("u", "")):
        layout = mines_id.read(text)
        assert (layout.start, layout.mine_cells) == (start, mines)
    assert mines_id.write(layout) == masked
    assert mines_id.write(layout, masked=False) == plain


@pytest.mark.parametrize("text", ["3:800", "3x3n1a:u800", " 3x3:\n800\n"])
def test_other_spellings(text):
    layout = mines_id.read(text)
    assert (layout, layout.start) == (Layout(3, 3, [(0, 0)]), None)


@given(st.integers(1, 40), st.integers(1, 20), st.randoms(use_true_random=False), st.booleans())
def test_any_layout_survives_writing_and_reading(width, height, rng, masked):
    start, *others = [(row, col) for row in range(height) for col in range(width)]
    layout = Layout(width, height, rng.sample(others, min(len(others), 20)), start)
    read = mines_id.read(mines_id.write(layout, masked=masked))
    assert (read, read.start) == (layout, start)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a board ID"),
        ("9x9n10#12345", "random seed"),
        ("9x9:r10,u,abcdef", "random seed"),
        ("5x3:0,2,m685", "needs 4 hex digits, but this one has 3"),
        ("5x3:0,2,m685g", "'g' where a hex digit belongs"),
        ("5x3:5,0,u4080", "outside the 5x3 board"),
        ("256x1:0", "width must be"),
        ("2x2:f", "at most 3 mines"),
    ],
)
def test_a_bad_id_names_its_fault(text, cause):
    with pytest.raises(DemineError, match=cause):
        mines_id.read(text)
