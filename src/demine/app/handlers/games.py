"""Which game a page is playing: greeting, claiming and starting."""

from dataclasses import asdict

from demine.app import new_games, views
from demine.app.connection import Connection, Handler, Hub
from demine.app.handlers import moves
from demine.app.handlers.reviews import ended_game
from demine.app.live_game import LiveGame
from demine.app.protocol import PROTOCOL_VERSION, Json, Message
from demine.app.set_aside import games_set_aside, set_aside
from demine.app.store import OutOfReach
from demine.app.stored_options import stored_options
from demine.app.turns import Steps
from demine.formats import mines_id
from demine.rules import LEVELS, Action, DemineError, parse_level
from demine.rules.record import Move
from demine.version import __version__

WELCOME = {"type": "welcome", "protocol": PROTOCOL_VERSION, "version": __version__}


def greet(connection: Connection, message: Message) -> Json:
    """Opens a conversation. A page of another version is only told so, and reloads itself."""
    if message.integer("protocol") != PROTOCOL_VERSION:
        return dict(WELCOME)
    connection.send(WELCOME | {"options": asdict(stored_options(connection.hub.store))})
    answer = claim(connection, message)
    connection.is_greeted = True
    _hang_up_earlier_lines(connection, message.uuid("client"))
    return answer


def _hang_up_earlier_lines(connection: Connection, client: str) -> None:
    """A move that straggles in on a dropped line would get a receipt, and its second sending be skipped."""
    connection.client = client
    for other in connection.hub.connections.values():
        if other.client == client and other is not connection:
            other.is_greeted = False


def claim(connection: Connection, message: Message) -> Json:
    """Takes the game with this id, from whoever holds it.

    Failing that, with `adopt`, the latest unfinished game that no one holds. Failing that, a new game with
    this id at `level`; nothing of it is stored until something happens in it.
    """
    hub = connection.hub
    game_id = message.uuid("game")
    level = parse_level(message.text("level")) if message.has("level") else LEVELS["beginner"]
    is_stored = hub.store.summaries.get(game_id) is not None
    if not is_stored and message.boolean("adopt"):
        passed_over = games_set_aside(hub.store).union(hub.holders())
        live = _resumed(connection, hub.store.summaries.latest_unfinished(passed_over))
    else:
        live = _resumed(connection, game_id)
    if live is None:
        record, _ = new_games.at_level(hub, hub.new_id() if is_stored else game_id, level)
        live = LiveGame(record)

    holder = hub.holders().get(live.record.id)
    if holder is not None and holder is not connection:
        moves.displace(holder)
    moves.hold(connection, live)
    moves.resume_waiting_move(connection, live)
    return views.snapshot(live, hub.store) | moves.dealing_status(connection)


def _resumed(connection: Connection, game_id: str | None) -> LiveGame | None:
    """A game that cannot be read is reported and set aside. It must not keep the player from playing."""
    if game_id is None:
        return None
    try:
        return LiveGame.load(connection.hub.store, connection.hub.turns, game_id)
    except DemineError as error:
        if not isinstance(error, OutOfReach):
            set_aside(connection.hub.store, game_id)
        connection.send({"type": "error", "text": f"Your last game could not be resumed. {error}"})
        return None


def start_new(connection: Connection, message: Message) -> Json:
    """Leaves the current game for the one that the message wishes for.

    With `keep`, a game that is underway is only paused, and the answer names it as `kept`.
    """
    hub = connection.hub
    game_id, reported_ms = message.uuid("game"), message.integer("time_ms")
    if hub.store.summaries.get(game_id) or game_id in hub.holders():
        raise DemineError("A game with that id already exists.")
    if message.has("fork"):
        steps = _fork(hub, game_id, message.uuid("fork"), message.integer("event"))
        live, start = LiveGame.restored(hub.turns.run("fork", steps)), None
    else:
        record, start = _beginning(connection, message, game_id)
        record.given_start |= start is not None
        live = LiveGame(record, is_stored=False)

    old, kept = connection.live, None
    if old and old.is_underway and message.boolean("keep"):
        old.pause(hub.store, reported_ms)
        kept = old.record.id
    elif old:
        old.leave(hub.store, reported_ms)
    moves.hold(connection, live)
    if start is not None:
        moves.attempt(connection, live, Move(0, Action.OPEN, start))
    live.save(hub.store)
    return views.snapshot(live, hub.store) | moves.dealing_status(connection) | {"kept": kept}


def go_back(connection: Connection, message: Message) -> Json:
    """Leaves the current game for the one that it `kept`."""
    if connection.live and connection.live.record.id != message.uuid("game"):
        connection.live.leave(connection.hub.store, 0)
    return claim(connection, message)


def best_time(connection: Connection, message: Message) -> Json:
    live = connection.live
    best_ms = live and views.best_ms(live, connection.hub.store)
    return {"type": "best_time", "game": live and live.record.id, "best_ms": best_ms}


def _fork(hub: Hub, game_id: str, old_id: str, event: int) -> Steps[tuple[LiveGame, int]]:
    _, packed = ended_game(hub.store, old_id)
    old = yield from packed.unpack_in_steps(with_pointer=False)
    record, _ = new_games.forked(hub, game_id, old, event)
    return (yield from LiveGame.in_steps(record, is_stored=False)).checkpoint()


def _beginning(connection: Connection, message: Message, game_id: str) -> new_games.Beginning:
    hub = connection.hub
    if message.has("board"):
        return new_games.on_board(hub, game_id, mines_id.read(message.text("board")))
    if message.has("daily"):
        return new_games.daily(hub, game_id, message.text("daily"))
    if message.boolean("retry"):
        return new_games.again(hub, game_id, connection.live.record if connection.live else None)
    return new_games.at_level(hub, game_id, parse_level(message.text("level")))


COMMANDS: dict[str, Handler] = {"new": start_new, "go_back": go_back}
QUERIES: dict[str, Handler] = {"hello": greet, "claim": claim, "best_time": best_time}
