"""Seeded games to take pictures of: a layout, and the clicks that lead to each stage of it."""

from dataclasses import dataclass
from random import Random

from demine import Game, Layout
from demine.rules import Cell, parse_level


@dataclass(frozen=True)
class Stage:
    name: str
    opens: list[Cell]
    flags: list[Cell]
    """These are planted before the cells are opened."""
    rows: list[str]
    """What shows afterwards, apart from a lost game's mines."""


def around(layout: Layout, cell: Cell) -> set[Cell]:
    rows = range(max(cell[0] - 1, 0), min(cell[0] + 2, layout.height))
    cols = range(max(cell[1] - 1, 0), min(cell[1] + 2, layout.width))
    return {(row, col) for row in rows for col in cols} - {cell}


def deal(level: str, seed: int, high_numbers: tuple[int, ...] = ()) -> Layout:
    """A random layout, with these numbers planted along its second row since chance seldom gives them."""
    size, rng = parse_level(level), Random(seed)
    start = (size.height * 2 // 3, size.width // 2)
    empty = Layout(size.width, size.height, [])
    safe, mines = around(empty, start) | {start}, set()
    for place, number in enumerate(high_numbers):
        cell = (1, 1 + 4 * place)
        mines |= set(rng.sample(sorted(around(empty, cell)), number))
        safe |= around(empty, cell) | {cell}
    free = [(row, col) for row in range(size.height) for col in range(size.width) if (row, col) not in safe]
    mines |= set(rng.sample(free, size.mines - len(mines)))
    return Layout(size.width, size.height, mines, start)


def stages(layout: Layout, seed: int) -> list[Stage]:
    """An opening without flags, a middle, an end and a loss, by a player whose guesses were lucky."""
    game, rng = Game(layout), Random(seed)
    game.open(*layout.start)
    mines = set(layout.mine_cells)

    def frontier() -> list[Cell]:
        covered = set(game.position.covered)
        return sorted(cell for cell in covered - set(game.position.flags) if around(layout, cell) - covered)

    def stage(name: str, opens: list[Cell], flags: list[Cell]) -> Stage:
        return Stage(name, opens, flags, str(game.position).split()[1:])

    played = [stage("early", [], [])]
    safe_cells = layout.width * layout.height - layout.mines
    high = [(1, col) for col in range(layout.width) if len(around(layout, (1, col)) & mines) > 4]
    for name, share in (("middle", 0.55), ("late", 0.15)):
        opens = [cell for cell in high if cell not in mines and game.open(*cell)]
        while len(game.position.covered) - layout.mines > safe_cells * share:
            choices = [cell for cell in frontier() if cell not in mines] or sorted(
                game.position.covered - mines
            )
            opens.append(rng.choice(choices))
            game.open(*opens[-1])
        if game.state != "playing":
            return played
        flags = [cell for cell in frontier() if cell in mines and rng.random() < 0.55]
        for cell in flags:
            game.flag(*cell)
        played.append(stage(name, opens, flags))
    wrong = rng.choice(sorted(game.position.covered - mines))
    game.flag(*wrong)
    return [*played, stage("lost", [rng.choice(sorted(mines - set(game.position.flags)))], [wrong])]


def lost_rows(layout: Layout, stage: Stage) -> list[str]:
    """The last stage as most programs draw it: every mine shows, and a wrong flag is crossed out."""
    rows = [list(row) for row in stage.rows]
    for row, col in layout.mine_cells:
        if rows[row][col] != "F":
            rows[row][col] = "*"
    for face, ((row, col),) in (("!", stage.opens), ("X", stage.flags)):
        rows[row][col] = face
    return ["".join(row) for row in rows]
