"""Each reader, and what must hold of it whatever bytes it gets. Hypothesis and atheris share these.

A target may raise `DemineError` and nothing else. What it accepts must be usable and survive being written.
"""

import gzip
import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from demine import DemineError, Position, Record
from demine.app.challenge.attempts import rival_attempt
from demine.app.files.importing import Arrival
from demine.app.files.reader import HistoryReader
from demine.app.history.views import game_row
from demine.app.records.pointer_text import decode_pointer, encode_pointer
from demine.app.records.record_json import decode_record, encode_record
from demine.coach import hint
from demine.formats import challenge, challenge_code, gzipped, mines_id
from demine.formats.load import load
from demine.formats.pictures import files as pictures
from demine.formats.pictures.counter import read_counter
from demine.formats.pictures.picture import Frame
from demine.formats.pictures.position import position_of
from demine.formats.pictures.read import read_picture
from demine.formats.save import save
from demine.formats.text import decode
from demine.life import read, write_rle
from demine.life.packing import pack, unpack
from tests.fuzz import club_conversations, conversations
from tests.support.histories import played_game, with_path
from tests.support.replay_files import WRITERS, board
from tests.support.skins import Skin, picture


class Target(NamedTuple):
    read: Callable[[bytes], object]
    check: Callable[[object], None]
    """Is given what was read, and may raise nothing at all."""
    samples: list[bytes]
    is_json: bool = False

    def accepts(self, data):
        try:
            content = self.read(data)
        except DemineError as refusal:
            assert str(refusal).isprintable(), refusal  # noqa: PT017
            return False
        self.check(content)
        return True


def read_named_file(data):
    """The first line is the file's name."""
    name, _, content = data.partition(b"\n")
    return load(content, name=name.decode("latin-1"))


def check_content(content):
    again = load(save(content, ".txt"))
    if not isinstance(content, Record):
        assert again == content
        return
    assert again.replay().picture() == content.replay().picture()
    stored = Arrival.of_replay(content, 1)
    assert Arrival.of_exported(json.loads(stored.packed.text()), 1).summary == stored.summary


def check_position(position):
    assert Position.parse(str(position)) == position
    try:
        advice = hint(position, quick=True)
    except DemineError:
        return
    assert advice.cell in position.covered


def check_layout(layout):
    again = mines_id.read(mines_id.write(layout))
    assert (again, again.start) == (layout, layout.start)


def check_pattern(pattern):
    assert unpack(pack(pattern)).cells == pattern.cells
    again = read(write_rle(pattern))
    assert (again.cells, again.rule, again.generation) == (pattern.cells, pattern.rule, pattern.generation)


def picture_file(kind):
    """A counter with one bright digit, turned by its EXIF data."""
    image, exif, file = Image.new("RGB", (40, 60), "silver"), Image.Exif(), BytesIO()
    image.paste("black", (4, 4, 22, 36))
    image.paste("red", (6, 6, 20, 9))
    exif[0x0112] = 6
    image.save(file, kind, exif=exif)
    return file.getvalue()


def check_counter(pixels):
    counter = read_counter(pixels, Frame(0, pixels.height, 144, pixels.height + 144, 9, 9))
    assert counter is None or -1000 < counter < 10_000


def read_pixels(data):
    """Six bytes place a grid, unless they are zeros, and the rest are 48 by 48 grey pixels."""
    data = data.ljust(6 + 48 * 48, b"\0")
    pixels = picture(Image.frombytes("L", (48, 48), data[6:]))
    return position_of(read_picture(pixels, Frame(*data[:6]) if any(data[:6]) else None), None)


def read_history(data):
    reader, documents = HistoryReader(data), []
    for start in range(0, len(data) + 1, 300):
        documents += reader.feed(data[start : start + 300])
    reader.finish()
    return [Arrival.of_exported(document, 1) for document in documents]


def check_arrivals(arrivals):
    for arrival in arrivals:
        record = arrival.packed.unpack()
        assert decode_record(json.loads(json.dumps(encode_record(record)))) == record
        json.dumps(vars(game_row(arrival.summary)), ensure_ascii=False, allow_nan=False).encode()
        for extension in (".rawvf", ".evf", ".mbf", ".mine"):
            try:
                saved = save(record, extension)
            except DemineError:
                continue
            assert saved


def check_challenge(found):
    assert (
        challenge.read(challenge.write(found.record, found.record.player)).record.moves == found.record.moves
    )
    assert 0 < rival_attempt(found).course[-1][1] <= 1
    assert found.board.start not in found.board.mine_cells
    check_arrivals([Arrival.of_replay(found.record, 1)])


def check_pointer(events):
    assert decode_pointer(encode_pointer(events)) == events


def packed(data):
    """Changes to compressed bytes would get no further than the checksum."""
    return b64encode(zlib.compress(data)).decode()


def unpacked(text):
    return zlib.decompress(b64decode(text))


def history_file(*records):
    settings = {"options": {"mercy": True}, "prefs": {}}
    games = [encode_record(record) for record in records]
    return json.dumps(
        {"format": "demine-history", "version": 1, "settings": settings, "games": games}
    ).encode()


POSITIONS = [
    b"4x2/1\n01F.\n01..\n",
    b"Title\r\n5x3x3\r\nHHHHH\r\n1221\r\n0000I\r\n",
    b"3x2/2,,\n1,.,.\n.,.,f",
    b"3x2/?/cut-top\n.1?\n.1?",
    b"2 mines\n  | a | b | c |\n--+---+\n1 |   | 1 | # |\n2 | 1 | 2 | * |\n",
    b"3 by 3\n  1 2 3\n1   1 #\n2 1 1 #\n3 # # #",
    b"x = [[0, 1, 10], [0, 1, -1]]",
    b"#position=3x1/1,01.",
]
IDS = [b"7x5:0,4,m174f8dfbe", b"5x3n2a:u4080"]
PATTERNS = [
    b"#N Glider\n#CXRLE Pos=-1,70 Gen=9\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
    b"#r 23/36\nx=0,y=0,rule=B36/S23:T20,9\n12o2$b.A!",
    b"!Name: Blinker\n.O\n\nOO*\n",
    b"#Life 1.05\n#D two blocks\n#R 23/3\n#P -1 -1\n.*\n**\n#P\n*\n",
    b"#Life 1.06\n0 -1\n63 64\n",
    b"#C drawn\n #\n  #\n###\n",
    b"#N On one line x = 4, y = 3, rule = LifeHistory BAB$2BAD$ACA!",
    b"#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 20x9\n#WRAP 1\n#L .A$..aB\n#L $3A\n",
    b"[M2]\n#R B3/S23\n#G 7\n.*$..*$***$\n4 0 0 1 1\n5 2 0 0 2\n6 3 3 0 0\n7 0 4 4 0\n",
    b"[M2]\n#R LifeHistory\n1 0 1 2 3\n2 1 0 0 1\n",
    gzip.compress(b"bo$2bo$3o!", mtime=0),
]
PIXELS = Skin(1, "bevelled").board(["01..", "01F.", "122.", "...."], 12).convert("L").tobytes()
FILES = {name: write() for name, write in WRITERS.items()} | {
    "board.mbf": board(),
    "id.txt": IDS[0],
    "link.txt": b"See #board=5x3%3A0%2C2%2Cm685c",
    "position.mine": POSITIONS[1],
    "drawing.txt": POSITIONS[4],
    "spoilers.txt": b"||:one:||||:bomb:||\n||:one:||||:one:||",
    "sentence.txt": b"Try (mines.html#5x3:0,2,m685c).",
}
GAMES = [with_path(played_game("5x5/4", 1, result, time_ms=200)) for result in ("won", "lost", "abandoned")]
CHALLENGES = [challenge.write(game, "Zoë") for game in GAMES]

TARGETS = {
    "files": Target(
        read_named_file, check_content, [name.encode() + b"\n" + data for name, data in FILES.items()]
    ),
    "positions": Target(lambda data: Position.parse(decode(data)), check_position, POSITIONS),
    "ids": Target(lambda data: mines_id.read(decode(data)), check_layout, IDS),
    "picture-files": Target(pictures.decode, check_counter, [*map(picture_file, ("png", "jpeg", "webp"))]),
    "pixels": Target(read_pixels, check_position, [bytes(6) + PIXELS, bytes([0, 0, 36, 48, 3, 4]) + PIXELS]),
    "life": Target(lambda data: read(decode(gzipped.unpacked(data))), check_pattern, PATTERNS),
    "kept-life": Target(
        lambda data: unpack(packed(data)), check_pattern, [unpacked(pack(read(decode(PATTERNS[1]))))]
    ),
    "history": Target(read_history, check_arrivals, list(map(history_file, GAMES)), is_json=True),
    "links": Target(
        lambda data: challenge.read(data.decode("latin-1")),
        check_challenge,
        [f"Try #challenge={CHALLENGES[0]}!".encode()],
    ),
    "challenges": Target(
        lambda data: challenge.read(challenge_code.pack([data])),
        check_challenge,
        [challenge_code.unpack(code)[1] for code in CHALLENGES],
    ),
    "pointer": Target(
        lambda data: decode_pointer(packed(data)), check_pointer, [unpacked(encode_pointer(GAMES[0].pointer))]
    ),
    "protocol": Target(conversations.parse, conversations.hold, conversations.SAMPLES, is_json=True),
    "club": Target(conversations.parse, club_conversations.hold, club_conversations.SAMPLES, is_json=True),
}
