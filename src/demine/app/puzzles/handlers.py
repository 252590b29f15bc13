"""The Puzzles page's requests."""

from demine.app.context import Context
from demine.app.jobs import Job, Worker
from demine.app.learn.exercises import ask_ruling, replayed
from demine.app.progress.daily_practice import count_practice
from demine.app.protocol import Done, Failure
from demine.app.protocol.learn import Judge, Judged
from demine.app.protocol.puzzles import (
    AnswerPuzzle,
    GetRush,
    GetStream,
    GiveUp,
    PlayRush,
    PreparePuzzle,
    Rush,
    SetPuzzle,
    StopRush,
    Stream,
)
from demine.app.puzzles import rush, stream

GetStream.handled_by(lambda context, request: stream.view(context.store, request.today))
GetRush.handled_by(lambda context, request: rush.view(context))


@SetPuzzle.handled_by
def _set_puzzle(context: Context, request: SetPuzzle) -> Stream:
    stream.set_puzzle(context)
    return stream.view(context.store, request.today)


@PreparePuzzle.handled_by
def _prepare(context: Context, request: PreparePuzzle) -> Done:
    stream.prepare(context)
    return Done()


@GiveUp.handled_by
def _give_up(context: Context, request: GiveUp) -> Done:
    if stream.is_open(context, request.exercise):
        stream.settle(context, is_solved=False)
    return Done()


@AnswerPuzzle.handled_by
def _answer(context: Context, request: AnswerPuzzle) -> Judged | Failure | Job[Judged]:
    """The result is stored before the page hears the ruling, so no reload can undo a miss."""
    question = Judge(request.exercise, request.answers)
    mode = next((mode for mode in (rush, stream) if mode.is_open(context, request.exercise)), None)
    if mode:
        attempt = replayed(question, request.answers, Worker())
        if attempt.fault or attempt.is_solved:
            mode.settle(context, is_solved=not attempt.fault)
            count_practice(context, request.today)
    return ask_ruling(context, question)


@PlayRush.handled_by
def _play_rush(context: Context, request: PlayRush) -> Rush | Done:
    rush.play(context, may_start=request.may_start)
    return rush.view(context)


@StopRush.handled_by
def _stop_rush(context: Context, request: StopRush) -> Rush | Done:
    rush.stop(context)
    return rush.view(context)
