from dataclasses import astuple
from random import Random

import pytest

import demine
from demine import Layout, Level
from demine.rules import Action, FirstClick, Options
from demine.rules.counters import counters, counters_after, solved_bbbv
from demine.rules.deal import deal
from demine.rules.record import Deal, Miss, Move, Record
from demine.rules.zini import zini
from tests.support.checker import neighbours

OPEN, FLAG, CHORD = Action


def game(layout, *events, **fields):
    layout = Layout.from_picture(layout) if isinstance(layout, str) else layout
    level = Level(layout.width, layout.height, layout.mines)
    return Record("", level, Options(), 0, events=[Deal(0, layout), *events], **fields)


class Plain:
    """The definitions, cell by cell."""

    def __init__(self, layout):
        self.around = neighbours(layout.width, layout.height)
        self.mines = set(layout.mine_cells)
        self.safe = sorted(self.around.keys() - self.mines, key=lambda cell: cell[::-1])
        self.blank = {cell for cell in self.safe if not self.around[cell] & self.mines}
        self.lone = {cell for cell in self.safe if not ({cell} | self.around[cell]) & self.blank}

    def groups(self, cells):
        found = []
        for cell in cells:
            touching = [group for group in found if group & self.around[cell]]
            found = [group for group in found if group not in touching] + [{cell}.union(*touching)]
        return found

    def zini(self):
        units = self.groups(self.blank) + [{cell} for cell in self.lone]
        covered, flags, clicks = set(self.safe), set(), 0

        def reveal(cell):
            if cell in covered:
                covered.remove(cell)
                for other in self.around[cell] if cell in self.blank else ():
                    reveal(other)

        def cost(cell):
            return 1 + (cell in covered) + len(self.around[cell] & self.mines - flags)

        def gain(cell):
            return sum(bool(unit & covered & ({cell} | self.around[cell])) for unit in units) - cost(cell)

        while covered:
            best = max(self.safe, key=gain)
            if gain(best) < 0:
                clicks += 1
                reveal(next(cell for cell in self.safe if cell in covered & (self.blank | self.lone)))
                continue
            clicks += cost(best)
            flags |= self.around[best] & self.mines
            for cell in {best} | self.around[best]:
                reveal(cell)
        return clicks


@pytest.mark.parametrize("seed", range(60))
def test_the_figures_of_a_board_match_their_definitions(seed):
    rng = Random(seed)
    width, height = rng.randint(1, 12), rng.randint(1, 12)
    level = Level(width, height, int(width * height * rng.uniform(0, 0.35)))
    layout = deal(level, (0, 0), FirstClick.SAFE, rng)
    plain, figures = Plain(layout), counters(game(layout))
    openings = len(plain.groups(plain.blank))
    assert (layout.openings, layout.islands) == (openings, len(plain.groups(plain.lone)))
    assert (figures.bbbv, zini(layout)) == (openings + len(plain.lone), plain.zini())


def test_a_loss_has_an_estimate_and_every_click_counts():
    clicks = [Move(0, OPEN, (0, 0)), Miss(100, OPEN), Move(200, FLAG, (0, 3)), Move(300, CHORD, (0, 2))]
    record = game("...*.*.*.", *clicks, Move(1000, OPEN, (0, 4)), Move(2000, OPEN, (0, 5)))
    assert astuple(counters(record))[:10] == (2000, 4, 1, 1, 3.0, 4, 2, 1.0, 4000, 2 / 6)
    assert (record.layout.openings, record.layout.islands, counters(record).no_flag) == (1, 3, False)


def test_an_opening_that_a_flag_stops_is_not_solved():
    record = game("....*.", Move(0, FLAG, (0, 0)), Move(0, OPEN, (0, 2)))
    assert counters(record).solved_bbbv == 0


@pytest.mark.parametrize("seed", range(20))
def test_solved_3bv_counted_move_by_move_is_that_of_the_definition(seed):
    rng, layout = Random(seed), demine.generate("9x7/6", seed=seed)
    plain = Plain(layout)
    moves = [Move(0, rng.choice([OPEN, FLAG, FLAG]), rng.choice(plain.safe)) for _ in range(60)]
    for index, figures in counters_after(game(layout, *moves), range(0, 61, 3)):
        mask = game(layout, *moves[:index]).replay().open_mask
        opened = set(layout.grid.cells(mask))
        solved = len(plain.lone & opened) + sum(group <= opened for group in plain.groups(plain.blank))
        assert figures.solved_bbbv == solved_bbbv(layout, mask) == solved


def test_a_right_click_that_places_no_flag_keeps_a_game_no_flag():
    figures = counters(game("..*.", Move(0, OPEN, (0, 0)), Move(5, FLAG, (0, 1)), Miss(6, FLAG)))
    assert (figures.right, figures.no_flag) == (2, True)


def test_a_given_start_is_no_click_and_what_is_undefined_is_none():
    figures = counters(game("..*", Move(0, OPEN, (0, 0)), given_start=True))
    assert astuple(figures)[:10] == (0, 0, 0, 0, None, 1, 1, None, 0, None)


def test_zini_declines_a_large_board():
    assert zini(demine.generate("51x50/300", seed=1)) is None
