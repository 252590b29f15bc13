"""What the page can ask the coach. Each answer is a plain function of JSON, so a job can give it as well."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, replace
from random import Random

from demine.app import views
from demine.app.coach.places import namer
from demine.app.packing import Packed
from demine.app.protocol import Json
from demine.coach import Hint, explain, hint, mistakes, practice
from demine.coach.review import ReviewedMove, Verdict, judge, review
from demine.coach.tutorial import lesson
from demine.formats import mines_id
from demine.rules import Action, BaseGame, Cell, DemineError, Layout, Position
from demine.rules.grid import describe
from demine.rules.record import Move, Record, apply
from demine.rules.statistics import statistics, zini
from demine.solver import Analysis, Contradiction, TooHard, analyze
from demine.solver.budget import Progress

_MOST_CELLS_IN_LINE = 2_500


@dataclass(frozen=True, slots=True)
class Effort:
    """In line, an answer must be `quick` or raise `TooHard`. In a job it reports `progress` instead."""

    quick: bool
    progress: Progress | None = None


def answer(question: Json, effort: Effort) -> Json:
    return _TOPICS[question["topic"]](question, effort)


def _position(question: Json, effort: Effort) -> Position:
    position = Position.parse(question["position"])
    if effort.quick and position.width * position.height > _MOST_CELLS_IN_LINE:
        raise TooHard
    return position


def _cell(question: Json, field: str) -> Cell | None:
    return None if question.get(field) is None else (question[field][0], question[field][1])


def _hint(question: Json, effort: Effort) -> Json:
    position = _position(question, effort)
    name, near = namer(question["turned"], position.height), _cell(question, "near")
    found = hint(position, near=near, name=name, quick=effort.quick, progress=effort.progress)
    # A wrong flag spoils every chord around it, so it comes before any other safe cell.
    if found.wrong_flags:
        found = explain(position, found.wrong_flags[0], name=name, quick=effort.quick) or found
    return {"hint": asdict(found)}


def _lesson(question: Json, effort: Effort) -> Json:
    position = _position(question, effort)
    found = lesson(
        position,
        has_flagged=question["has_flagged"],
        has_chorded=question["has_chorded"],
        near=_cell(question, "near"),
        name=namer(question["turned"], position.height),
        quick=effort.quick,
        progress=effort.progress,
    )
    return {"lesson": asdict(found)}


def _analysis(position: Position, effort: Effort) -> Analysis:
    analysis = analyze(position, quick=effort.quick, progress=effort.progress)
    if effort.quick and not analysis.exact:
        raise TooHard
    return analysis


def _odds(question: Json, effort: Effort) -> Json:
    return views.odds(_analysis(_position(question, effort), effort))


def _study(question: Json, effort: Effort) -> Json:
    """Odds, with the proof about one `cell` or else the best hint; or the conflict that rules all out."""
    position = _position(question, effort)
    cell, name = _cell(question, "cell"), namer(question["turned"], position.height)
    try:
        analysis = _analysis(position, effort)
    except Contradiction as conflict:
        # The solver names the number by its place on a board that is not turned.
        text = (
            str(conflict).replace(describe(conflict.cell), name(conflict.cell)) if conflict.cell else conflict
        )
        return {"conflict": {"text": str(text), "cell": conflict.cell}}
    proof: Hint | None = None
    if cell is not None:
        proof = explain(position, cell, name=name, quick=effort.quick, progress=effort.progress)
    elif position.covered_mask != analysis.mine_mask:
        proof = hint(position, name=name, quick=effort.quick, progress=effort.progress)
    return views.odds(analysis) | {"hint": proof and asdict(proof), "is_help": question["is_help"]}


def game_before(record: Record, event: int) -> BaseGame:
    game = BaseGame(record.level, record.options)
    for earlier in record.events[:event]:
        apply(game, earlier)
    return game


def _record(question: Json, effort: Effort) -> Record:
    record = Packed.from_json(question["record"]).unpack(with_pointer=question["topic"] == "replay")
    if effort.quick and record.level.width * record.level.height > _MOST_CELLS_IN_LINE:
        raise TooHard
    return record


def _verdict(question: Json, effort: Effort) -> Json:
    """The judgement of the move at `event` or else the last, and the proof or the better guess behind it."""
    record, event = _record(question, effort), question["event"]
    moves = [index for index, each in enumerate(record.events) if isinstance(each, Move)]
    event = max(moves, default=None) if event is None else event
    if event not in moves:
        raise DemineError("That game has no such move.")
    move, game = record.events[event], game_before(record, event)
    assert isinstance(move, Move)
    position, name = game.position, namer(question["turned"], game.grid.height)
    targets = game.grid.cells(game.targets(move.action, *move.cell))
    judgement = judge(position, targets, name=name, quick=effort.quick, progress=effort.progress)
    proof = None
    if judgement.verdict is Verdict.NEEDLESS_GUESS and judgement.safe_cell:
        proof = explain(position, judgement.safe_cell, name=name, quick=effort.quick)
    elif judgement.verdict in (Verdict.SAFE, Verdict.MINE):
        proofs = (explain(position, cell, name=name, quick=effort.quick) for cell in targets)
        is_safe = judgement.verdict is Verdict.SAFE
        proof = next((found for found in proofs if found and found.is_safe == is_safe), None)
    return asdict(judgement) | {"event": event, "hint": proof and asdict(proof)}


def _replay(question: Json, effort: Effort) -> Json:
    return views.replay(_record(question, effort), effort.progress)


def _review(question: Json, effort: Effort) -> Json:
    found = review(_record(question, effort), quick=effort.quick, progress=effort.progress)
    # A game can have 200,000 moves: `asdict` would take seconds over them, and most of their fields are None.
    names = [*(field.name for field in fields(ReviewedMove)), "is_fault"]
    moves = [
        {name: value for name in names if (value := getattr(move, name)) is not None} for move in found.moves
    ]
    return asdict(replace(found, moves=())) | {"moves": moves}


def _statistics(question: Json, effort: Effort) -> Json:
    record = _record(question, effort)
    game = record.replay()
    return {"statistics": asdict(statistics(record, game)) | {"zini": game.layout and zini(game.layout)}}


def _board_id(question: Json, effort: Effort) -> Json:
    """The game's board with the same start, to share."""
    record = _record(question, effort)
    if (layout := record.layout) is None:
        raise DemineError("That game has no board.")
    openings = (move.cell for move in record.moves if move.action is Action.OPEN)
    start = layout.start or next((cell for cell in openings if cell not in layout.mine_cells), None)
    return {"id": mines_id.write(Layout.from_mask(layout.grid, layout.mine_mask, start))}


def _read_position(question: Json, effort: Effort) -> Json:
    return views.position(Position.parse(question["text"]))


def _puzzle(question: Json, effort: Effort) -> Json:
    rng = Random(question["seed"])
    return _shown(practice.puzzle(question["kind"], rng, quick=effort.quick, progress=effort.progress))


def _mistake(question: Json, effort: Effort) -> Json:
    """A puzzle from any of these games that has a mistake."""
    rng, records = Random(question["seed"]), question["records"]
    if effort.quick and records:
        raise TooHard
    for done, encoded in enumerate(rng.sample(records, len(records))):
        if effort.progress:
            effort.progress(done / len(records))
        try:
            record = Packed.from_json(encoded).unpack(with_pointer=False)
        except DemineError:
            continue
        if puzzle := mistakes.from_game(record, rng):
            return _shown(puzzle)
    raise DemineError(
        f"There is no mistake to learn from in your last {mistakes.RECENT_GAMES} games. "
        "Play on, or choose another topic."
    )


def _shown(puzzle: practice.Puzzle) -> Json:
    return views.position(puzzle.position) | {"safe": puzzle.safe, "mistake": puzzle.mistake}


_TOPICS: dict[str, Callable[[Json, Effort], Json]] = {
    "hint": _hint,
    "lesson": _lesson,
    "odds": _odds,
    "study": _study,
    "verdict": _verdict,
    "replay": _replay,
    "review": _review,
    "statistics": _statistics,
    "board_id": _board_id,
    "read_position": _read_position,
    "puzzle": _puzzle,
    "mistake": _mistake,
}
