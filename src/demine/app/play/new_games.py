"""The ways in which a game can begin. Each gives its record and the cell, if any, that opens by itself."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from demine.app.context import Context
from demine.app.play.ended_games import ended_game
from demine.app.play.live_game import LiveGame
from demine.app.play.options import stored_options
from demine.app.play.secrecy import refuse_if_secret
from demine.app.protocol.play import New
from demine.app.turns import Steps
from demine.formats import mines_id
from demine.rules import Cell, DemineError, Layout, Level, Options, parse_level
from demine.rules.deal import head_start_cell
from demine.rules.levels import level_of_size, level_played
from demine.rules.options import Stage, options_at
from demine.rules.record import Abandon, Deal, Event, Origin, Pause, Record
from demine.solver.dealing.daily import daily_layout, parse_date

Beginning: TypeAlias = tuple[Record, Cell | None]


def wished_for(context: Context, wish: New) -> tuple[LiveGame, Cell | None]:
    old = context.page.live.record if context.page.live else None
    if wish.challenge is not None:
        return _challenge(context, wish.game, wish.challenge, wish.fork)
    if wish.retry and old and old.challenge is not None:
        return _challenge(context, wish.game, old.challenge, old.id)
    if wish.fork is not None:
        live = context.turns.run(wish.game, _fork(context, wish.game, wish.fork, wish.event)).copy()
        start = _strict_start(live)
        live.record.given_start |= start is not None and not live.record.inherited_moves
        return live, start
    if context.club and (daily := _club_daily(context, wish, old)):
        record, start = daily
    elif wish.board is not None:
        record, start = _on_board(context, wish.game, mines_id.read(wish.board))
    elif wish.daily is not None:
        record, start = daily_game(context, wish.game, wish.daily, wish.today or wish.daily, daily_layout)
    elif wish.retry:
        record, start = _again(context, wish.game, old)
    else:
        record, start = at_level(context, wish.game, parse_level(wish.level))
    record.given_start = start is not None
    return LiveGame(record, is_stored=False), start


def at_level(context: Context, game_id: str, level: Level) -> Beginning:
    chosen = stored_options(context.store)
    level = level_played(level, chosen)
    record = Record(game_id, level, level.rules(chosen), context.now_ms)
    return record, head_start_cell(level) if level.head_start else None


def _on_board(context: Context, game_id: str, layout: Layout) -> Beginning:
    if layout.start in layout.mine_cells:
        raise DemineError("That board's first click is on a mine.")
    level = level_of_size(layout.width, layout.height, layout.mines)
    options = Options(**options_at(level.rules(stored_options(context.store)), Stage.PLAY, Stage.AT_ONCE))
    return Record(
        game_id, level, options, context.now_ms, Origin.SHARED, events=[Deal(0, layout)]
    ), layout.start


def _club_daily(context: Context, wish: New, old: Record | None) -> Beginning | None:
    # Imported here, since only a club has it.
    from demine.app.club.ranks.daily import wished_daily

    return wished_daily(context, wish, old)


def daily_game(
    context: Context, game_id: str, date: str, today: str, layout_of: Callable[[str], Layout]
) -> Beginning:
    if parse_date(date) > parse_date(today):
        raise DemineError("That day has not come yet, so its board is closed.")
    record, start = _on_board(context, game_id, layout_of(date))
    is_strict = record.level.rules(stored_options(context.store)).strict
    options = replace(record.options, no_guess=True, strict=is_strict)
    origin = record.origin if date == today else Origin.LATE
    return replace(record, options=options, origin=origin, daily=date), start


def _challenge(
    context: Context, game_id: str, code: str, seen_in: str | None
) -> tuple[LiveGame, Cell | None]:
    """The challenger's board and rules. The start sets the clock going, if it did so for the challenger."""
    # Imported here, since most starts need none.
    from demine.formats import challenge

    found = challenge.read(code)
    rival, kept = found.record, options_at(found.record.options, Stage.DEAL, Stage.PLAY)
    options = Options(**kept, **options_at(stored_options(context.store), Stage.AT_ONCE))
    record = Record(game_id, rival.level, options, context.now_ms, Origin.SHARED, seen_in, rival.given_start)
    record.events, record.challenge = [Deal(0, found.board)], found.code
    return LiveGame(record, is_stored=False), found.board.start


def _again(context: Context, game_id: str, old: Record | None) -> Beginning:
    """The same mines from the start."""
    layout = old.board if old else None
    if old is None or layout is None:
        raise DemineError("There is no board to play again yet: the mines are laid at the first click.")
    refuse_if_secret(context, old)
    kept = options_at(old.options, Stage.DEAL, Stage.PLAY)
    options = Options(**kept, **options_at(stored_options(context.store), Stage.AT_ONCE))
    parent = old.id if old.moves else old.forked_from
    record = Record(game_id, old.level, options, context.now_ms, old.origin, parent, daily=old.daily)
    record.events.append(Deal(0, layout))
    # A no-guess board keeps its promise only from the cell that it was dealt for.
    return record, layout.start if old.given_start or options.no_guess else None


def _fork(context: Context, game_id: str, old_id: str, event: int) -> Steps[LiveGame]:
    """The game as it stood before that event, with its clock. The old game stays as it ended."""
    _, packed = ended_game(context, old_id)
    old = yield from packed.unpack_in_steps(with_pointer=False)
    if event >= len(old.events):
        raise DemineError("That game has no such move.")
    events: list[Event] = [each for each in old.events[:event] if type(each) not in (Pause, Abandon)]
    if old.options.strict:
        # The layout that showed the loss may need guesses, so only the one that was dealt is taken over.
        events = [each for each in events if not isinstance(each, Deal) or each.layout == old.board]
    if not any(isinstance(earlier, Deal) for earlier in events):
        events += [Deal(0, each.layout) for each in old.events if isinstance(each, Deal)][:1]
    origin = Origin.SHARED if old.origin is Origin.IMPORTED else old.origin
    record = Record(
        game_id, old.level, old.options, context.now_ms, origin, old.id, events=events, daily=old.daily
    )
    record.inherited_moves, record.challenge = len(record.moves), old.challenge
    record.given_start = old.given_start and record.inherited_moves > 0
    return (yield from LiveGame.in_steps(record, is_stored=False))


def _strict_start(live: LiveGame) -> Cell | None:
    """From any cell but the one that it was dealt for, a strict board may be impossible to win."""
    game = live.game
    return game.layout.start if game.options.strict and game.layout and not game.open_mask else None
