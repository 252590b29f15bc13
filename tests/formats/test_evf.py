"""Writing EVF. `python -m benchmarks.replays` has another program read such files."""

from dataclasses import replace
from random import Random

import pytest

import demine
from demine import DemineError, Layout, Position
from demine.rules import FirstClick, Options
from demine.rules.counters import counters
from demine.rules.record import Abandon, Help
from tests.support.command import demine_in_process
from tests.support.histories import clumsy_game, played_game


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.evf"


@pytest.mark.parametrize("seed", range(8))
def test_a_saved_game_opens_as_it_was_played(seed, path):
    played = clumsy_game(Random(seed))
    demine.save(played, path, player="Zoë 王")
    opened = demine.load(path)
    assert (opened.layout, opened.moves, opened.started_at) == (
        played.layout,
        played.moves,
        played.started_at,
    )
    assert (opened.player, opened.program) == ("Zoë 王", f"Demine {demine.__version__}")
    assert replace(counters(opened), path=None) == replace(counters(played), path=None)


@pytest.mark.parametrize(
    ("options", "help_taken", "summary", "mode"),
    [
        (Options(FirstClick.SAFE), [], 0xA0, 0),
        (Options(), [], 0xA0, 4),
        (Options(no_guess=True), [], 0xA0, 5),
        (Options(FirstClick.SAFE), [Help(0, "hint")], 0x80, 1),
    ],
)
def test_a_file_says_how_it_was_played_and_never_claims_a_ranking(options, help_taken, summary, mode, path):
    played = played_game(options=options)
    demine.save(replace(played, events=help_taken + played.events), path)
    data = path.read_bytes()
    assert (data[1], int.from_bytes(data[8:10]), data[-2:]) == (summary, mode, b"\0\0")


def test_a_name_cannot_end_its_field_early(path):
    demine.save(played_game(), path, player="Ada\0Lovelace\n")
    assert demine.load(path).player == "AdaLovelace"


def test_convert_writes_it_under_a_name(path):
    source = path.with_suffix(".rawvf")
    demine.save(played_game(), source, player="Ada")
    for arguments, player in [((), "Ada"), (("--player", "Grace"), "Grace")]:
        assert demine_in_process("convert", source, path, *arguments) == (0, "", "")
        assert (demine.load(path).id, demine.load(path).player) == (demine.load(source).id, player)


@pytest.mark.parametrize(
    ("content", "name"), [(Layout.from_picture("*.. ..."), "a.mbf"), (Position.parse("2x1/1\n1."), "a.mine")]
)
def test_save_is_the_twin_of_load(content, name, tmp_path):
    demine.save(content, str(tmp_path / name))
    assert demine.load(tmp_path / name) == content


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (Layout.from_picture("*.."), "game.evf", "A board has no moves"),
        (demine.Game(), "game.evf", "Only a Record"),
        (played_game(), "game", "needs an extension"),
        (played_game(), "missing/game.evf", "Cannot write"),
        (replace(played_game(), events=[*played_game().events[:2], Abandon(2**32)]), "game.evf", "49 days"),
    ],
)
def test_a_refusal_leaves_the_file_as_it_was(content, name, cause, path):
    path.write_bytes(b"before")
    with pytest.raises(DemineError, match=cause):
        demine.save(content, path.parent / name)
    assert [(each, each.read_bytes()) for each in path.parent.iterdir()] == [(path, b"before")]
