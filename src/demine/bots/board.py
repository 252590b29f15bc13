"""A game cut down for speed: it opens every cell that simple logic proves safe, many at a time.

Every integer here has one hexadecimal digit (a lane) for each bit of the grid, so that one addition counts
for all cells. A set of cells has 1 in their lanes. The logic reads only the numbers that are open.

    x << 4, x << row        moves every lane one cell right, or one cell down
    x * 0x111               adds each lane to the next two: a sum over three cells, one lane too far right
    cells * 0xF             sets all four bits of these cells' lanes, so that `&` keeps their counts
    (x + sevens) >> 3       sets a lane's lowest bit unless it was 0, as 7 plus 1 to 8 is 8 to 15
"""

from demine.rules import Layout, Mask, Position

_DIGITS_TO_NUMBERS = bytes.maketrans(b"012345678", bytes(range(9)))


class Board:
    def __init__(self, layout: Layout) -> None:
        self._grid = grid = layout.grid
        self._mine_count = layout.mines
        self._row = 4 * grid.stride
        self._cells = self._unknown = _widen(grid.full)
        self._sevens = self._cells * 7
        self._hidden_mines = _widen(layout.mine_mask)
        self._hidden_numbers = self._around(self._hidden_mines)
        self._opened = self._shown = 0
        self._mines_around = 0
        self._covered_around = self._around(self._cells)
        self.is_lost = False

    @property
    def is_won(self) -> bool:
        return (self._opened | self._hidden_mines) == self._cells and not self.is_lost

    @property
    def position(self) -> Position:
        numbers = f"{self._shown:0{self._grid.length}x}".encode()[::-1].translate(_DIGITS_TO_NUMBERS)
        return Position(self._grid, self._mine_count, int(f"{self._opened:x}", 2), 0, numbers)

    def play(self, cells: Mask, proven_mines: Mask = 0) -> None:
        """Opens these cells, and then all that one number, or two side by side, prove safe."""
        safe, mines = _widen(cells), _widen(proven_mines) & self._unknown
        while safe or mines:
            self._follow_singles(safe, mines)
            if self.is_lost:
                return
            safe, mines = self._pair_proofs()

    def _follow_singles(self, safe: int, mines: int) -> None:
        row, sevens, hidden_mines = self._row, self._sevens, self._hidden_mines
        unknown, opened, shown = self._unknown ^ mines, self._opened, self._shown
        mines_around, covered_around = self._mines_around + self._around(mines), self._covered_around
        # This loop is most of the board's cost, so `_around` is written out in it.
        while True:
            if safe & hidden_mines:
                self.is_lost = True
                return
            unknown ^= safe
            opened |= safe
            open_lanes = opened * 0xF
            shown = self._hidden_numbers & open_lanes
            triples = safe * 0x111
            covered_around -= (triples + (triples << row) + (triples >> row)) >> 4

            # A number with no safe neighbour left to open proves that its unknown neighbours are mines.
            safe_left = (covered_around & open_lanes) - shown
            proving = opened ^ (((safe_left + sevens) >> 3) & opened)
            beside = proving | (proving << 4) | (proving >> 4)
            if mines := (beside | (beside << row) | (beside >> row)) & unknown:
                unknown ^= mines
                triples = mines * 0x111
                mines_around += (triples + (triples << row) + (triples >> row)) >> 4

            # A number with no mine left to find proves that they are safe.
            mines_left = shown - (mines_around & open_lanes)
            proving = opened ^ (((mines_left + sevens) >> 3) & opened)
            beside = proving | (proving << 4) | (proving >> 4)
            safe = (beside | (beside << row) | (beside >> row)) & unknown
            if not safe:
                break
        self._unknown, self._opened, self._shown = unknown, opened, shown
        self._mines_around, self._covered_around = mines_around, covered_around

    def _pair_proofs(self) -> tuple[int, int]:
        """The safe cells and the mines that two numbers side by side prove.

            a . . b     Only A touches the side marked a, and only B the side marked b.
            a A B b     If A needs as many more mines than B as its side has unknown cells,
            a . . b     they are all mines, and B's side is safe. Likewise the other way round.

        Each pair is worked out in A's lane.
        """
        unknown, opened, sevens = self._unknown, self._opened, self._sevens
        needs = self._shown - (self._mines_around & (opened * 0xF))
        safe = mines = 0
        for along, across in ((4, self._row), (self._row, 4)):
            pairs = opened & (opened >> along)
            pair_lanes = pairs * 0xF
            sides = unknown + (unknown << across) + (unknown >> across)
            a_side, b_side = (sides << along) & pair_lanes, (sides >> (2 * along)) & pair_lanes
            a_needs, b_needs = needs & pair_lanes, (needs >> along) & pair_lanes
            # A slack lies between 0 and 6, so it stays in its lane. It is 0 where that side is all mines.
            a_slack, b_slack = b_needs + a_side - a_needs, a_needs + b_side - b_needs
            a_full = pairs ^ (((a_slack + sevens) >> 3) & pairs)
            b_full = pairs ^ (((b_slack + sevens) >> 3) & pairs)
            # A side is marked at its middle cell. Off the board's top or left, the whole side is shifted out.
            middles = (a_full >> along) | (b_full << (2 * along))
            mines |= middles | (middles << across) | (middles >> across)
            middles = (b_full >> along) | (a_full << (2 * along))
            safe |= middles | (middles << across) | (middles >> across)
        return safe & unknown, mines & unknown

    def _around(self, lanes: int) -> int:
        """For each cell, the sum over its 3x3 block."""
        triples = lanes * 0x111
        return (triples + (triples << self._row) + (triples >> self._row)) >> 4


def _widen(mask: Mask) -> int:
    """Gives each bit a lane, by reading the binary digits as hexadecimal ones."""
    return int(f"{mask:b}", 16)
