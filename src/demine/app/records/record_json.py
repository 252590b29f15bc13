"""A record as JSON. Players keep these for years: a change here needs a new version and a migration."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from demine.app.protocol.codec import Json
from demine.app.records.pointer_text import decode_pointer, encode_pointer
from demine.formats import mines_id
from demine.rules import Action, DemineError, Level, Options
from demine.rules.record import (
    Abandon,
    Deal,
    Event,
    Help,
    Miss,
    Move,
    Origin,
    Pause,
    QuestionMarks,
    Record,
)

RECORD_VERSION = 2
"""It added the options below, and the origin `late`. A game that has none of them is still written as 1."""
_OPTIONS_OF_2 = ("strict", "easy_flags", "no_flags", "bbbv_range", "competition")


def encode_record(record: Record) -> Json:
    options = {name: on for name, on in asdict(record.options).items() if on or name not in _OPTIONS_OF_2}
    needs_2 = record.origin is Origin.LATE or any(name in options for name in _OPTIONS_OF_2)
    extras = {"inherited_moves": record.inherited_moves, "challenge": record.challenge}
    return {
        "version": 2 if needs_2 else 1,
        "id": record.id,
        "level": asdict(record.level),
        "options": options,
        "started_at": record.started_at,
        "origin": record.origin,
        "forked_from": record.forked_from,
        "given_start": record.given_start,
        "events": [encode_event(event) for event in record.events],
        "pointer": encode_pointer(record.pointer),
        "player": record.player,
        "program": record.program,
        "daily": record.daily,
    } | {name: value for name, value in extras.items() if value}


def decode_record(document: Json, decoded: Sequence[Event] = ()) -> Record:
    """`decoded` are its first events, if the caller has taken them out of the document."""
    try:
        if document["version"] > RECORD_VERSION:
            raise DemineError("This game was saved by a newer Demine. Update Demine to open it.")
        events = [*decoded, *map(decode_event, document["events"])]
        return Record(
            id=document["id"],
            level=Level(**document["level"]),
            options=Options(**document["options"]),
            started_at=document["started_at"],
            origin=Origin(document["origin"]),
            forked_from=document["forked_from"],
            given_start=document["given_start"],
            events=events,
            pointer=decode_pointer(document["pointer"]),
            player=document["player"],
            program=document["program"],
            daily=document["daily"],
            inherited_moves=min(max(int(document.get("inherited_moves", 0)), 0), len(events)),
            challenge=document.get("challenge"),
        )
    except DemineError:
        raise
    except (KeyError, OverflowError, TypeError, ValueError) as error:
        raise DemineError("A saved game is damaged: a field is missing or of the wrong kind.") from error


def encode_event(event: Event) -> list[Any]:
    match event:
        case Move(time_ms, action, (row, col)):
            return [time_ms, action, row, col]
        case Miss(time_ms, action):
            return [time_ms, "miss", action]
        case Deal(time_ms, layout):
            return [time_ms, "deal", mines_id.write(layout, masked=False)]
        case Pause(time_ms):
            return [time_ms, "pause"]
        case Help(time_ms, kind):
            return [time_ms, "help", kind]
        case QuestionMarks(time_ms, on):
            return [time_ms, "question_marks", on]
        case Abandon(time_ms):
            return [time_ms, "abandon"]
    raise AssertionError(event)


def decode_event(fields: list[Any]) -> Event:
    match fields:
        case [int(time_ms), "open" | "flag" | "chord" as action, int(row), int(col)]:
            return Move(time_ms, Action(action), (row, col))
        case [int(time_ms), "miss", "open" | "flag" as action]:
            return Miss(time_ms, Action(action))
        case [int(time_ms), "deal", str(board)]:
            return Deal(time_ms, mines_id.read(board))
        case [int(time_ms), "pause"]:
            return Pause(time_ms)
        case [int(time_ms), "help", str(kind)]:
            return Help(time_ms, kind)
        case [int(time_ms), "question_marks", bool(on)]:
            return QuestionMarks(time_ms, on)
        case [int(time_ms), "abandon"]:
            return Abandon(time_ms)
    raise DemineError("A saved game is damaged: one of its events is not understood.")
