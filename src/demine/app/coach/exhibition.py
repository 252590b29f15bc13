"""The bot's game, one announced move at a time."""

from dataclasses import asdict
from random import Random

from demine.app.coach.places import namer
from demine.app.protocol import Json
from demine.coach.advice import advice_from
from demine.rules import BaseGame, Cell, FirstClick, Level, Options
from demine.rules.deal import deal
from demine.solver import analyze


class Exhibition:
    """Classic rules, as in the published win rates: the first click is only safe."""

    def __init__(self, level: Level, rng: Random) -> None:
        self._game = BaseGame(level, Options(FirstClick.SAFE))
        self._rng = rng
        self._announced: Cell | None = None

    def advance(self) -> None:
        game, cell = self._game, self._announced
        if cell is None:
            return
        if game.layout is None:
            game.lay(deal(game.level, cell, FirstClick.SAFE, self._rng))
        game.open(*cell)

    def view(self, is_turned: bool) -> Json:
        """Flags the proven mines, for the watcher's sake, and chooses the next move."""
        game, advice = self._game, None
        if not game.is_over:
            analysis = analyze(game.position, quick=True)
            for cell in analysis.mines - game.position.flags:
                game.flag(*cell)
            advice = advice_from(analysis, quick=True, name=namer(is_turned, game.level.height))
        self._announced = advice.cell if advice else None
        return {
            "width": game.level.width,
            "height": game.level.height,
            "faces": "".join(game.picture()),
            "state": game.state,
            "advice": advice and asdict(advice),
        }
