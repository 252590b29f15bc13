"""Whatever is dropped on the page goes to the window that it is for."""

import gzip
from base64 import b64encode

import pytest

RLE = b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"


def whole(data):
    return {"offset": 0, "data": b64encode(data).decode(), "is_last": True}


@pytest.mark.parametrize(
    ("data", "name", "answer"),
    [
        (gzip.compress(RLE, mtime=0), "", "pattern_found"),
        (b".O.\r\n..O\r\nOOO", "", "pattern_found"),
        (b"#N Glider\nbo$2bo$3o", "", "pattern_found"),
        (b"##\n##", "block.txt", "pattern_found"),
        (b".*.\n..*\n***", "glider.cells", "pattern_found"),
        (b".*.\n..*\n***", "", "board_opened"),
        (b"01xx\n01xx", "", "position_opened"),
        (b"xxx", "", "failure"),
        (b"x = 5\nprint(x)", "", "failure"),
    ],
)
def test_patterns_are_told_from_the_rest(page, data, name, answer):
    assert page.answer("files.open", chunk=whole(data), name=name)["type"] == answer


def test_a_picture_is_not_read_where_clicks_are_answered(page):
    assert "analysis board" in page.answer("files.open", chunk=whole(b"\x89PNG"), name="")["text"]
