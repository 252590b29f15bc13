"""A game being played: its record, the state derived from it, and how much of it is stored."""

from dataclasses import replace

from demine.app.store import Store
from demine.app.store.summaries import Summary
from demine.rules import Mask, Options, State
from demine.rules.record import Abandon, Event, Help, Move, Pause, PointerEvent, QuestionMarks, Record, apply

# Some 12 minutes of steady movement. More would make saving the whole record slow enough to notice.
_MOST_POINTER_EVENTS = 30_000


class LiveGame:
    def __init__(self, record: Record, *, is_stored: bool = True) -> None:
        self.record = record
        self.game = record.replay()
        self._stored_events = len(record.events) if is_stored else 0
        self._stored_state = self.game.state if is_stored else None

    @property
    def is_underway(self) -> bool:
        """Whether the player has begun a game that is not over. Only then does its clock run."""
        return self.game.state is State.PLAYING and self.record.has_own_move

    @property
    def has_ended(self) -> bool:
        return self.game.is_over or self.record.is_abandoned

    def game_time(self, reported_ms: int) -> int:
        """The page's time, which counts only once the game is underway, and never decreases."""
        return max(reported_ms, self.record.time_ms) if self.is_underway else self.record.time_ms

    def add(self, event: Event) -> Mask:
        """Lets an event happen, and returns the cells whose face it changed."""
        changed = apply(self.game, event)
        self.record.events.append(event)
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
            # Question marks change by an event, so that the flags already placed replay the same.
            rules = replace(
                self.record.level.rules(chosen), question_marks=self.record.options.question_marks
            )
            if rules != self.record.options:
                self.record.options = rules
                self.game = self.record.replay()
        if self.game.options.question_marks != chosen.question_marks and not self.game.is_over:
            self.add(QuestionMarks(self.record.time_ms, chosen.question_marks))
        return self.game.options != before

    def save(self, store: Store) -> None:
        """Stores what is new. A game in which nothing has happened is not worth storing."""
        if self._stored_state is State.PLAYING is self.game.state and not self.record.is_abandoned:
            store.append(self.record, self._stored_events)
        elif self.record.events:
            store.put(self.record, Summary.of(self.record, self.game))
        self._stored_events = len(self.record.events)
        self._stored_state = self.game.state

    def note_help(self, store: Store, kind: str, reported_ms: int) -> None:
        """Hints are counted one by one. Other help goes on from move to move, and is noted once."""
        events = self.record.events
        if kind == "hint" or not any(isinstance(event, Help) and event.kind == kind for event in events):
            self.add(Help(self.game_time(reported_ms), kind))
            self.save(store)

    def trace(self, store: Store, pointer: list[PointerEvent]) -> None:
        """Adds to the pointer's path, which only a whole record holds."""
        self.record.pointer = (self.record.pointer + pointer)[:_MOST_POINTER_EVENTS]
        if store.summaries.get(self.record.id):
            store.put(self.record, Summary.of(self.record, self.game))

    def pause(self, store: Store, reported_ms: int) -> None:
        event = Pause(self.game_time(reported_ms))
        if self.is_underway and event != self.record.events[-1]:
            self.add(event)
            self.save(store)

    def leave(self, store: Store, reported_ms: int) -> None:
        """The player turns to another game: this one is abandoned, or forgotten if it never began."""
        if self.is_underway:
            self.add(Abandon(self.game_time(reported_ms)))
            self.save(store)
        elif not self.game.is_over:
            store.delete(self.record.id)

    def is_current(self, store: Store) -> bool:
        """Takes in the help that other pages have noted. False if the game has been played on elsewhere."""
        summary = store.summaries.get(self.record.id)
        if self.game.is_over or self._stored_events == (0 if summary is None else summary.events):
            return True
        stored = store.get(self.record.id)
        news = stored.events[self._stored_events :] if stored else []
        if not news or not all(isinstance(event, Help) for event in news):
            return False
        self.record.events += news
        self._stored_events += len(news)
        return True

    def checkpoint(self) -> tuple[Record, int]:
        """What `restored` needs to undo all that happens from now on."""
        return replace(self.record), len(self.record.events)

    def restored(self, checkpoint: tuple[Record, int]) -> "LiveGame":
        record, event_count = checkpoint
        # Replaying a long game takes a while, and most refusals come before anything has happened.
        if record == self.record and event_count == len(record.events):
            return self
        return LiveGame(replace(record, events=record.events[:event_count]))
