"""A size with a wrong number in it is refused for that number, wherever a size can be typed."""

import pytest

from demine import DemineError, Game, Position, load
from demine.life import Rule
from tests.support.command import refusal


@pytest.mark.parametrize(
    ("width", "height", "cause"),
    [
        ("-5", "9", "The width must be from 1 to 255, not -5."),
        ("9", "−5", "The height must be from 1 to 255, not -5."),
        ("12345678901", "9", "The width must be from 1 to 255, not 12345678901."),
        ("9", "2.5", "The height must be a whole number"),
        ("1e+21", "9", "The width must be a whole number"),
        ("9" * 5000, "9", "The width must be a whole number"),
    ],
    ids=lambda value: value[:12],
)
def test_a_side(width, height, cause):
    for attempt in (
        lambda: Game(f"{width}x{height}/1"),
        lambda: Position.parse(f"{width}x{height}/1\n."),
        lambda: load(f"{width}x{height}/1\n.".encode()),
        lambda: load(f"{width}x{height}:u0".encode()),
    ):
        with pytest.raises(DemineError, match=cause):
            attempt()
    assert cause in refusal("generate", "--level", f"{width}x{height}/1")


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Game("9x9/1.5"), "The number of mines must be a whole number"),
        (lambda: Game("9x9/12345678901"), "at most 80 mines"),
        (lambda: load(b"Width: -5\nHeight: 1\nMines: 0\nBoard:\n"), "from 1 to 255, not -5"),
        (lambda: load(b"2x2:-1,0,u0"), "outside the 2x2 board"),
        (lambda: Rule.parse("B3/S23:T-5,9"), "from 1 to 2048"),
    ],
)
def test_the_other_numbers(attempt, cause):
    with pytest.raises(DemineError, match=cause):
        attempt()
