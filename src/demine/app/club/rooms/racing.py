"""A racer's own game: an ordinary one, but timed by the server, and with the room's rule for a mine."""

from typing import NamedTuple

from demine.app.club.rooms import views as room_views
from demine.app.club.rooms.feed import topic
from demine.app.club.rooms.race import PENALTY_MS, Entry, Race
from demine.app.context import Context
from demine.app.play.live_game import LiveGame
from demine.app.play.races import FORGIVEN_MINE
from demine.app.protocol.rooms import MineHit, OnMine
from demine.app.records.packing import Packed
from demine.app.records.summary import Summary
from demine.rules import Action, Cell, DemineError, Mask, State
from demine.rules.language import N_
from demine.rules.record import Abandon, Help, Move, Origin

SECRET = N_("The mines stay secret until everyone has finished the race.")


class RaceGame(NamedTuple):
    context: Context
    race: Race
    """With this racer's entry alone, which is all that most moves need."""
    entry: Entry

    @classmethod
    def of(cls, context: Context, game_id: str) -> "RaceGame | None":
        race = context.at_club.rooms.race_of_game(game_id)
        return cls(context, race, race.entries[0]) if race else None

    @property
    def goes_on(self) -> bool:
        """Whether this racer may still move."""
        now = self.context.now_ms
        return self.race.is_active(self.entry, now) or self._whole().may_move(self.entry, now)

    @property
    def is_secret(self) -> bool:
        now = self.context.now_ms
        return self.race.is_active(self.entry, now) or not self._whole().is_over(now)

    def _whole(self) -> Race:
        return self.context.at_club.rooms.race(self.race.id) or self.race

    def play(self, live: LiveGame, action: Action, cell: Cell) -> Mask:
        """Makes a move, and returns the cells whose face it changed."""
        context, race, entry, game = self.context, self.race, self.entry, live.game
        assert game.layout
        time_ms, mines = (
            live.game_time(race.clock(entry, context.now_ms)),
            game.targets(action, *cell) & game.layout.mine_mask,
        )
        hits = mines.bit_count() if race.rules.on_mine is OnMine.PENALTY else 0
        changed = self._forgive(live, mines, time_ms) if hits else live.add(Move(time_ms, action, cell))
        covered = (
            race.rules.level.width * race.rules.level.height
            - race.rules.level.mines
            - game.open_mask.bit_count()
        )
        is_out = game.state is State.LOST
        # A losing chord's safe cells are no progress, or it would pay to go out with one.
        opened = entry.opened if is_out else race.to_open - covered
        entry = race.moved(entry, context.now_ms, time_ms, opened, hits, is_out=is_out)
        context.at_club.rooms.put_entry(race, entry)
        if not entry.is_racing and race.room:
            context.at_club.publish(topic(race.room))
        return changed

    def _forgive(self, live: LiveGame, mines: Mask, time_ms: int) -> Mask:
        """The record has no event for a mine that did not end the game, so it shows as help and a flag."""
        game, cells = live.game, list(live.game.grid.cells(mines))
        live.add(Help(time_ms, FORGIVEN_MINE))
        for cell in cells:
            time_ms += PENALTY_MS
            # A question mark has to be cleared before a flag can land.
            while cell not in game.grid.cells(game.flag_mask):
                live.add(Move(time_ms, Action.FLAG, cell))
        hits, numbers = self.entry.mines_hit + len(cells), [row * game.grid.width + col for row, col in cells]
        self.context.news.append(MineHit(live.record.id, numbers, hits, hits * PENALTY_MS))
        return mines

    def leave(self, live: LiveGame) -> None:
        """The game waits for as long as its race goes on. After that, it is abandoned."""
        if not (live.game.is_over or self.goes_on):
            live.abandon(self.entry.time_ms or 0)
            self.context.save(live)


def lent_replay(context: Context, replay_id: str) -> tuple[Summary, Packed] | None:
    """A racer's game, for anyone in the room. It stays out of their history, as a challenger's does."""
    if (found := context.at_club.rooms.replay(replay_id)) is None:
        return None
    race, entry, packed = found
    if not race.is_over(context.now_ms):
        raise DemineError(SECRET)
    record = packed.unpack()
    # Its player may have deleted the game, and given its id to another.
    if record.board != context.at_club.rooms.layout(race):
        return None
    record.id, record.origin, record.started_at = replay_id, Origin.IMPORTED, race.starts_at
    record.player = room_views.name_of(entry)
    if entry.bot:
        record.events = [event for event in record.events if event.time_ms <= race.last_at - race.starts_at]
    game = record.replay()
    if not (game.is_over or record.is_abandoned):
        record.events.append(Abandon(max(record.time_ms, entry.time_ms or 0)))
    return Summary.of(record, game), Packed.of(record)
