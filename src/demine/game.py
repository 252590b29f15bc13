"""The game as Python programs play it: the rules, joined to a dealer."""

from operator import index as as_integer
from random import Random

from demine.rules import (
    Action,
    BaseGame,
    Cell,
    CellSet,
    Difficulty,
    FirstClick,
    Layout,
    Level,
    Options,
    parse_level,
)
from demine.rules.deal import head_start_cell
from demine.rules.levels import level_played
from demine.solver.dealing.dealer import first_layout, layout_for


class DealtGame(BaseGame):
    """A game that lays its own mines with `rng`, under the options in force, whenever the rules need it."""

    def __init__(self, level: Level, options: Options, rng: Random) -> None:
        super().__init__(level, options)
        self._rng = rng
        if level.head_start:
            self.open(*head_start_cell(level))

    def play(self, action: Action, row: int, col: int) -> CellSet:
        action = action if isinstance(action, Action) else Action(action)
        targets = self.targets(action, row, col)
        if self.needs_luck(targets) and (layout := layout_for(self, targets, self._rng)):
            self.lay(layout)
        return super().play(action, row, col)


class Game(DealtGame):
    """A game on a given layout, or at a level or size, dealt at the first opening.

    The same seed and the same moves give the same game on every Python version. Without a seed, the
    system supplies one. `strict`, or a difficulty other than `any`, implies `no_guess`. `competition`
    makes Beginner 8x8 and the first click only safe, and overrides all but `question_marks` and `no_flags`.

    A move that raises `NoBoardFound` (a deal) or `TooHard` (mercy, strict mode) changes nothing.
    """

    def __init__(
        self,
        board: Layout | Level | str = "beginner",
        *,
        seed: int | None = None,
        first_click: FirstClick | str = FirstClick.OPENING,
        flags_win: bool = False,
        question_marks: bool = False,
        no_guess: bool = False,
        difficulty: Difficulty | str = Difficulty.ANY,
        mercy: bool = False,
        strict: bool = False,
        easy_flags: bool = False,
        no_flags: bool = False,
        bbbv_range: tuple[int, int] | None = None,
        competition: bool = False,
    ) -> None:
        level = (
            Level(board.width, board.height, board.mines) if isinstance(board, Layout) else parse_level(board)
        )
        difficulty = Difficulty(difficulty)
        no_guess = no_guess or bool(strict) or difficulty is not Difficulty.ANY
        chosen = Options(
            FirstClick(first_click),
            flags_win,
            question_marks,
            no_guess,
            difficulty,
            mercy,
            strict,
            easy_flags,
            no_flags,
            bbbv_range,
            competition,
        )
        level = level_played(level, chosen)
        super().__init__(level, level.rules(chosen), _seeded(seed))
        if isinstance(board, Layout):
            self.lay(board)


def generate(
    level: Level | str = "beginner",
    *,
    no_guess: bool = False,
    difficulty: Difficulty | str = Difficulty.ANY,
    start: Cell | None = None,
    first_click: FirstClick | str = FirstClick.OPENING,
    seed: int | None = None,
    bbbv_range: tuple[int, int] | None = None,
) -> Layout:
    """The board that `Game` deals, with the same arguments, for a first click at `start`.

    That is the middle cell unless it is given. Raises `NoBoardFound` if no board that fits turns up.
    """
    level = parse_level(level)
    difficulty = Difficulty(difficulty)
    no_guess = no_guess or difficulty is not Difficulty.ANY
    chosen = Options(FirstClick(first_click), no_guess=no_guess, difficulty=difficulty, bbbv_range=bbbv_range)
    start = head_start_cell(level) if start is None else start
    return first_layout(level, level.rules(chosen), start, _seeded(seed))


def _seeded(seed: int | None) -> Random:
    return Random(None if seed is None else as_integer(seed))
