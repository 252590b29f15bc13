"""A game being played: its record, the state derived from it, and how much of it is stored."""

from collections import Counter
from copy import copy
from dataclasses import replace
from typing import Self

from demine.app.ports import Store
from demine.app.records.packing import Packed, Packer
from demine.app.records.pointer_text import encode_pointer
from demine.app.records.summary import Summary
from demine.app.turns import Steps, Turns
from demine.rules import Action, BaseGame, Mask, Options, State
from demine.rules.counters import count_clicks
from demine.rules.levels import level_asked, level_played
from demine.rules.record import (
    Abandon,
    Deal,
    Event,
    Help,
    Move,
    Pause,
    PointerEvent,
    QuestionMarks,
    Record,
    apply,
)

# Some 12 minutes of steady movement. More would make saving the whole record slow enough to notice.
_MOST_POINTER_EVENTS = 30_000
# A longer journal is folded into the document, so that neither reading it nor ending the game takes long.
_MOST_EVENTS_UNPACKED = 1_000
_EVENTS_PACKED_IN_A_STEP = 50
_MOST_SPREADS_COUNTED = 300


class LiveGame:
    def __init__(self, record: Record, *, is_stored: bool = True, game: BaseGame | None = None) -> None:
        self.record = record
        self.game = game or record.replay()
        self._stored_events = self._journal_start = len(record.events) if is_stored else 0
        self._stored_state = self.game.state if is_stored else None
        self._packer = Packer()
        self._pointer_text = encode_pointer(record.pointer)
        self._has_own_move = False
        self._clicks: Counter[Action] | None = None

    @classmethod
    def in_steps(cls, record: Record, *, is_stored: bool = True) -> Steps[Self]:
        """For a record that may be long."""
        game, packer = BaseGame(record.level, record.options), Packer()
        work = 4 + game.grid.length // 10_000
        for count, event in enumerate(record.events, start=1):
            changed = apply(game, event)
            spreads = _MOST_SPREADS_COUNTED if isinstance(event, Deal) else 0
            if isinstance(event, Move) and event.action is not Action.FLAG:
                spreads = min(len(changed), _MOST_SPREADS_COUNTED)
            if count % _EVENTS_PACKED_IN_A_STEP == 0:
                packer = packer.extended(record.events[packer.count : count])
            yield work * (2 + spreads)
        live = cls(record, is_stored=is_stored, game=game)
        live._packer = packer
        yield len(record.pointer)
        return live

    @classmethod
    def load(cls, store: Store, turns: Turns, game_id: str) -> Self | None:
        """A stored game, unless it was abandoned. A long one takes several turns."""

        def steps() -> Steps[Self | None]:
            record = yield from store.get_in_steps(game_id)
            if record is None or record.is_abandoned:
                return None
            return (yield from cls.in_steps(record))

        summary = store.summaries.get(game_id)
        # If the game is played on between two turns, the key changes and the work starts again.
        live: Self | None = turns.run((game_id, summary and summary.events), steps())
        return live.copy() if live else None

    @property
    def is_underway(self) -> bool:
        """Whether the player has begun a game that is not over. Only then does its clock run."""
        # Remembered, since the search passes all the moves that a fork inherited.
        self._has_own_move = self._has_own_move or self.record.has_own_move
        return self.game.state is State.PLAYING and self._has_own_move

    @property
    def clicks(self) -> Counter[Action]:
        if self._clicks is not None:
            return self._clicks
        clicks = count_clicks(self.record)
        # From here on, moves are only added, and none is made for the player.
        if self.is_underway:
            self._clicks = clicks
        return clicks

    def game_time(self, reported_ms: int) -> int:
        """The page's time, which counts only once the game is underway, and never decreases."""
        return max(reported_ms, self.record.time_ms) if self.is_underway else self.record.time_ms

    def add(self, event: Event) -> Mask:
        """Lets an event happen, and returns the cells whose face it changed."""
        changed = apply(self.game, event)
        self.record.events.append(event)
        if self._clicks is not None and isinstance(event, Move):
            self._clicks = self._clicks + Counter([event.action])
        return changed.mask

    def play(self, move: Move, now_ms: int) -> Mask:
        was_ready = self.game.state is State.READY
        changed = self.add(move)
        if was_ready:
            self.record.started_at = now_ms
        return changed

    def follow(self, chosen: Options) -> bool:
        """Takes on what it can of these options, and tells whether that changed anything.

        Question marks apply at once. The rest apply only to a game that has no mines yet.
        """
        before = self.game.options
        if self.game.layout is None:
            level = level_played(level_asked(self.record.level, self.record.options), chosen)
            # Question marks change by an event, so that the flags already placed replay the same.
            rules = replace(level.rules(chosen), question_marks=self.record.options.question_marks)
            if rules != self.record.options:
                if level != self.record.level:
                    # Flags that were placed before the first click may be off the new board.
                    self.record.events = [each for each in self.record.events if not isinstance(each, Move)]
                self.record.level, self.record.options = level, rules
                self.game = self.record.replay()
        if self.game.options.question_marks != chosen.question_marks and not self.game.is_over:
            self.add(QuestionMarks(self.record.time_ms, chosen.question_marks))
        return self.game.options != before

    def save(self, store: Store) -> None:
        """Stores what is new. A game in which nothing has happened is not worth storing."""
        goes_on = self._stored_state is State.PLAYING is self.game.state and not self.record.is_abandoned
        if goes_on and len(self.record.events) - self._journal_start < _MOST_EVENTS_UNPACKED:
            store.append(self.record, self._stored_events)
        elif self.record.events:
            self._put(store)
        elif self._stored_events:
            store.delete(self.record.id)
        self._stored_events = len(self.record.events)
        self._stored_state = self.game.state

    def _put(self, store: Store) -> None:
        store.put_packed(self._packed().document, Summary.of(self.record, self.game))
        self._journal_start = len(self.record.events)

    def _packed(self) -> Packed:
        """Only the events that are new since the last call have to be encoded."""
        self._packer = self._packer.extended(self.record.events[self._packer.count :])
        return Packed(self._packer.finish(self.record, self._pointer_text))

    def note_help(self, store: Store, kind: str, reported_ms: int) -> None:
        """Hints are counted one by one. Other help goes on from move to move, and is noted once."""
        events = self.record.events
        if kind == "hint" or not any(isinstance(event, Help) and event.kind == kind for event in events):
            self.add(Help(self.game_time(reported_ms), kind))
            self.save(store)

    def trace(self, store: Store, pointer: list[PointerEvent]) -> None:
        """Adds to the pointer's path, which only a whole record holds."""
        self.record.pointer = (self.record.pointer + pointer)[:_MOST_POINTER_EVENTS]
        self._pointer_text = encode_pointer(self.record.pointer)
        if self._is_this_game(store.summaries.get(self.record.id)):
            self._put(store)

    def pause(self, store: Store, reported_ms: int) -> None:
        event = Pause(self.game_time(reported_ms))
        if self.is_underway and event != self.record.events[-1]:
            self.add(event)
            self.save(store)

    def abandon(self, reported_ms: int) -> None:
        self.add(Abandon(self.game_time(reported_ms)))

    def catch_up(self, store: Store, turns: Turns) -> bool:
        """Takes in the help that other pages have noted. False if the game has been played on elsewhere."""
        summary = store.summaries.get(self.record.id)
        if self.game.is_over:
            return True
        if summary and (summary.has_ended or not self._is_this_game(summary)):
            return False
        if self._stored_events == (0 if summary is None else summary.events):
            return True
        steps = store.get_in_steps(self.record.id, with_pointer=False)
        stored = turns.run(("news", self.record.id, summary and summary.events), steps)
        news = stored.events[self._stored_events :] if stored else []
        if not news or not all(isinstance(event, Help) for event in news):
            return False
        self.record.events += news
        self._stored_events += len(news)
        return True

    def _is_this_game(self, stored: Summary | None) -> bool:
        """Another program on the same store may have deleted it, and given its id to another game."""
        return stored is not None and stored.started_at in (self.record.started_at, 0)

    def copy(self) -> Self:
        """One that can be changed without changing this."""
        twin = copy(self)
        twin.record, twin.game = replace(self.record, events=self.record.events.copy()), copy(self.game)
        return twin
