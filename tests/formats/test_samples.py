"""Real replays from other programs, which are kept beside the project rather than in it."""

import json
from pathlib import Path

import pytest

from demine.formats.load import load
from demine.formats.save import save
from tests.support.command import demine_in_process as demine
from tests.support.figures import figures_of_moves

SAMPLES = Path(__file__).parents[3] / "shared" / "data" / "replays"
if not SAMPLES.is_dir():
    pytest.skip("the sample replays are not at ../shared", allow_module_level=True)
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_review_gives_every_expected_value(name):
    status, output, error = demine("review", SAMPLES / name, "--json")
    assert (status, error) == (0, "")
    report = json.loads(output)
    assert {key: report[key] for key in EXPECTED[name]} == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_needs_no_extension_and_survives_as_rawvf(name):
    record = load((SAMPLES / name).read_bytes())
    again = load(save(record, ".rawvf"))
    assert record == load(SAMPLES / name)
    assert (again.id, again.player, figures_of_moves(again)) == (
        record.id,
        record.player,
        figures_of_moves(record),
    )


@pytest.mark.parametrize(
    ("name", "effective", "rqp", "stnb", "path"),
    [
        ("avf-beginner-1.avf", 18, 0.337, 149.736, 793.827),
        ("avf-expert-4.avf", 21, 391.453, 0.964, 6370.686),
        ("avf-intermediate-1.avf", 102, 3.629, 109.926, 5565.164),
        ("mvf097-expert-2.mvf", 183, 17.172, 86.356, 5926.999),
        ("rmv1-expert-1.rmv", 193, 72.792, 23.702, 7860.516),
    ],
)
def test_the_counters_are_those_of_ms_toollib(name, effective, rqp, stnb, path):
    report = json.loads(demine("review", SAMPLES / name, "--json")[1])
    figures = [report[key] for key in ("effective_clicks", "rqp", "stnb", "path", "ioe")]
    assert figures == pytest.approx([effective, rqp, stnb, path, report["efficiency"]], abs=0.001)
