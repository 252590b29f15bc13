"""Says in the terminal how a picture was read."""

import sys

from demine.formats.pictures.position import PicturePosition
from demine.rules import DemineError, Side
from demine.rules.errors import describe, word
from demine.rules.language import N_, _

_COUNTS = {
    "counter": N_("The counter in the picture and the flags add up to {mines} mines. If not, use --mines."),
    "size": N_(
        "A whole board of this size usually has {mines} mines. If this one does not, use --mines."
        " If the picture shows only a part, use --cut."
    ),
    "given": N_("You said that the board has {mines} mines."),
    None: N_("The picture does not tell how many mines there are. For odds, use --mines."),
}
_MOST_LISTED = 20


def print_if_lost(position: PicturePosition) -> None:
    if position.is_lost:
        print(_("This game was lost. It is shown as it stood before its last click, with its mines covered."))


def about_the_count(position: PicturePosition) -> str:
    if position.cut:
        sides = ", ".join(side for side in Side if side in position.cut)
        return _("The board may go on past these sides: {sides}. If it does not, use --cut none.").format(
            sides=sides
        )
    return _(_COUNTS[position.mines_from]).format(mines=position.mines)


def print_doubts(position: PicturePosition, doubt: DemineError) -> None:
    """The reading in place of advice, laid out as the odds would be."""
    print("   " + "".join(f"{col + 1:3} " for col in range(position.width)).rstrip())
    for row, faces in enumerate(position.rows):
        cells = (
            f" [{face}]" if (row, col) in position.doubtful else f"  {face} "
            for col, face in enumerate(faces)
        )
        print(f"{row + 1:3}" + "".join(cells).rstrip())
    print("", word(doubt), sep="\n")
    print_if_lost(position)
    print(
        _(
            "Compare the cells in brackets with the picture. To correct or confirm them, write the position"
            " as text with demine convert PICTURE position.txt, and analyze that file."
        )
    )
    if position.breaks_rules:
        print(_("If the picture is a crop, name the sides where the board goes on, as in --cut top,left."))


def print_notes(position: PicturePosition) -> None:
    """What a text file of the position cannot tell, on standard error."""
    if position.mines_from == "size":
        note = _("The picture does not tell how many mines there are. {mines} is usual for its size.")
        print(note.format(mines=position.mines), file=sys.stderr)
    doubtful = sorted(position.doubtful)
    for cell in doubtful[:_MOST_LISTED]:
        print(_("The cell at {cell} may have been misread.").format(cell=describe(cell)), file=sys.stderr)
    if doubtful[_MOST_LISTED:]:
        print(_("So may others. Compare every cell with the picture."), file=sys.stderr)
