"""Lost games as replay files, each with the cause that the review would give."""

from enum import StrEnum
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from demine.bots.folders import files_in
from demine.bots.players import strategy_name
from demine.bots.series import Batch, Series
from demine.coach.verdicts import Verdict, judge
from demine.formats.load import quoted
from demine.formats.writing import file_content, write_path
from demine.rules import Action, Cell, DemineError, Layout
from demine.rules.record import Deal, Move, Origin, Record

_MS_PER_MOVE = 250
"""A pace that can be watched. The real one would make the files differ from run to run."""


class Cause(StrEnum):
    MISTAKE = "mistake"
    BAD_LUCK = "bad-luck"
    UNJUDGED = "unjudged"


class Loss(NamedTuple):
    cause: Cause
    name: str
    content: bytes


def loss_of(series: Series, game: int, layout: Layout, cells: list[Cell]) -> Loss:
    """`cells` are those that were opened, from the first click to the mine."""
    moves = (Move(turn * _MS_PER_MOVE, Action.OPEN, cell) for turn, cell in enumerate(cells))
    # As a shared board, it does not claim a place in any ranking.
    record = Record("", series.level, series.options, 0, Origin.SHARED, events=[Deal(0, layout), *moves])
    judgement = judge(record.replay().position, cells[-1:])
    if judgement.verdict is Verdict.UNKNOWN:
        cause = Cause.UNJUDGED
    else:
        cause = Cause.MISTAKE if judgement.is_fault else Cause.BAD_LUCK
    name = f"game-{game:06}-{cause}.rawvf"
    return Loss(cause, name, file_content(record, name, player=strategy_name(series.strategy)))


class LossFolder:
    def __init__(self, folder: str | PathLike[str]) -> None:
        if files_in(folder, "game-*.rawvf"):
            raise DemineError(
                "{folder} holds the lost games of another run. Empty it, or name another folder.",
                folder=quoted(folder),
            )
        self._folder = Path(folder)

    def saved(self, batches: list[Batch]) -> list[Batch]:
        for loss in batches[0].losses:
            write_path(self._folder / loss.name, [loss.content])
        return batches
