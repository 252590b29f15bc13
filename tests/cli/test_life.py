import gzip
import json

import pytest

from tests.support.command import demine_in_process as demine
from tests.support.command import refusal

GLIDER = b"#N Glider\nx = 3, y = 3\nbo$2bo$3o!"


def test_json_from_a_file_with_a_comment_that_is_not_utf_8(tmp_path):
    file = tmp_path / "r.rle"
    file.write_bytes(b"#C caf\xe9\r\nx = 3, y = 3\r\nb2o$2o$bo!")
    status, output, error = demine("life", file, "--steps", 1103, "--json")
    assert (status, error) == (0, "")
    assert json.loads(output).items() >= {"generation": 1103, "population": 116}.items()


def test_picture_and_a_file_that_carries_on(tmp_path):
    out = tmp_path / "out.rle"
    assert demine("life", "-", "--steps", 4, "-o", out, stdin=GLIDER) == (
        0,
        "Glider\n.O.\n..O\nOOO\nGeneration 4: population 5, size 3x3, rule B3/S23\n",
        "",
    )
    report = json.loads(demine("life", out, "--steps", 4, "--json")[1])
    assert (report["generation"], report["left"], report["top"]) == (8, 2, 2)


def test_another_rule():
    output = demine("life", "-", "--steps", 32, "--rule", "b3s23:t8,8", "--json", stdin=GLIDER)[1]
    assert json.loads(output).items() >= {"rule": "B3/S23:T8,8", "left": 0, "top": 0, "population": 5}.items()


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["--steps", -1], GLIDER, "--steps"),
        (["-o", "out.png"], GLIDER, ".rle"),
        (["-o", "no/such/out.rle"], GLIDER, "no such folder"),
        ([], b"x = 1, y = 1, rule = WireWorld\nA!", "WireWorld"),
        ([], b"x = 1, y = 1\n999999999o!", "limit of 5,000,000"),
        (["--steps", 99], b"#P 999999990 0\n" + GLIDER, "grows past the limit"),
    ],
)
def test_refusals(arguments, text, cause):
    assert cause in refusal("life", "-", *arguments, stdin=text)


def test_a_gzipped_file_that_was_cut_short_before_packing():
    status, output, error = demine("life", "-", "--json", stdin=gzip.compress(GLIDER[:-4]))
    assert (status, json.loads(output)["population"]) == (0, 2)
    assert "may have been cut short" in error


def test_a_picture_is_refused_without_quoting_its_bytes():
    assert "This is a picture" in refusal("life", "-", "--steps", "1", stdin=b"\x89PNG\r\n\x1a\n")
