"""One page's line to the controller, and what all such lines share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import TypeAlias
from uuid import UUID

from demine.app.coach.exhibition import Exhibition
from demine.app.effects import AskJob, Effect, EndJob, Send
from demine.app.live_game import LiveGame
from demine.app.protocol import Json, Message, encode
from demine.app.store import Store
from demine.app.turns import Turns

Handler: TypeAlias = Callable[["Connection", Message], Json]
"""Answers one type of message."""

JobListener: TypeAlias = Callable[["Connection", Json], None]
"""Hears a job's replies, each of which holds one of `progress`, `result` and `error`."""


@dataclass(frozen=True, slots=True)
class Job:
    id: int
    listener: JobListener
    stores: bool
    """Whether its listener writes to the store. If not, a `result` is for the page, and stays JSON text."""
    turns: Turns = field(default_factory=Turns)


@dataclass(slots=True)
class Hub:
    store: Store
    now_ms: Callable[[], int]
    rng: Random
    connections: dict[int, "Connection"] = field(default_factory=dict)
    effects: list[Effect] = field(default_factory=list)
    job_ids: "count[int]" = field(default_factory=count)
    turns: Turns = field(default_factory=Turns)
    """Those of the message or job reply that is being handled."""

    def broadcast(self, message: Json, *, skip: "Connection | None" = None) -> None:
        for connection in self.connections.values():
            if connection.is_greeted and connection is not skip:
                connection.send(message)

    def new_id(self) -> str:
        return str(UUID(int=self.rng.getrandbits(128), version=4))

    def holders(self) -> dict[str, "Connection"]:
        """Who is playing which game."""
        return {each.live.record.id: each for each in self.connections.values() if each.live}


@dataclass(slots=True)
class Connection:
    hub: Hub
    id: int
    is_greeted: bool = False
    client: str | None = None
    """The page that greeted on this line."""
    live: LiveGame | None = None
    exhibition: Exhibition | None = None
    jobs: dict[str, Job] = field(default_factory=dict)
    """By kind. Several of one kind are told apart as `kind:name`."""
    turns: Turns = field(default_factory=Turns)

    def send(self, message: Json, more: str = "{}") -> None:
        """`more` is an encoded object whose fields join the message, without the cost of decoding them."""
        text = encode(message)
        self.hub.effects.append(Send(self.id, text if more == "{}" else f"{more[:-1]},{text[1:]}"))

    def ask_job(self, kind: str, request: Json, listener: JobListener, *, stores: bool = True) -> None:
        """Puts a request to this page's job of that kind, which starts if need be and runs until ended."""
        job_id = self.jobs[kind].id if kind in self.jobs else next(self.hub.job_ids)
        self.jobs[kind] = Job(job_id, listener, stores)
        self.hub.effects.append(AskJob(job_id, encode({"kind": kind.partition(":")[0], "request": request})))

    def end_job(self, kind: str) -> None:
        if job := self.jobs.pop(kind, None):
            self.hub.effects.append(EndJob(job.id))
