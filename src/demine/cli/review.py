"""`demine review`: statistics and verdicts for a replay."""

import json
from dataclasses import asdict
from typing import Annotated, Any

import typer

from demine.cli.files import as_replay, load_file
from demine.cli.progress import ProgressBar
from demine.rules import State
from demine.rules.record import Record


def review(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A replay, from here or another program. Use - for standard input."
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Show a replay's statistics, and judge its moves."""
    report = _report(as_replay(load_file(file)))
    if as_json:
        print(json.dumps(report))
    else:
        from demine.cli.review_text import print_review

        print_review(report)


def _report(record: Record) -> dict[str, Any]:
    from demine.coach.review import review as judge_moves
    from demine.rules.counters import counters
    from demine.rules.zini import zini

    game, speed = record.replay(), counters(record)
    assert game.layout is not None, "a replay holds its layout"
    assert speed is not None
    with ProgressBar("Reviewing") as bar:
        judged = judge_moves(record, progress=bar.update)
    return {
        "width": record.level.width,
        "height": record.level.height,
        "mines": record.level.mines,
        "mine_cells": list(game.layout.mine_cells),
        "player": record.player,
        "program": record.program,
        "started_at": record.started_at or None,
        "won": game.state is State.WON,
        "result": game.state if game.is_over else "unfinished",
        **asdict(speed),
        "efficiency": speed.ioe,
        "estimated_ms": (speed.estimated_ms or None) if game.state is State.LOST else None,
        "openings": game.layout.openings,
        "islands": game.layout.islands,
        "zini": zini(game.layout),
        "accuracy": judged.accuracy,
        "lost_by_mistake": judged.is_lost_by_mistake,
        "luck": judged.luck,
        "moves": [
            {
                "time_ms": move.time_ms,
                "action": move.action,
                "cell": move.cell,
                "verdict": move.verdict,
                "chance": move.chance,
                "explanation": move.text,
            }
            for move in judged.moves
        ],
    }
