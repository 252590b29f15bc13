"""Puts a page's question to the coach: in line if that is quick, else to a job."""

from contextlib import suppress
from functools import partial

from demine.app.coach.questions import Effort, answer
from demine.app.connection import Connection
from demine.app.protocol import Json, Message
from demine.solver import TooHard


def consult(connection: Connection, message: Message, question: Json, *, is_short: bool = True) -> Json:
    """The answer, or word that it will follow under this message's number.

    A page has one question open on each `desk`. A new one there replaces it. Unless it `is_short`, even
    reading the question takes too long to try in line.
    """
    job = f"coach:{message.text('desk')[:20]}" if message.has("desk") else f"coach:{message.text('type')}"
    question = question | {"turned": message.boolean("turned")}
    connection.end_job(job)
    if is_short:
        with suppress(TooHard):
            return answer(question, Effort(quick=True)) | {"type": "answer"}
    connection.ask_job(job, question, partial(_hear, job, message.integer("n")), stores=False)
    return {"type": "thinking"}


def _hear(job: str, number: int, connection: Connection, reply: Json) -> None:
    if "progress" in reply:
        connection.send({"type": "thinking", "about": number, "progress": reply["progress"]})
        return
    connection.end_job(job)
    if "error" in reply:
        connection.send({"type": "no_answer", "about": number, "text": reply["error"]})
    else:
        connection.send({"type": "answer", "about": number}, reply["result"])
