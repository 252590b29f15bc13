"""A game that was lost by a mistake says so, and shows no accuracy."""

import json

import pytest

from demine import Layout
from demine.formats.save import save
from demine.rules import Action
from demine.rules.record import Move
from tests.coach.test_review import record_of
from tests.support.command import demine_in_process


@pytest.mark.parametrize(
    ("picture", "cells", "verdict", "is_lost_by_mistake"),
    [
        ("..*..*..", [(0, 0), (0, 2)], "mine", True),
        ("..*..\n.....\n**...", [(0, 0), (0, 2)], "needless_guess", True),
        ("..*\n...", [(0, 0), (0, 2)], "forced_guess", False),
        ("..*..\n.....\n**...", [(0, 0), (1, 2)], "needless_guess", False),
    ],
)
def test_only_a_fatal_fault_replaces_the_accuracy(picture, cells, verdict, is_lost_by_mistake):
    moves = [Move(100 * at, Action.OPEN, cell) for at, cell in enumerate(cells)]
    replay = save(record_of(Layout.from_picture(picture), *moves), ".rawvf")
    report = json.loads(demine_in_process("review", "-", "--json", stdin=replay)[1])
    assert (report["moves"][-1]["verdict"], report["lost_by_mistake"]) == (verdict, is_lost_by_mistake)
    assert report["accuracy"] == (verdict == "forced_guess")
    text = demine_in_process("review", "-", stdin=replay)[1]
    assert ("Lost by a mistake" in text, "Accuracy" in text) == (is_lost_by_mistake, not is_lost_by_mistake)
