"""Makes a lesson's exercises, and judges the answers to any exercise."""

from functools import partial
from random import Random

from demine.app.context import Context
from demine.app.jobs import Job, Worker, job
from demine.app.protocol.learn import Answer, ExerciseMade, GetExercise, GetReasons, Judge, Judged, Reasons
from demine.app.protocol.play import Intent
from demine.coach.lessons import feedback, recipes
from demine.coach.lessons.attempt import Attempt, Ruling
from demine.coach.lessons.exercise import Task
from demine.coach.lessons.slides import slide
from demine.rules import Action

_MOST_CHARACTERS_IN_LINE = 2_600
_MOST_ANSWERS_IN_LINE = 100


@GetExercise.handled_by
def _exercise(context: Context, request: GetExercise) -> ExerciseMade:
    """In turns rather than a job, since a worker takes seconds to start on the site."""
    steps = recipes.make(request.lesson, request.number, Random(context.rng.getrandbits(64)))
    return ExerciseMade(context.turns.run("exercise", steps))


@Judge.handled_by
def ask_ruling(context: Context, request: Judge) -> Job[Judged]:
    return job(partial(_judge, request), is_short=_is_small(request))


@GetReasons.handled_by
def _ask_reasons(context: Context, request: GetReasons) -> Job[Reasons]:
    return job(partial(_reasons, request), is_short=_is_small(request))


def _is_small(request: Judge | GetReasons) -> bool:
    is_small = len(request.exercise.position) <= _MOST_CHARACTERS_IN_LINE
    return is_small and len(request.answers) <= _MOST_ANSWERS_IN_LINE


def _judge(request: Judge, worker: Worker) -> Judged:
    attempt = replayed(request, request.answers[:-1], worker)
    ruling, said = Ruling.IDLE, feedback.Feedback()
    for answer in request.answers[-1:]:
        action = _action(attempt, answer)
        ruling = attempt.play(action, answer.cell)
        said = feedback.on_move(attempt, action, answer.cell, ruling)
    task = "" if attempt.is_solved else feedback.task_text(attempt)
    board = slide(attempt.position, lambda names: task, safe=attempt.ticked)
    return Judged(ruling, attempt.is_solved, board, _needs(attempt), *said)


def _reasons(request: GetReasons, worker: Worker) -> Reasons:
    attempt = replayed(request, request.answers, worker)
    if request.cell is None:
        return Reasons(*feedback.hint(attempt))
    cell = attempt.grid.mask([request.cell]) & attempt.position.covered_mask
    return Reasons(*(feedback.on_cell(attempt, cell) if cell else feedback.Feedback()))


def replayed(request: Judge | GetReasons, answers: list[Answer], worker: Worker) -> Attempt:
    attempt = Attempt(request.exercise, quick=worker.quick, progress=worker.progress)
    for answer in answers:
        attempt.play(_action(attempt, answer), answer.cell)
    return attempt


def _action(attempt: Attempt, answer: Answer) -> Action:
    if answer.intent is not Intent.SWEEP:
        return Action(answer.intent.value)
    return Action.OPEN if attempt.position.number(*answer.cell) is None else Action.CHORD


def _needs(attempt: Attempt) -> list[Action]:
    unflagged = attempt.analysis.mine_mask & ~attempt.start.flag_mask
    if attempt.task is Task.FAST and attempt.par < attempt.openable.bit_count():
        return [Action.FLAG, Action.CHORD] if unflagged else [Action.CHORD]
    if attempt.task in (Task.BOTH, Task.CLEAR) and unflagged:
        return [Action.FLAG, Action.OPEN]
    return [Action.FLAG if attempt.task is Task.MINES else Action.OPEN]
