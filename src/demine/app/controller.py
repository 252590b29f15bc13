"""The one door into the app. A host reports what happened and carries out the effects that come back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from demine.app.connection import Connection, Hub
from demine.app.effects import Effect, EndJob
from demine.app.handlers import COMMANDS, QUERIES, REPEATS
from demine.app.handlers.files import HISTORY_CHANGED
from demine.app.handlers.moves import displace
from demine.app.jobs import read_reply
from demine.app.protocol import Json, Message, encode
from demine.app.store import Repaired, Store
from demine.rules import DemineError
from demine.rules.errors import excerpt


class Controller:
    def __init__(self, store: Store, now_ms: Callable[[], int], rng: Random) -> None:
        """`now_ms` gives Unix time, for dates only: the page times the games."""
        self._hub = Hub(store, now_ms, rng)

    def connect(self, connection_id: int) -> None:
        self._hub.connections[connection_id] = Connection(self._hub, connection_id)

    def disconnect(self, connection_id: int) -> list[Effect]:
        return [EndJob(job.id) for job in self._hub.connections.pop(connection_id).jobs.values()]

    def receive(self, connection_id: int, text: str) -> list[Effect]:
        """Answers a message. What it changed is stored by then; a refused one changes nothing.

        After `TurnOver`, the host passes the same message again, before any other of this connection.
        """
        connection = self._hub.connections[connection_id]
        self._hub.turns = connection.turns
        number = None
        try:
            message = Message.parse(text)
            number = message.integer("n")
            try:
                reply = self._answer(connection, message, number)
            except Repaired:
                reply = self._answer(connection, message, number)
        except DemineError as error:
            reply = _refusal(error)
        connection.turns.clear()
        connection.send(reply | {"n": number})
        return self._take_effects()

    def job_replied(self, job_id: int, text: str) -> list[Effect]:
        """Passes on what a job sent. A job that has been ended meanwhile is not heard. See `TurnOver`."""
        for connection in self._hub.connections.values():
            for kind, job in list(connection.jobs.items()):
                if job.id != job_id:
                    continue
                reply = read_reply(text, keeps_result_encoded=not job.stores)
                self._hub.turns = job.turns
                try:
                    with self._all_or_nothing(connection, write=job.stores and "progress" not in reply):
                        job.listener(connection, reply)
                except DemineError as error:
                    connection.end_job(kind)
                    connection.send(_refusal(error))
                job.turns.clear()
        return self._take_effects()

    def job_died(self, job_id: int) -> list[Effect]:
        return self.job_replied(job_id, encode({"error": "The background work stopped unexpectedly."}))

    def _answer(self, connection: Connection, message: Message, number: int) -> Json:
        kind, client, store = message.text("type"), message.uuid("client"), self._hub.store
        if kind not in QUERIES and kind not in COMMANDS:
            raise DemineError(f"There is no message of type {excerpt(kind)}.")
        if not connection.is_greeted and kind != "hello":
            raise DemineError("The first message must be hello.")
        with self._all_or_nothing(connection, write=kind in COMMANDS):
            if kind in QUERIES:
                return QUERIES[kind](connection, message)
            if number <= store.last_applied(client):
                return REPEATS[kind](connection, message) if kind in REPEATS else {"type": "done"}
            if connection.live is not None and not connection.live.is_current(store, self._hub.turns):
                displace(connection)
            reply = COMMANDS[kind](connection, message)
            store.put_last_applied(client, number)
            return reply

    @contextmanager
    def _all_or_nothing(self, connection: Connection, *, write: bool) -> Iterator[None]:
        """A store transaction that, if it fails, also takes back the game in memory and the effects."""
        live = connection.live
        checkpoint = live and live.checkpoint()
        jobs = dict(connection.jobs)
        had_ended = live and live.has_ended
        try:
            with self._hub.store.transaction(write=write):
                yield
        except BaseException:
            if write:
                connection.live = live.restored(checkpoint) if live and checkpoint else None
            connection.jobs = jobs
            self._hub.effects.clear()
            raise
        if live and live.has_ended and not had_ended:
            self._hub.broadcast(HISTORY_CHANGED, skip=connection)

    def _take_effects(self) -> list[Effect]:
        effects, self._hub.effects = self._hub.effects, []
        return effects


def _refusal(error: DemineError) -> Json:
    return {"type": "error", "text": str(error)}
