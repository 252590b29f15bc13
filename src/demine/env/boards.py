"""Many games in NumPy arrays, which open cells just as `demine.Game` does with the same random numbers.

A board is a row of an array, laid out like the bits of its `Grid`, with one spare row after it. The spare
cells are never covered, so a step to a neighbour needs no check of the edges, even in the flattened array.
"""

from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from demine.env.task import COVERED
from demine.rules import BaseGame, FirstClick, Layout, Level, Mask, Options, Position, State, bits
from demine.solver.dealing.dealer import layout_for

Indices: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

_MINE = 9
_CELLS_PER_DEAL = 2_000_000
"""Dealing takes some 12 bytes a cell, so many large boards are dealt in parts."""


class Boards:
    def __init__(self, count: int, level: Level, options: Options) -> None:
        self._level, self._options, self._grid = level, options, level.grid
        self._span = span = self._grid.length + self._grid.stride
        self._on_board = self._row_of(self._grid.full)
        self._places = np.flatnonzero(self._on_board)
        """For each action, its cell's place in a row."""
        self._offsets = np.array(self._grid.offsets)
        self._fresh = np.where(self._on_board, COVERED, 0).astype(np.int8)
        self._shown = np.tile(self._fresh, (count, 1))
        self._hidden = np.zeros((count, span), np.int8)
        self._rngs = np.empty(count, object)
        self.opened = np.zeros(count, np.intp)
        """How many cells are open on each board. It has no mines while that is 0."""
        self.exploded = np.full(count, -1)
        """The place of the mine that was opened, if any was."""

    def seed(self, board: int, seed: int) -> None:
        self._rngs[board] = Random(seed)

    def clear(self, boards: Indices) -> None:
        self._shown[boards] = self._fresh
        self.opened[boards] = 0
        self.exploded[boards] = -1

    def observations(self) -> NDArray[np.int8]:
        grid = self._grid
        rows = self._shown.reshape(-1, grid.height + 1, grid.stride)[:, : grid.height, : grid.width]
        # Copying each row as one item is several times quicker than cell by cell.
        return rows.view(f"V{grid.width}").copy().view(np.int8)

    def is_covered(self, actions: Indices) -> Flags:
        covered: Flags = self._shown[np.arange(len(actions)), self._places[actions]] == COVERED
        return covered

    def open(self, boards: Indices, actions: Indices) -> None:
        """Opens a covered cell on each of these boards. If the dealer raises, no cell is opened."""
        places = self._places[actions]
        self._lay_mines(boards, places)
        cells = boards * self._span + places
        is_mine = self._hidden.ravel()[cells] == _MINE
        self.exploded[boards[is_mine]] = places[is_mine]
        self._flood(cells[~is_mine])

    def position(self, board: int) -> Position:
        shown = self._shown[board, : self._grid.length]
        covered = _mask_of(shown == COVERED)
        return Position(self._grid, self._level.mines, self._grid.full ^ covered, 0, shown.clip(0).tobytes())

    def game(self, board: int) -> BaseGame:
        """A copy of one board, for the rules that are not done in bulk, and for drawing."""
        game = BaseGame(self._level, self._options)
        if self.opened[board]:
            game.lay(Layout.from_mask(self._grid, _mask_of(self._hidden[board] == _MINE)))
            game.open_mask = _mask_of(self._on_board & (self._shown[board] != COVERED))
            game.state = State.PLAYING
            if self.exploded[board] >= 0:
                game.open(*self._grid.cell(int(self.exploded[board])))
            elif game.open_mask.bit_count() + self._level.mines == len(self._places):
                game.state, game.flag_mask = State.WON, self._grid.full ^ game.open_mask
        return game

    def _lay_mines(self, boards: Indices, places: Indices) -> None:
        options = self._options
        is_new = self.opened[boards] == 0
        if options.no_guess or options.bbbv_range:
            needs_dealer = is_new | options.strict
        else:
            needs_dealer = np.zeros_like(is_new)
            new, starts, size = boards[is_new], places[is_new], _CELLS_PER_DEAL // self._span
            for first in range(0, len(new), size):
                self._deal(new[first : first + size], starts[first : first + size])
        if options.mercy:
            needs_dealer |= ~is_new & (self._hidden[boards, places] == _MINE)
        for board, place in zip(boards[needs_dealer].tolist(), places[needs_dealer].tolist(), strict=True):
            game = self.game(board)
            if game.needs_luck(1 << place) and (layout := layout_for(game, 1 << place, self._rngs[board])):
                self._hide(np.array([board]), self._row_of(layout.mine_mask)[None])

    def _deal(self, boards: Indices, starts: Indices) -> None:
        """`rules.deal.deal` for all these boards at once: the same draws, from the same pool of cells."""
        count, mines = len(boards), self._level.mines
        each = np.arange(count)
        barred = np.tile(~self._on_board, (count, 1))
        barred[each, starts] = True
        sizes = np.full(count, len(self._places) - 1)
        if self._options.first_click is FirstClick.OPENING:
            around = starts[:, None] + self._offsets
            beyond = sizes - self._on_board[around].sum(axis=1)
            has_room = beyond >= mines
            barred[each[has_room, None], around[has_room]] = True
            sizes[has_room] = beyond[has_room]
        pools = barred.argsort(axis=1, kind="stable").ravel()

        draws = map(Random.random, self._rngs[boards].repeat(mines).tolist())
        chances = np.fromiter(draws, float, count * mines).reshape(count, mines).T
        drawn = np.arange(mines)[:, None]
        firsts = each * self._span
        swaps = firsts + drawn + (chances * (sizes - drawn)).astype(np.intp)
        is_mine = np.zeros(count * self._span, np.bool_)
        for turn, chosen in enumerate(swaps):
            is_mine[firsts + pools[chosen]] = True
            pools[chosen] = pools[firsts + turn]
        self._hide(boards, is_mine.reshape(count, self._span))

    def _hide(self, boards: Indices, is_mine: Flags) -> None:
        reach = self._offsets.max()
        padded = np.zeros(is_mine.size + 2 * reach, np.int8)
        padded[reach:-reach] = is_mine.ravel()
        numbers = np.zeros(is_mine.size, np.int8)
        for start in reach + self._offsets:
            numbers += padded[start : start + is_mine.size]
        self._hidden[boards] = np.maximum(numbers, padded[reach:-reach] * _MINE).reshape(is_mine.shape)

    def _flood(self, cells: Indices) -> None:
        """Opens these safe cells of the flattened boards, and then ring after ring around the blank ones."""
        shown, hidden = self._shown.ravel(), self._hidden.ravel()
        while len(cells):
            shown[cells] = numbers = hidden[cells]
            self.opened += np.bincount(cells // self._span, minlength=len(self.opened))
            blanks = cells[numbers == 0]
            if not len(blanks):
                return
            ring = []
            for offset in self._grid.offsets:
                around = blanks + offset
                ring.append(around.compress(shown.take(around) == COVERED))
                # Uncovered for now, so that no other blank cell finds them again.
                shown[ring[-1]] = 0
            cells = np.concatenate(ring)

    def _row_of(self, mask: Mask) -> Flags:
        return np.frombuffer(bits.flags(mask, self._span), np.bool_)


def _mask_of(row: Flags) -> Mask:
    return int.from_bytes(np.packbits(row, bitorder="little").tobytes(), "little")
