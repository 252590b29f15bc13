from dataclasses import replace

import pytest

from demine import DemineError, Layout, Level
from demine.formats.load import load
from demine.formats.save import save
from demine.rules import Action, Options
from demine.rules.record import Deal, Help, Miss, Move, QuestionMarks, Record
from tests.support.figures import figures_of_moves
from tests.support.histories import played_game, with_path
from tests.support.replay_files import rawvf

TEXT = rawvf(name="Zoë".encode()).decode()


def game(picture, *events, **options):
    layout = Layout.from_picture(picture)
    level = Level(layout.width, layout.height, layout.mines)
    return Record("", level, Options(**options), 0, events=[Deal(0, layout), *events])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n"])
def test_however_it_was_saved_it_is_the_same_replay(encoding, line_end):
    assert load(TEXT.replace("\n", line_end).encode(encoding)) == load(TEXT.encode())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Events:\n", ""),
        ("Width: 5", "WIDTH:5\nUnknown: a: b\nLevel: Expert\nSquareSize:"),
        ("Board:", "board :"),
        ("70.250 lr (72 8)\n", "70.25 LR 5 1 (72 8) (l)"),
        ("70.250", "70,250"),
        ("\n0.000 lc", "\n-0.120 lc"),
        ("0.200 mv", "number1 3 1\n0.100 sx 3\nnonstandard\n  0.200\tmv"),
    ],
)
def test_other_spellings(old, new):
    assert old in TEXT
    assert load(TEXT.replace(old, new).encode()) == load(TEXT.encode())


def test_the_size_of_cells_is_honoured():
    events = [(0, "lc", 99, 40), (0, "lr", 99, 40)]
    record = load(b"SquareSize: 32\n" + rawvf(events=events))
    assert (record.moves[0].cell, record.pointer[0][2:]) == ((1, 3), (49, 20))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[: TEXT.index("Mines")], "cut short: it ends in its header"),
        (TEXT[: TEXT.index("0000*") + 2], "cut short: it ends in its board"),
        (TEXT[: TEXT.index("0000*")], "cut short: it ends in its board"),
        (TEXT[:-5], "cut short: it ends in its events"),
        ("Status: won\n" + TEXT[: TEXT.index("70.250")], "cut short: it ends in its events"),
        (TEXT.replace("Mines: 2", "Mines: 3"), "states 3 mines, but its board holds 2"),
        (TEXT.replace("Width: 5", "Width: five"), "Width is 'five'"),
        (TEXT.replace("Width: 5", "Width: 300"), "from 1 to 255"),
        (TEXT.replace("Height: 3\n", ""), "no Height"),
        (TEXT.replace("000*0", "00x*0"), "row 1"),
        (TEXT.replace("Rev6", "Rev7") + "Board:\n", "changes its board"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(DemineError, match=cause):
        load(text.encode())


@pytest.mark.parametrize("result", ["won", "lost", "abandoned"])
@pytest.mark.parametrize("seed", range(3))
def test_a_saved_game_opens_as_it_was_played(result, seed):
    played = with_path(played_game("intermediate", seed, result))
    opened = load(save(played, ".rawvf"))
    assert (opened.moves, opened.started_at) == (played.moves, played.started_at)
    assert opened.replay().picture() == played.replay().picture()
    paths = [[event for event in record.pointer if event.kind == "mv"] for record in (opened, played)]
    assert paths[0] == paths[1]
    assert figures_of_moves(opened) == figures_of_moves(played)


def test_what_is_written():
    moves = [Move(0, Action.FLAG, (0, 1)), Move(0, Action.OPEN, (0, 2)), Move(1250, Action.CHORD, (0, 2))]
    record = replace(
        game(".*..", Help(0, "hint"), *moves, Move(61_005, Action.OPEN, (0, 0))), player="A\nBoard:"
    )
    lines = save(record, ".rawvf").decode().split("\n")
    assert lines[3:] == [
        *("Player: A Board:", "Level: Custom", "Width: 4", "Height: 1", "Mines: 1", "Marks: Off"),
        *("Time: 61.005", "BBBV: 2", "Status: won", "Mode: UPK", "Board:", "0*00", "Events:"),
        *("0.000 rc 2 1 (24 8)", "0.000 rr 2 1 (24 8)", "0.000 lc 3 1 (40 8)", "0.000 lr 3 1 (40 8)"),
        *("1.250 mc 3 1 (40 8)", "1.250 mr 3 1 (40 8)", "61.005 lc 1 1 (8 8)", "61.005 lr 1 1 (8 8)", ""),
    ]


def test_moved_mines_survive():
    moved = Deal(5, Layout.from_picture("...*.."))
    record = game(".*....", Move(0, Action.OPEN, (0, 2)), moved, Move(5, Action.OPEN, (0, 1)))
    assert load(save(record, ".rawvf")).replay().picture() == record.replay().picture() == ["001..."]


@pytest.mark.parametrize("starts_on", [False, True])
@pytest.mark.parametrize("before", range(4))
@pytest.mark.parametrize("after", range(4))
def test_switched_question_marks_need_no_mt_and_keep_every_flag_and_click(starts_on, before, after):
    flag, switch = Move(0, Action.FLAG, (0, 0)), QuestionMarks(0, not starts_on)
    events = [Move(0, Action.OPEN, (0, 2)), *[flag] * before, switch, *[flag] * after]
    record = game(".*....", *events, question_marks=starts_on)
    written = save(record, ".rawvf")
    assert b" mt " not in written
    assert load(written).replay().flag_mask == record.replay().flag_mask
    assert figures_of_moves(load(written)) == figures_of_moves(record)


def test_a_click_beside_the_board_is_beside_it_however_a_reader_rounds():
    assert b"0.000 lr (72 24)" in save(game(".*..", Miss(0, Action.OPEN)), ".rawvf")


def test_a_win_by_flags_has_no_rawvf_form():
    record = game(".*.", Move(0, Action.OPEN, (0, 0)), Move(9, Action.FLAG, (0, 1)), flags_win=True)
    with pytest.raises(DemineError, match="won by flags"):
        save(record, ".rawvf")
