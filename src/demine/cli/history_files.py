"""Exports and imports for `demine history`."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import asdict
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile

from demine.app.files.exporting import csv_part, history_part
from demine.app.files.importing import Arrival
from demine.app.files.reader import Envelope, HistoryReader
from demine.app.jobs import pickled, unpickled
from demine.app.play.options import change_options
from demine.app.ports import Filter
from demine.app.progress.transfer import merge_progress
from demine.app.protocol.codec import Json
from demine.cli.files import as_replay, read_chunks, write_file
from demine.cli.history_text import print_notices
from demine.cli.progress import ProgressBar
from demine.formats.history_mark import is_history
from demine.formats.limits import check_length
from demine.formats.load import load, quoted
from demine.rules import DemineError
from demine.storage.file.store import SqliteStore


def export_file(store: SqliteStore, name: str) -> Json:
    if store.owns_file(Path(name)):
        raise DemineError("{name} is the history itself. Export to another file.", name=quoted(name))
    next_part = csv_part if name.lower().endswith(".csv") else history_part

    total = store.run(lambda store: store.summaries.count(Filter()), write=False)
    report: Json = {"exported": 0, "skipped": []}

    def parts(bar: ProgressBar) -> Iterator[bytes]:
        place = None
        while True:
            text, games, place, skipped, _secret = store.run(partial(next_part, after=place), write=False)
            yield text.encode()
            report["exported"] += games
            report["skipped"] += map(asdict, skipped)
            if place is None:
                return
            bar.update(report["exported"] / max(total, report["exported"], 1))

    with ProgressBar("Exporting") as bar:
        write_file(name, parts(bar))
    return report


def import_files(folder: Path, names: list[str]) -> Json:
    """Every file is checked before any game is stored, so a bad one changes nothing."""
    envelopes: list[Envelope] = []
    with TemporaryFile("w+", encoding="ascii") as checked:
        total = 0
        with ProgressBar("Checking", len(names)) as bar:
            for name in names:
                for arrival in _named_arrivals(name, envelopes):
                    print(pickled(arrival), file=checked)
                    total += 1
                    bar.update(0)
                bar.finish_step()
        checked.seek(0)
        with closing(SqliteStore(folder)) as store, ProgressBar("Importing", total) as bar:
            added = 0
            for line in checked:
                # One transaction for each, so that a game being played meanwhile can save its moves.
                arrival = unpickled(line)
                added += store.run(arrival.store_in, write=True)
                bar.finish_step()
            changes = [store.run(partial(_take, each), write=True) for each in envelopes]
        print_notices(store)
    return {
        "added": added,
        "known": total - added,
        "took_options": bool(envelopes),
        "took_progress": any(changes),
    }


def _take(envelope: Envelope, store: SqliteStore) -> bool:
    """Whether that changed the progress."""
    change_options(store, asdict(envelope.options))
    return bool(merge_progress(store, envelope.progress))


def _named_arrivals(name: str, envelopes: list[Envelope]) -> Iterator[Arrival]:
    """The file's games. What else a history holds is added to `envelopes`."""
    chunks = read_chunks(name)
    opening = next(chunks, b"")
    try:
        if is_history(opening):
            envelopes.append((yield from _history_arrivals(opening, chunks)))
        else:
            data = opening
            for chunk in chunks:
                data += chunk
                check_length(data)
            yield Arrival.of_replay(as_replay(load(data, name=name)), time.time_ns() // 10**6)
    except DemineError as error:
        raise DemineError("{name}: {cause} Nothing was imported.", name=quoted(name), cause=error) from None


def _history_arrivals(opening: bytes, rest: Iterator[bytes]) -> Generator[Arrival, None, Envelope]:
    reader = HistoryReader(opening)
    documents = chain.from_iterable(map(reader.feed, chain([opening], rest)))
    for number, document in enumerate(documents, start=1):
        yield Arrival.of_exported(document, number)
    return reader.finish()
