"""What the analysis board asks: a picture's reading, and the study of a position that may be partial."""

import zlib
from base64 import b64encode

import pytest
from PIL import Image, ImageDraw, ImageFont

ROWS = ["001....", "012....", "01.....", "0122...", "0001...", "0001..."]
COLOURS = {"1": "blue", "2": "green"}


def drawn(rows):
    """In a flat skin, with cells of 24 pixels from (40, 30)."""
    image = Image.new("RGB", (260, 220), "#446")
    pen = ImageDraw.Draw(image)
    for row, faces in enumerate(rows):
        for col, face in enumerate(faces):
            x, y = 40 + 24 * col, 30 + 24 * row
            pen.rectangle((x, y, x + 23, y + 23), "#9ab" if face == "." else "#eee", "#777")
            if face in COLOURS:
                pen.text((x + 12, y + 12), face, COLOURS[face], ImageFont.load_default(19), "mm")
    return image


def send(page, data, size, step=500, **fields):
    """The first answer that is more than a receipt."""
    for at in range(0, len(data), step):
        part = b64encode(data[at : at + step]).decode()
        chunk = {"offset": at, "data": part, "is_last": at + step >= len(data)}
        answer = page.answer("pictures.read", chunk=chunk, width=size[0], height=size[1], **fields)
        if answer["type"] != "done":
            break
    return answer


def read(page, image, **fields):
    return send(page, zlib.compress(image.tobytes()), image.size, **fields)


def test_a_picture_arrives_in_chunks_and_is_read_with_or_without_a_frame(page):
    rough = {"left": 42, "top": 28, "right": 206, "bottom": 176, "width": 7, "height": 6}
    for answer in (read(page, drawn(ROWS)), read(page, drawn(ROWS), frame=rough)):
        faces = answer["faces"]
        assert faces == "".join(ROWS)
        assert list(answer["frame"].values()) == pytest.approx([40, 30, 208, 174, 7, 6], abs=1)
        assert len(set(zip(faces, answer["groups"], strict=True))) == len(set(answer["groups"])) < 8


def test_a_picture_with_no_board_leaves_the_player_to_place_one(page):
    assert read(page, drawn([]))["type"] == "board_missed"


@pytest.mark.parametrize(
    ("data", "size", "cause"),
    [
        (zlib.compress(bytes(10**7)), (4, 4), "do not match its size"),
        (zlib.compress(bytes(47)), (4, 4), "do not match its size"),
        (b"not deflated", (4, 4), "damaged"),
        (zlib.compress(bytes(3)), (8000, 5001), "40 megapixels"),
    ],
    ids=["too many", "too few", "not deflated", "too large"],
)
def test_wrong_pixels_are_refused_and_the_next_picture_is_read(page, data, size, cause):
    assert cause in send(page, data, size)["text"]
    assert read(page, drawn(ROWS))["type"] == "picture_read"


def test_a_correction_is_checked_against_the_rules_and_gives_the_mines_anew(page):
    def check(rows, cut=(), counter=None):
        answer = page.answer("pictures.check", rows=rows, cut=cut, counter=counter)
        return answer.get("cause") or (answer["broken"], answer["mines"], answer["mines_from"])

    assert check(["01.", "013"]) == ([5], None, None)
    assert check(["01.", "013"], cut=["right"]) == ([], None, None)
    assert check(["1F..", "11.."], counter=1) == ([], 2, "counter")
    assert check(["1...", "11.."], counter=1) == ([], 1, "counter")
    assert check(["." * 9] * 9) == ([], 10, "size")
    assert {check(rows) for rows in ([], ["01", "0"], ["0é"])} == {"refused"}


def test_without_a_count_or_in_a_crop_there_are_proofs_but_no_odds(page):
    def study(size):
        answer = page.answer("coach.study", text=f"{size}\n11.\n...")
        return answer["odds"], answer["safe"], answer["hint"] and answer["hint"]["is_safe"]

    assert study("3x2/?") == (None, [[0, 2], [1, 2]], True)
    assert study("3x2/1/cut-left") == (None, [], None)
    assert study("3x2/1")[0]["odds"][2:] == [0, 50, 50, 0]


@pytest.mark.parametrize("shown", ["no count", "another count", "crop", "tiny crop"])
def test_any_telling_view_of_the_game_in_progress_is_help(app, page, shown):
    page.new(level="expert")
    page.move("open", 8, 8)
    game = app.record(page.game).replay()
    for col in range(20):
        if (8, col) not in game.layout.mine_cells:
            page.move("open", 8, col)
    rows = app.record(page.game).replay().position.rows
    text = {
        "no count": ["30x16/?", *rows],
        "another count": ["30x16/98", *rows],
        "crop": ["22x9/?/cut-top-right-bottom-left", *(row[1:23] for row in rows[4:13])],
        "tiny crop": ["3x1/?/cut-top-right-bottom-left", rows[8][7:10]],
    }[shown]
    is_help = page.answer("coach.study", text="\n".join(text))["is_help"]
    assert is_help == app.record(page.game).is_assisted == (shown != "tiny crop")
