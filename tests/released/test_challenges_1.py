"""Links of version 1, with what each must give."""

import json
from pathlib import Path

import pytest

from demine.formats import challenge

SAMPLES = json.loads((Path(__file__).parent / "challenges-1.json").read_text("utf-8"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["level"])
def test_a_link_gives_the_game_that_was_shared(sample):
    found = challenge.read(sample["link"])
    record, game = found.record, found.record.replay()
    rules = ("flags_win", "no_guess", "strict", "easy_flags")
    assert sample == {
        "link": sample["link"],
        "player": record.player,
        "level": record.level.name,
        "rules": [name for name in rules if getattr(record.options, name)],
        "had_help": found.had_help,
        "knew_board": found.knew_board,
        "given_start": record.given_start,
        "start": list(found.board.start),
        "board": " ".join(str(found.board).split()),
        "result": game.state,
        "time_ms": record.time_ms,
        "moves": len(record.moves),
        "end": " ".join(game.picture()),
    }
