"""Opening, saving, importing and exporting. A page works on one file at a time, in one worker."""

from base64 import b64encode
from functools import partial
from typing import TypeAlias

from demine.app.context import Context
from demine.app.files.exporting import csv_part, history_part
from demine.app.files.importing import Arrival
from demine.app.files.reader import HistoryReader
from demine.app.files.upload import Upload
from demine.app.jobs import Job, Worker, job, job_then
from demine.app.play.ended_games import stored_game
from demine.app.play.secrecy import discreet_summary, refuse_if_secret, why_secret
from demine.app.ports import Filter
from demine.app.progress.transfer import CheckedProgress, merge_progress
from demine.app.protocol import Done, HistoryChanged, ProgressChanged
from demine.app.protocol.files import (
    BoardOpened,
    ChallengeFound,
    CheckHistory,
    Chunk,
    Export,
    ExportPart,
    File,
    GamesAdded,
    HistoryChecked,
    ImportHistory,
    Open,
    PatternFound,
    Place,
    PositionOpened,
    ReplayOpened,
    Save,
)
from demine.app.records.packing import Packed
from demine.formats import challenge_code, mines_id
from demine.formats.life_mark import LifePattern
from demine.formats.load import load
from demine.formats.pictures import files as pictures
from demine.formats.save import save
from demine.formats.text import decode, opening
from demine.rules import DemineError, Layout, Position
from demine.rules.record import Origin

_WORKER = "files"
_MOST_CHARACTERS_IN_LINE = 40_000
_LARGEST_DRAWING = 2**20

_Opened: TypeAlias = BoardOpened | ChallengeFound | PositionOpened | PatternFound | ReplayOpened | Done


@Open.handled_by
def _open(context: Context, request: Open) -> Job[_Opened]:
    chunk = request.chunk
    is_small = chunk.offset == 0 and chunk.is_last and len(chunk.data) <= _MOST_CHARACTERS_IN_LINE
    task = partial(_read, request, context.now_ms)
    return job_then(task, _opened, worker=_WORKER, is_short=is_small and not request.is_one_of_many)


def _read(request: Open, now_ms: int, worker: Worker) -> _Opened | Arrival:
    if (data := worker.kept(Upload).gather(request.chunk)) is None:
        return Done()
    if pictures.fits(data):
        raise DemineError("A picture opens in the analysis board. Open it by itself.")
    if challenge_code.fits(text := opening(data)):
        return ChallengeFound(challenge_code.unpack(text)[0])
    try:
        content = load(data, name=request.name)
    except DemineError as refusal:
        if isinstance(refusal, LifePattern) or _draws_life(data):
            return PatternFound()
        raise
    if isinstance(content, Layout):
        return BoardOpened(mines_id.write(content))
    if isinstance(content, Position):
        return PositionOpened(str(content))
    return Arrival.of_replay(content, now_ms)


def _draws_life(data: bytes) -> bool:
    """A bare drawing is a pattern if it is nothing else. One row is more likely a stray word."""
    from demine.life.lines import tidied
    from demine.life.plaintext import read_plaintext

    try:
        return len(data) <= _LARGEST_DRAWING and read_plaintext(tidied(decode(data))).cells.bounds.height > 1
    except DemineError:
        return False


def _opened(context: Context, content: _Opened | Arrival | DemineError) -> _Opened:
    if isinstance(content, DemineError):
        raise content
    if not isinstance(content, Arrival):
        return content
    is_new = _add(context, [content]) > 0
    stored = content.find_in(context.store, context.turns)
    return ReplayOpened((stored or content.summary).id, is_new)


def _add(context: Context, arrivals: list[Arrival]) -> int:
    added = sum(arrival.store_in(context.store, context.turns) for arrival in arrivals)
    if added:
        context.broadcasts.append(HistoryChanged())
    return added


class _HistoryUpload(Upload):
    reader: HistoryReader
    games = 0

    def arrivals(self, chunk: Chunk) -> list[Arrival]:
        data = self.take(chunk)
        if chunk.offset == 0:
            self.reader, self.games = HistoryReader(data), 0
        documents = enumerate(self.reader.feed(data), start=self.games + 1)
        arrivals = [Arrival.of_exported(document, number) for number, document in documents]
        self.games += len(arrivals)
        return arrivals


CheckHistory.handled_by(lambda context, request: job(partial(_check, request.chunk), worker=_WORKER))
ImportHistory.handled_by(
    lambda context, request: job_then(partial(_import, request.chunk), _imported, worker=_WORKER)
)


def _check(chunk: Chunk, worker: Worker) -> HistoryChecked | Done:
    upload = worker.kept(_HistoryUpload)
    upload.arrivals(chunk)
    if not chunk.is_last:
        return Done()
    options, prefs, progress = upload.reader.finish()
    return HistoryChecked(upload.games, options, prefs, has_progress=any(progress.values()))


def _import(chunk: Chunk, worker: Worker) -> tuple[list[Arrival], CheckedProgress]:
    upload = worker.kept(_HistoryUpload)
    return upload.arrivals(chunk), upload.reader.finish().progress if chunk.is_last else {}


def _imported(context: Context, found: tuple[list[Arrival], CheckedProgress] | DemineError) -> GamesAdded:
    if isinstance(found, DemineError):
        raise found
    arrivals, progress = found
    added = _add(context, arrivals)
    context.broadcasts += map(ProgressChanged, merge_progress(context.store, progress))
    return GamesAdded(added)


@Save.handled_by
def _save(context: Context, request: Save) -> Job[File]:
    summary, packed = stored_game(context, request.game)
    if request.extension != ".mine":
        if not summary.has_ended:
            raise DemineError("Finish the game first: its replay and its board show where the mines are.")
        refuse_if_secret(context, summary)
    return job(partial(_write, packed, request), is_short=packed.is_short(summary.events))


def _write(packed: Packed, request: Save, worker: Worker) -> File:
    record = packed.unpack()
    if record.origin is not Origin.IMPORTED:
        record.player = request.player
    return File(b64encode(save(record, request.extension)).decode())


@Export.handled_by
def _export(context: Context, request: Export) -> ExportPart:
    store = context.store
    after = (request.after.started_at, request.after.id) if request.after else None
    if request.is_csv:
        part = csv_part(store, after, partial(discreet_summary, context))
    else:
        part = history_part(store, after, request.prefs, partial(why_secret, context))
    total = None if after else store.summaries.count(Filter())
    place = Place(*part.place) if part.place else None
    return ExportPart(part.text, part.games, part.skipped, place, total, part.secret)
