"""MVF as Minesweeper Clone wrote it up to 0.96: a board, snapshots and a trailer, with no signature."""

import re
from collections.abc import Iterator
from struct import Struct

from demine.formats import mbf
from demine.formats.cursor import Cursor, cut_short
from demine.formats.limits import check_events
from demine.formats.names import decode_name
from demine.formats.replays.recording import Recording, limited
from demine.formats.replays.snapshots import Snapshot, button_table, changes
from demine.rules import DemineError

_KIND = "MVF"
_SNAPSHOT = Struct(">BBBHHx")
_BUTTONS = button_table(left=1, middle=2, right=4)
_TIME_BYTES = 3
_NAME_BYTES = 100
_CONTROL = re.compile(rb"[\0-\x1f]")


def fits(data: bytes) -> bool:
    return mbf.begins_with_board(data) and not mbf.fits(data)


def read(data: bytes) -> Recording:
    if len(data) >= 4 and not mbf.begins_with_board(data):
        raise DemineError("This is not an MVF replay: it begins with neither a signature nor a board.")
    cursor = Cursor(data, _KIND)
    layout = cursor.board()
    question_marks, _ = cursor.take(2)

    opaque_bytes = 10 if data[-1:].isdigit() else 22
    name_bytes = _NAME_BYTES if opaque_bytes == 22 or data[-13:-10] == b"   " else 0
    cursor.part = "events"
    body = cursor.take(max(0, cursor.left - _TIME_BYTES - name_bytes - opaque_bytes))
    seconds, hundredths, name = cursor.uint(2), cursor.uint(1), cursor.take(name_bytes).rstrip(b" \0")
    # Nothing gives the file's length, but in one that is cut short, snapshots stand where the trailer should.
    if hundredths > 99 or _CONTROL.search(name):
        raise cut_short(_KIND, "events")
    check_events(len(body) // _SNAPSHOT.size)
    return Recording(
        layout,
        limited(changes(_snapshots(body, 1000 * seconds + 10 * hundredths))),
        question_marks=bool(question_marks),
        if_unfinished=None if name_bytes else cut_short(_KIND, "events"),
        player=decode_name(name),
        program="Minesweeper Clone 0.96 or earlier",
    )


def _snapshots(body: bytes, game_ms: int) -> Iterator[Snapshot]:
    latest = x = y = 0
    for seconds, hundredths, buttons, *place in _SNAPSHOT.iter_unpack(body[: len(body) // 8 * 8]):
        time_ms = 1000 * seconds + 10 * hundredths
        if not latest <= time_ms <= game_ms:
            break
        latest, (x, y) = time_ms, place
        yield latest, _BUTTONS[buttons & 7], x, y
    # The last release may be missing.
    yield latest, "", x, y
