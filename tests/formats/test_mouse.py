"""How other programs' mouse events become moves. The board is ...*. / ..... / ....*"""

import pytest

from demine.formats.load import load
from demine.rules.counters import counters
from tests.support.replay_files import rawvf

PLACES = {"blank": (8, 8), "mine": (56, 8), "one": (40, 24), "corner": (72, 8), "off": (-5, 8)}
PLACES |= {"other": (72, 40), "two": (56, 24)}
OPENED = "lc blank, lr blank, "


def play(script, header=b""):
    steps = [step.split() for step in script.split(", ")]
    return load(header + rawvf(events=[(0, kind, *PLACES[place]) for kind, place in steps]))


@pytest.mark.parametrize(
    ("script", "clicks", "picture"),
    [
        ("lc mine, lr blank", (1, 0, 0), "001.. 0012. 0001."),
        ("lr blank", (0, 0, 0), "..... ..... ....."),
        ("lc blank, lr off, rc off, rr off, mc off, mr off", (1, 1, 0), "..... ..... ....."),
        ("rc mine, rr mine, lc mine, lr mine", (1, 1, 0), "...F. ..... ....."),
        (OPENED + "lc one, rc one, rr one, lr corner", (1, 0, 1), "001.. 0012. 0001."),
        (OPENED + "rc one, lc one, lr one, rr one", (1, 0, 1), "001.. 0012. 0001."),
        (OPENED + "rc off, lc off, lr off, rr off", (1, 0, 0), "001.. 0012. 0001."),
        (OPENED + "rc one, rr one, lc one, rc one, lr one", (1, 1, 1), "001.. 0012. 0001."),
        (OPENED + "lc one, rc one, rr one, rc one, rr one, lr one", (1, 0, 2), "001.. 0012. 0001."),
        (OPENED + "rc one, lc one, lr one, lc one, lr one, rr one", (1, 0, 2), "001.. 0012. 0001."),
        (OPENED + "rc mine, rr mine, rc other, lc two, rr two", (1, 2, 1), "001F1 00122 0001F"),
        (OPENED + "rc mine, rr mine, sc one, lr one, lc corner, lr corner", (2, 1, 1), "001F1 0012. 0001."),
        ("mt off, rc mine, rr mine, rc mine, rr mine", (0, 2, 0), "...?. ..... ....."),
        (OPENED + "lc mine, lr mine, lc corner, lr corner", (2, 0, 0), "001!. 0012. 0001*"),
    ],
    ids=[
        "a click lands where it is released",
        "a release without a press is nothing",
        "clicks off the board count, but chords do not",
        "an early flag guards its cell",
        "a chord's second release opens nothing",
        "a right press that only begins a chord is no click",
        "nor is it off the board",
        "a whole right click on a number is one",
        "the right button chords again while the left is held",
        "the left button chords again while the right is held",
        "the 1.5 click",
        "Shift makes one left click a chord",
        "question marks are switched in mid-game",
        "the game stops at a loss",
    ],
)
def test_mouse_habits(script, clicks, picture):
    record = play(script)
    figures = counters(record)
    assert (figures.left, figures.right, figures.chord) == clicks
    assert " ".join(record.replay().picture()) == picture


def test_super_click_makes_a_left_click_on_a_number_a_chord():
    script = OPENED + "rc mine, rr mine, lc one, lr one"
    assert [play(script, header).moves[-1].action for header in (b"", b"SuperClick: On\n")] == [
        "open",
        "chord",
    ]


def test_a_replay_that_stops_short_is_abandoned_so_that_no_page_resumes_it():
    assert play("lc blank, lr blank").is_abandoned
