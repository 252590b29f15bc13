"""One tab's controller, which knows that other tabs have theirs."""

from collections.abc import Callable
from random import Random

from demine.app.controller import Controller
from demine.app.effects import Effect
from demine.app.handlers.moves import displace
from demine.app.store import Store
from demine.worker.summaries import NotFetched

PAGE = 0
OTHER_TABS = 1
"""A connection that never speaks, and so hears only what is broadcast. The host passes that on."""


class TabController(Controller):
    def __init__(self, store: Store, now_ms: Callable[[], int], rng: Random) -> None:
        super().__init__(store, now_ms, rng)
        self.connect(PAGE)
        self.connect(OTHER_TABS)
        self._hub.connections[OTHER_TABS].is_greeted = True

    @property
    def held_game(self) -> str | None:
        return next(iter(self._hub.holders()), None)

    def receive(self, connection_id: int, text: str) -> list[Effect]:
        """A claim takes its game before it has read all that it needs. Run again, it must find it free."""
        connection = self._hub.connections[connection_id]
        live = connection.live
        try:
            return super().receive(connection_id, text)
        except NotFetched:
            if not (live and connection.live and live.record.id == connection.live.record.id):
                connection.live = live
            raise

    def job_stores(self, job_id: int) -> bool:
        return any(job.stores for job in self._hub.connections[PAGE].jobs.values() if job.id == job_id)

    def give_up(self, game_id: str) -> list[Effect]:
        """Another tab has claimed this game."""
        if holder := self._hub.holders().get(game_id):
            displace(holder)
        return self._take_effects()
