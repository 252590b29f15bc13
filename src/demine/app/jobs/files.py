"""Reading and writing files. A file arrives in chunks, each with its offset."""

from base64 import b64decode, b64encode

from demine.app.history.importing import Arrival
from demine.app.history.reader import HistoryReader
from demine.app.jobs import Progress, Work
from demine.app.packing import Packed
from demine.app.protocol import Json
from demine.formats import mines_id
from demine.formats.limits import check_length
from demine.formats.load import load
from demine.formats.save import save
from demine.rules import DemineError, Layout, Position


def new_work() -> Work:
    return _Clerk().answer


class _Clerk:
    def __init__(self) -> None:
        self._received = 0
        self._file = b""
        self._history: HistoryReader | None = None
        self._games = 0

    def answer(self, request: Json, progress: Progress) -> Json:
        if request["task"] == "save":
            saved = save(Packed.from_json(request["record"]).unpack(), request["extension"])
            return {"data": b64encode(saved).decode()}
        chunk = self._next_chunk(request)
        return self._open(chunk, request) if request["task"] == "open" else self._read_history(chunk, request)

    def _next_chunk(self, request: Json) -> bytes:
        try:
            chunk = b64decode(request["data"], validate=True)
        except ValueError:
            raise DemineError("The message's data must be Base64.") from None
        if request["offset"] == 0:
            self._received, self._file, self._history, self._games = 0, b"", None, 0
        elif request["offset"] != self._received:
            raise DemineError("Part of the file was lost on its way. Try again.")
        self._received += len(chunk)
        return chunk

    def _open(self, chunk: bytes, request: Json) -> Json:
        self._file += chunk
        check_length(self._file)
        if not request["is_last"]:
            return {}
        content = load(self._file, name=request["name"])
        if isinstance(content, Layout):
            return {"board": mines_id.write(content)}
        if isinstance(content, Position):
            return {"position": str(content)}
        arrival = Arrival.of_replay(content, request["now_ms"])
        return {"replay": arrival.id, "arrivals": [arrival]}

    def _read_history(self, chunk: bytes, request: Json) -> Json:
        """The page sends a history twice, to `check` and then to `import`, so a bad one changes nothing."""
        self._history = self._history or HistoryReader(chunk)
        documents = self._history.feed(chunk)
        arrivals = [Arrival.of_exported(each, place) for place, each in enumerate(documents, self._games + 1)]
        self._games += len(arrivals)
        result: Json = {"arrivals": arrivals} if request["task"] == "import" else {}
        if request["is_last"]:
            result |= {"games": self._games, "settings": self._history.settings()}
        return result
