"""Games of version 2 of the record. The sample is never made again."""

import json
from pathlib import Path

from demine.app.files.importing import Arrival


def test_games_with_each_new_option_and_a_late_daily_come_back_whole():
    lines = Path(__file__).with_name("games-2.jsonl").read_text("utf-8").splitlines()
    games = [Arrival.of_exported(json.loads(line), 1).summary for line in lines]
    assert [(game.rule_set, game.origin, game.result, game.time_ms, game.no_flag) for game in games] == [
        ("no-guess strict", "played", "lost", 700, True),
        ("opening easy-flags", "shared", "won", 400, False),
        ("no-guess", "late", "won", 50000, True),
        ("opening training", "played", "won", 3000, True),
        ("competition", "played", "won", 4000, True),
    ]
    assert [(game.size, game.ranked) for game in games[3:]] == [("9x9/10", False), ("8x8/10", False)]
