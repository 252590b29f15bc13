"""What the controller asks its host to do, in order."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Send:
    """Deliver this text to a page."""

    connection: int
    text: str


@dataclass(frozen=True, slots=True)
class AskJob:
    """Hand this text to the job's own `Worker`, starting one away from the controller if the job is new.

    Each text that the worker sends back goes to `Controller.job_replied`.
    """

    job: int
    text: str
    is_background: bool = False
    """Then the worker is a new one with low priority, and serves no other job."""


@dataclass(frozen=True, slots=True)
class EndJob:
    """Stop the job's worker, whatever it is doing."""

    job: int


Effect: TypeAlias = Send | AskJob | EndJob
