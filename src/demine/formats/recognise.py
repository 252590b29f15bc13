"""Tells a file's format from its content. The extension only settles doubts, since it is often wrong."""

from collections.abc import Iterator
from pathlib import PurePath

from demine.formats.history_mark import is_history
from demine.formats.known import FORMATS, Content, Format, names_of
from demine.formats.limits import check_length
from demine.formats.replays.mouse import play_back
from demine.formats.replays.recording import Recording
from demine.rules import DemineError, Layout, Position
from demine.rules.record import Record

_STRANGERS = {
    (b"PK\3\4", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b"): "an archive. Unpack it, and open the files inside",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture, not a replay, a board or a position",
    (b"%PDF",): "a PDF document, not a replay, a board or a position",
    (b"SQLite format",): "a database. To move a history, export it and import that file",
}


def recognise(data: bytes, name: str = "") -> Content:
    check_length(data)
    if not data:
        raise DemineError("The file is empty.")
    if is_history(data):
        raise DemineError(
            "This is a whole history, not one game. Import it with: demine history --import FILE"
        )
    refusals = []
    for candidate in _candidates(data, PurePath(name).suffix.lower()):
        try:
            content = candidate.reader.read(data)
        except DemineError as refusal:
            refusals.append(refusal)
        else:
            return play_back(content) if isinstance(content, Recording) else content
    for signatures, what in _STRANGERS.items():
        if data.startswith(signatures):
            raise DemineError(f"This is {what}.")
    if refusals:
        raise refusals[0]
    raise DemineError(
        f"This is not a format that Demine knows. It opens replays ({names_of(Record)}), "
        f"boards ({names_of(Layout)}) and positions ({names_of(Position)} or plain text)."
    )


def _candidates(data: bytes, extension: str) -> Iterator[Format]:
    """The formats worth trying, the likeliest first. If all refuse, the first one's reason is given."""
    untried = []
    for each in sorted(FORMATS, key=lambda each: extension not in each.extensions):
        if each.has_signature and each.reader.fits(data):
            yield each
        else:
            untried.append(each)
    yield from (each for each in untried if extension in each.extensions or each.reader.fits(data))
