"""Writes one made-up game in every replay format, from the formats' descriptions.

It shares no code with the readers. Events are (milliseconds, kind, x, y), 16 pixels to a cell.
"""

from math import cos, sin, sqrt
from struct import pack

WIDTH, HEIGHT = 5, 3
MINES = [(0, 3), (2, 4)]
EVENTS = [
    (0, "lc", 8, 8),
    (0, "lr", 8, 8),
    (200, "mv", 12, 6),
    (400, "rc", 56, 8),
    (450, "rr", 56, 8),
    (700, "mc", 40, 24),
    (750, "mr", 40, 24),
    (900, "lc", 72, 24),
    (950, "lr", 72, 24),
    (70_000, "lc", 72, 8),
    (70_250, "lr", 72, 8),
]
FIGURES = {"time_ms": 70_250, "bbbv": 3, "solved_bbbv": 3, "left": 3, "right": 1, "chord": 1}
KINDS = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"]
UNIX_SECONDS = 1_600_000_000


def mine_list(first=0):
    return bytes(number + first for row, col in MINES for number in (col, row))


def board(first=0):
    return pack(">BBH", WIDTH, HEIGHT, len(MINES)) + mine_list(first)


def counted(text):
    return bytes([len(text)]) + text


def avf(name=b"Ada", marks=False, events=EVENTS):
    codes = dict(zip(KINDS, (1, 3, 5, 9, 17, 33, 65), strict=True))
    text = b"[3|W5H3M2|13.9.2020.12:26:40:1129|13.12:27:50:2244|B5T71.25]"
    data = bytearray(b"4....\6") + pack(">BBH", WIDTH - 1, HEIGHT - 1, len(MINES))
    data += bytes(number + 1 for cell in MINES for number in cell)
    data += b"opaque [9 and more of it" + bytes([17 if marks else 127]) + counted(text) + b"\7\7\7\7\7"
    for time_ms, kind, x, y in events:
        seconds = time_ms // 1000 + 1
        data += bytes(
            [codes[kind], x >> 8, seconds & 255, x & 255, time_ms % 1000 // 10, y >> 8, seconds >> 8, y]
        )
    checksum = b"12\r45678\r0123456"
    return bytes(
        data
        + bytes(8)
        + b"\rcs="
        + checksum
        + b"\rRealTime: 70.25\rSkin: x\r"
        + name
        + b"\rMinesweeper Arbiter"
    )


def rmv(version, name=b"Ada", marks=False, mode=0, size=16, flags=(), events=EVENTS):
    stream, last = bytearray(), None
    for time_ms, kind, x, y in events[1:]:
        x, y = (x + 12, y + 56) if version == 1 else (x * size // 16, y * size // 16)
        if version == 2 and kind == "mv":
            stream += bytes([28, time_ms - last[0], (x - last[1] & 15) << 4 | y - last[2] & 15])
        else:
            stream += bytes([1 + KINDS.index(kind)]) + time_ms.to_bytes(3) + pack(">Bhh", 0, x, y)
        stream += b"\x12\0\0" + b"\0skip" * (version == 1)
        last = time_ms, x, y
    stream += b"\x10" + events[-1][0].to_bytes(3) + b"\xff" * 5
    early = pack(">H", len(flags)) + bytes(number for row, col in flags for number in (col, row))
    sections = [
        *[b"\nLEVEL:custom#\n"] * (version == 1),
        b"Vienna Minesweeper",
        b"\0\2" + counted(name) + counted(b"nick"),
        pack(">I", UNIX_SECONDS) + board(),
        early if flags else b"",
        bytes([marks, 0, mode, 3] + [5, 0, size] * (version == 2)),
        *[b"\0\1" + counted(b"key") + counted(b"value")] * (version == 2),
    ]
    lengths = b"".join(pack(">H", len(section)) for section in sections) + pack(">IH", len(stream), 3)
    head = b"*rmv" + pack(">H", version) + b"\1\5" * (version == 2) + bytes(4)
    return head + lengths + b"".join(sections) + stream + b"sum"


def evf(version, name=b"Ada", mode=0, converted=False, events=EVENTS):
    codes = [None, *KINDS, "pf", "cc", "l", "r", "m"]
    # The clock of this format starts at the first press.
    events = [(time_ms + 300 * (index > 0), *rest) for index, (time_ms, *rest) in enumerate(events)]
    bitmap = sum(1 << 15 - row * WIDTH - col for row, col in MINES).to_bytes(2)
    data = bytearray([version, 0x80 | 8 * converted] + [0] * (version >= 3))
    data += pack(">BBHBHH", HEIGHT, WIDTH, len(MINES), 16, mode, 5)
    if version < 4:
        texts = [b"Meta", name, b"", b"id", b"%d" % (UNIX_SECONDS * 10**6), b"0", b"CN", b"device"]
        data += bytes(3) + b"".join(text + b"\0" for text in texts[: 8 if version >= 2 else 7]) + bitmap
        for time_ms, kind, x, y in events:
            data += bytes([codes.index(kind)]) + time_ms.to_bytes(3) + pack(">HH", x, y)
        return bytes(data) + (b"\xff" if version == 2 else b"\0" + b"s" * 32)
    data += bytes(4) + b"CN" + pack(">QQ", UNIX_SECONDS * 10**6, 0) + b"Meta\0" + b"tool\0gbk\0" * converted
    data += name + b"\0\0id\0\0\3dev" + bitmap + b"\0\1metric\0"
    now = last_x = last_y = 0
    for time_ms, kind, x, y in events:
        while time_ms - now > 255:
            wait = min(time_ms - now - 4, 65535)
            # A state, a display change and both kinds of metric, each a millisecond long.
            data += (
                pack(">BH", 255, wait) + b"\x52\1\x64\1\0\0\xc8\1\x27\x10" + bytes(8) + b"\xc9\1\x27\x10a\0"
            )
            now += wait + 4
        data += pack(">BBhh", codes.index(kind), time_ms - now, x - last_x, y - last_y)
        now, last_x, last_y = time_ms, x, y
    return bytes(data) + b"\0\0\3sum"


def snapshots(bit_of):
    held = 0
    for time_ms, kind, x, y in EVENTS:
        held ^= 0 if kind == "mv" else bit_of[kind[0]]
        yield time_ms, held, x, y


def mvf(version, name=b"Ada", marks=False, key=12345):
    size = 5 if version in b"58" else 6
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)][:size]
    digits = "".join(f"{round(abs(value) * 10**8):08d}" for value in values)
    order = [place for digit in "0123456789" for place, found in enumerate(digits) if found == digit]
    data = b"\x11Minesweeper Clone".ljust(27) + version
    data = data.ljust(74 if size == 5 else 71) + pack(">BBHBBBBB", 9, 13, 2020, 12, 26, 40, 4, 1)
    data += bytes(13 if size == 5 else 3) + bytes([marks]) + board(first=1) + counted(name)
    data += pack(">H", key) + len(EVENTS).to_bytes(3)
    for time_ms, held, x, y in snapshots({"r": 1, "m": 2, "l": 4}):
        if size == 5:
            word = held | y << 3 | x << 12 | time_ms % 1000 // 10 << 21 | time_ms // 1000 << 28
        else:
            word = held | y + 32 << 3 | x + 32 << 14 | time_ms << 25
        data += sum((word >> bit & 1) << place for bit, place in enumerate(order)).to_bytes(size, "little")
    return data + b"s" * 32


def early_mvf(name=b"Ada", marks=False, checksum=b"s" * 22, last_release=True):
    data = board() + bytes([marks, 0])
    for time_ms, held, x, y in list(snapshots({"l": 1, "m": 2, "r": 4}))[: None if last_release else -1]:
        data += pack(">BBBHHx", time_ms // 1000, time_ms % 1000 // 10, held, x, y)
    return data + pack(">HB", 70, 25) + (b"" if name is None else name.ljust(100)) + checksum


def rawvf(name=b"Ada", marks=False, events=EVENTS):
    rows = ["".join("0*"[(row, col) in MINES] for col in range(WIDTH)) for row in range(HEIGHT)]
    lines = [
        *(
            f"Width: {WIDTH}",
            f"Height: {HEIGHT}",
            f"Mines: {len(MINES)}",
            f"Marks: {'On' if marks else 'Off'}",
        ),
        *("Board:", *rows, "Events:", "0.000 start"),
        *(f"{time_ms / 1000:.3f} {kind} ({x} {y})" for time_ms, kind, x, y in events),
    ]
    return b"RawVF_Version: Rev6\nPlayer: " + name + "\n".join(["", *lines, ""]).encode()


WRITERS = {
    "game.avf": avf,
    "one.rmv": lambda **wish: rmv(1, **wish),
    "two.rmv": lambda **wish: rmv(2, **wish),
    "large.rmv": lambda **wish: rmv(2, size=24, **wish),
    **{f"v{version}.evf": lambda version=version, **wish: evf(version, **wish) for version in range(5)},
    "converted.evf": lambda **wish: evf(4, converted=True, **wish),
    **{f"v{mark}.mvf": lambda mark=mark, **wish: mvf(mark.encode(), **wish) for mark in "5678"},
    "early.mvf": early_mvf,
    "earlier.mvf": lambda **wish: early_mvf(checksum=b"0123456789", **wish),
    "game.rawvf": rawvf,
}
