"""A record as it is stored: a compressed JSON document, and a journal of later events.

Decoding a long game takes too long to do between two clicks. So it goes to a job still packed, or is
unpacked in steps, and a game in play is packed a little at a time.
"""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from demine.app.protocol.codec import encode
from demine.app.records.pointer_text import encode_pointer
from demine.app.records.record_json import decode_event, decode_record, encode_event, encode_record
from demine.app.turns import Steps
from demine.rules import DemineError
from demine.rules.language import N_
from demine.rules.record import Event, Record

DAMAGED = N_("The saved game is damaged.")

_EVENTS_START = re.compile(r'"events":\s*\[')
_BETWEEN_EVENTS = re.compile(r"[\s,]*")
_MOST_EVENTS_IN_LINE = 1_000
_MOST_BYTES_IN_LINE = 20_000
_WORK_PER_EVENT = 7


class DamagedRecord(DemineError):
    pass


class Packed(NamedTuple):
    document: bytes
    journal: Sequence[str] = ()

    @classmethod
    def of(cls, record: Record) -> "Packed":
        return cls(Packer().finish(record, encode_pointer(record.pointer)))

    def is_short(self, events: int) -> bool:
        """Whether a game of that many events can be decoded and gone through between two clicks."""
        return events <= _MOST_EVENTS_IN_LINE and len(self.document) <= _MOST_BYTES_IN_LINE

    def text(self) -> str:
        """The document's JSON, without the journal. Only its checksum is checked."""
        with _reading():
            return zlib.decompress(self.document).decode()

    def unpack(self, *, with_pointer: bool = True) -> Record:
        with _reading():
            document = json.loads(self.text())
            document["events"] += map(json.loads, self.journal)
        return decode_record(document if with_pointer else document | {"pointer": ""})

    def unpack_in_steps(self, *, with_pointer: bool = True) -> Steps[Record]:
        """As `unpack`, with one event in each step."""
        text, events = self.text(), []
        yield len(text) // 400
        with _reading():
            opening = _EVENTS_START.search(text)
            start = place = opening.end() if opening else 0
            parse = json.JSONDecoder().raw_decode
            while (gap := _BETWEEN_EVENTS.match(text, place)) and text[gap.end()] != "]":
                fields, place = parse(text, gap.end())
                events.append(decode_event(fields))
                yield _WORK_PER_EVENT + (place - gap.end()) // 20
            for line in self.journal:
                events.append(decode_event(json.loads(line)))
                yield _WORK_PER_EVENT + len(line) // 20
            header = json.loads(text[:start] + text[place:])
            header |= {} if with_pointer else {"pointer": ""}
            # Before and after, so that a long path has a turn to itself.
            yield (pointer_work := len(header["pointer"]) // 2)
        record = decode_record(header, events)
        yield pointer_work
        return record


def journal_lines(record: Record, first: int) -> list[tuple[int, str]]:
    """The events from that number on, each with its number."""
    numbered = enumerate(record.events[first:], start=first)
    return [(number, json.dumps(encode_event(event))) for number, event in numbered]


class Packer:
    """A document whose first `count` events are compressed already. It is immutable, for rollbacks."""

    def __init__(self) -> None:
        self.count = 0
        self._compressor: zlib._Compress | None = None
        self._output = b""

    def extended(self, events: Sequence[Event]) -> "Packer":
        """With these further events."""
        text = json.dumps(list(map(encode_event, events)), separators=(",", ":"))[1:-1]
        opening = '{"events":[' if self._compressor is None else "," if self.count and events else ""
        packer = Packer()
        packer.count = self.count + len(events)
        packer._compressor = self._compressor.copy() if self._compressor else zlib.compressobj()
        packer._output = self._output + packer._compressor.compress((opening + text).encode())
        return packer

    def finish(self, record: Record, pointer_text: str) -> bytes:
        """The document of a record that begins with the events packed so far, and has this path."""
        whole = self.extended(record.events[self.count :])
        assert whole._compressor is not None
        header = encode_record(replace(record, events=[], pointer=[])) | {"pointer": pointer_text}
        del header["events"]
        ending = f"],{encode(header)[1:]}".encode()
        return whole._output + whole._compressor.compress(ending) + whole._compressor.flush()


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except DemineError:
        raise
    except (LookupError, TypeError, ValueError, zlib.error) as error:
        raise DamagedRecord(DAMAGED) from error
