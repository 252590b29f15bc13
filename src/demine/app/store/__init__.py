"""Where games and rule options are kept. Each host brings its own `Store`."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Protocol

from demine.app.protocol import Json
from demine.app.store.summaries import Summaries, Summary
from demine.app.turns import Steps
from demine.rules import DemineError
from demine.rules.record import Record

if TYPE_CHECKING:
    from demine.app.packing import Packed


class StoreError(DemineError):
    """The store could not be read or written. Nothing in it has changed."""


class OutOfReach(StoreError):
    """A game could not be fetched this time, which says nothing about the game itself."""


class Repaired(StoreError):
    """The transaction met damage, which has since been mended. It can be tried again."""


class Store(Protocol):
    @property
    def summaries(self) -> Summaries: ...

    def transaction(self, *, write: bool) -> AbstractContextManager[None]:
        """Every other call is made inside one. Its writes are all kept, or on an exception all dropped."""

    def get(self, game_id: str) -> Record | None: ...

    def put(self, record: Record, summary: Summary) -> None: ...

    def get_packed(self, game_id: str) -> "Packed | None":
        """The game as it is stored, at a cost that hardly grows with its length."""

    def put_packed(self, document: bytes, summary: Summary) -> None: ...

    def append(self, record: Record, first_new: int) -> None:
        """A cheaper `put` for a stored game that has only gained the events from `first_new` on."""

    def delete(self, game_id: str) -> None: ...

    def clear(self) -> None:
        """Deletes every game but the unfinished ones."""

    def setting(self, name: str) -> Json | None: ...

    def put_setting(self, name: str, value: Json) -> None: ...

    def last_applied(self, client: str) -> int:
        """The number of this page's last stored command, or 0."""

    def put_last_applied(self, client: str, number: int) -> None: ...


def readable_record(store: Store, game_id: str) -> Record | None:
    """For work over many games, which one damaged game must not stop."""
    try:
        return store.get(game_id)
    except DemineError:
        return None


def record_in_steps(store: Store, game_id: str, *, with_pointer: bool = True) -> Steps[Record | None]:
    """`Store.get`, for a game that may be long."""
    packed = store.get_packed(game_id)
    record = (yield from packed.unpack_in_steps(with_pointer=with_pointer)) if packed else None
    if record and record.id != game_id:
        raise StoreError("The saved game is damaged.")
    return record
