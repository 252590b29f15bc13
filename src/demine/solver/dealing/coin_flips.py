"""Spots the commonest unavoidable guesses in a layout, in a fraction of the time that playing it takes."""

from demine.rules import Grid, Mask


def has_coin_flip(grid: Grid, mines: Mask) -> bool:
    """Whether a pair or a 2x2 block could swap its mines and safe cells and change no number around it.

    Such a board needs a guess, unless the first click is in that pair or block.
    """
    stride = grid.stride
    safe = grid.full ^ mines
    # Each mask below marks a pair or a block at its top left cell.
    level_pairs = (mines & (safe >> 1)) | (safe & (mines >> 1))
    columns = safe | (safe << stride) | (safe >> stride)
    if level_pairs & ~((columns << 1) | (columns >> 2)):
        return True
    upright_pairs = (mines & (safe >> stride)) | (safe & (mines >> stride))
    rows = safe | (safe << 1) | (safe >> 1)
    if upright_pairs & ~((rows << stride) | (rows >> (2 * stride))):
        return True
    # Only the cells at its four corners can tell a block's diagonals apart.
    blocks = level_pairs & (level_pairs >> stride) & upright_pairs
    sides = (safe << 1) | (safe >> 2)
    return bool(blocks & ~((sides << stride) | (sides >> (2 * stride))))
