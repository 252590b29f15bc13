"""Sends PostgreSQL several prepared statements in one round trip.

This drives libpq's pipeline through `psycopg.pq`. With psycopg's own cursors and pipeline, the statements
of a move cost more than all the rest of it.
"""

import re
import selectors
from collections.abc import Sequence
from itertools import count
from typing import TypeAlias

import psycopg
from psycopg.adapt import Loader, PyFormat, Transformer
from psycopg.pq import DiagnosticField, ExecStatus
from psycopg.pq.abc import PGresult
from psycopg.types.numeric import Int8Dumper

from demine.storage.club.database import Row

Statement: TypeAlias = tuple[str, Sequence[object]]

_MOST_PREPARED = 500
# Unlike epoll, these need no closing. Windows lacks the first, and elsewhere the second fails past file 1023.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class PipelinedConnection(psycopg.Connection[Row]):
    def set_up(self) -> None:
        self.adapters.register_dumper(int, Int8Dumper)
        self.adapters.register_loader("numeric", _NumberLoader)
        self._values = Transformer(self)
        self._statements: dict[tuple[str, object], bytes] = {}
        self._numbers = count()
        self._selector = _Selector()
        self._selector.register(self.fileno(), selectors.EVENT_READ)

    def run(self, statements: Sequence[Statement]) -> list[list[Row]]:
        """The rows of each. Placeholders are `?`. After one that fails, the rest are not run."""
        if len(self._statements) > _MOST_PREPARED:
            self._statements.clear()
            # By itself, since a BEGIN that follows a query in one pipeline cannot set its isolation level.
            self.run([("DEALLOCATE ALL", ())])
        new: dict[tuple[str, object], bytes] = {}
        places = []
        try:
            self.pgconn.enter_pipeline_mode()
            for number, (sql, values) in enumerate(statements):
                self._queue(sql, values, new)
                # Preparing a statement has a result too.
                places.append(number + len(new))
            results = self._exchange()
            self.pgconn.exit_pipeline_mode()
        except BaseException:
            # Answers may still be on their way, and the next user would take them for its own.
            self.pgconn.finish()
            raise
        for result in results:
            if result.status == ExecStatus.FATAL_ERROR:
                raise _error(result)
        self._statements |= new
        return [self._rows(results[place]) for place in places]

    def _rows(self, result: PGresult) -> list[Row]:
        if not result.ntuples:
            return []
        self._values.set_pgresult(result)
        return self._values.load_rows(0, result.ntuples, tuple)

    def _queue(self, sql: str, values: Sequence[object], new: dict[tuple[str, object], bytes]) -> None:
        dumped = self._values.dump_sequence(values, [PyFormat.AUTO] * len(values))
        key = sql, self._values.types
        if (name := self._statements.get(key) or new.get(key)) is None:
            name = new[key] = b"s%d" % next(self._numbers)
            numbers = count(1)
            numbered = re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
            self.pgconn.send_prepare(name, numbered.encode(), self._values.types)
        self.pgconn.send_query_prepared(name, dumped, self._values.formats)

    def _exchange(self) -> list[PGresult]:
        link = self.pgconn
        results: list[PGresult] = []
        link.pipeline_sync()
        while link.flush():
            self._selector.modify(link.socket, selectors.EVENT_READ | selectors.EVENT_WRITE)
            self._receive()
            self._selector.modify(link.socket, selectors.EVENT_READ)
        while True:
            while link.is_busy():
                self._receive()
            if (result := link.get_result()) is not None:
                if result.status == ExecStatus.PIPELINE_SYNC:
                    return results
                results.append(result)
            elif self.closed:
                raise psycopg.OperationalError("The connection is lost.")

    def _receive(self) -> None:
        self._selector.select()
        self.pgconn.consume_input()


class _NumberLoader(Loader):
    """A sum of integers is an integer, as in SQLite."""

    def load(self, data: psycopg.abc.Buffer) -> int | float:
        text = bytes(data)
        return float(text) if b"." in text else int(text)


def _error(result: PGresult) -> psycopg.Error:
    """Without the server's details, which quote the row, and so may hold a secret."""
    state, message = (
        (result.error_field(field) or b"").decode(errors="replace")
        for field in (DiagnosticField.SQLSTATE, DiagnosticField.MESSAGE_PRIMARY)
    )
    try:
        return psycopg.errors.lookup(state)(message)
    except KeyError:
        return (psycopg.DatabaseError if state else psycopg.OperationalError)(message)
