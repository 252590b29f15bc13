"""An endless series of seeded games. Game n is the same whoever plays it, and wherever."""

from dataclasses import dataclass, replace
from random import Random
from time import thread_time
from typing import TYPE_CHECKING, NamedTuple

from demine.advice import best_move
from demine.bots.players import Strategy, bot_wins, strategy_wins
from demine.bots.result import Result
from demine.rules import Cell, FirstClick, Layout, Level, Options, parse_level
from demine.solver.dealing.dealer import first_layout

if TYPE_CHECKING:
    from demine.bots.losses import Loss


class Batch(NamedTuple):
    result: Result
    won: list[bool]
    """For each game."""
    losses: "list[Loss]"
    """Empty unless they are kept."""


@dataclass(frozen=True, slots=True)
class Series:
    level: Level
    options: Options
    start: Cell
    seed: int
    strategy: Strategy | None = None
    """None for the built-in bot."""

    @classmethod
    def of(cls, level: Level | str, first_click: FirstClick | str, seed: int) -> "Series":
        """The built-in bot's, from the usual start."""
        size = parse_level(level)
        options = size.rules(Options(first_click=FirstClick(first_click)))
        return cls(size, options, _usual_start(size, options.first_click), seed)

    def layout(self, game: int) -> Layout:
        return first_layout(self.level, self.options, self.start, Random(f"{self.seed}/{game}"))

    def play(self, games: range) -> Result:
        return self.batch(games).result

    def batch(self, games: range, keeps_losses: bool = False) -> Batch:
        won, lost = [], []
        before = thread_time()
        for game in games:
            layout, cells = self.layout(game), [self.start]
            won.append(self._is_won(layout, cells))
            if keeps_losses and not won[-1]:
                lost.append((game, layout, cells))
        batch = Batch(Result(len(games), sum(won), thread_time() - before), won, [])
        return self._with_losses(batch, lost) if lost else batch

    def _is_won(self, layout: Layout, cells: list[Cell]) -> bool:
        if self.strategy is None:
            return bot_wins(layout, self.start)
        return strategy_wins(self.strategy, layout, self.start, cells.append)

    def _with_losses(self, batch: Batch, lost: list[tuple[int, Layout, list[Cell]]]) -> Batch:
        from demine.bots.losses import Cause, loss_of

        if self.strategy is None:
            # Playing in bulk leaves no moves, so the game is played again one at a time.
            for _, layout, cells in lost:
                strategy_wins(best_move, layout, self.start, cells.append)
        losses = [loss_of(self, *game) for game in lost]
        causes = [loss.cause for loss in losses]
        mistakes, bad_luck = causes.count(Cause.MISTAKE), causes.count(Cause.BAD_LUCK)
        return Batch(replace(batch.result, mistakes=mistakes, bad_luck=bad_luck), batch.won, losses)


def _usual_start(level: Level, first_click: FirstClick) -> Cell:
    """The first click of published results: a corner, or a little way in if it is sure to open an area."""
    if first_click is FirstClick.SAFE:
        return 0, 0
    inset = 3 if level.width * level.height > 16 * 16 else 2
    return min(inset, (level.height - 1) // 2), min(inset, (level.width - 1) // 2)
