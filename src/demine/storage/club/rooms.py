"""Rooms, their members, and their rounds. A move writes to its racer's own row and to no other."""

import json
from collections.abc import Collection, Mapping
from functools import lru_cache

from demine.app.club.ports import PlayerId
from demine.app.club.rooms.ports import Rooms
from demine.app.club.rooms.race import Course, Entry, Race
from demine.app.club.rooms.room import Member, Room, Status
from demine.app.club.rooms.rules import Rules
from demine.app.protocol.rooms import BotSpeed, OnMine, RacerState
from demine.app.records.packing import Packed
from demine.formats import mines_id
from demine.rules import Difficulty, Layout, parse_level
from demine.storage.club.database import Database, Row
from demine.storage.club.player_store import PlayerStore
from demine.storage.club.table import OWNER, Table

ROOM_KEPT_MS = 2 * 24 * 3_600_000
"""After somebody was last in it."""
ROUND_KEPT_MS = 365 * 24 * 3_600_000

TABLES = [
    Table(
        "rooms",
        """code TEXT PRIMARY KEY, rules TEXT NOT NULL, is_listed BOOLEAN NOT NULL, host BIGINT,
        next_number BIGINT NOT NULL, used_at BIGINT NOT NULL,
        opener BIGINT REFERENCES players ON DELETE SET NULL""",
        (
            "CREATE INDEX rooms_by_opener ON rooms (opener)",
            "CREATE INDEX rooms_listed ON rooms (code) WHERE is_listed",
        ),
    ),
    Table(
        "members",
        f"""room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number BIGINT NOT NULL, player {OWNER},
        status TEXT NOT NULL, wants_to_race BOOLEAN NOT NULL, seen_at BIGINT NOT NULL,
        PRIMARY KEY (room, number)""",
        ("CREATE UNIQUE INDEX members_by_player ON members (player, room)",),
    ),
    Table(
        "rounds",
        """id TEXT PRIMARY KEY, room TEXT REFERENCES rooms ON DELETE SET NULL, number BIGINT NOT NULL,
        rules TEXT NOT NULL, to_open BIGINT NOT NULL, starts_at BIGINT NOT NULL, first_ended_at BIGINT,
        stopped_at BIGINT, board TEXT NOT NULL""",
        ("CREATE UNIQUE INDEX rounds_by_room ON rounds (room, number)",),
    ),
    Table(
        "racers",
        """round TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE, member BIGINT NOT NULL,
        player BIGINT REFERENCES players ON DELETE CASCADE, replay TEXT NOT NULL UNIQUE, state TEXT NOT NULL,
        opened BIGINT NOT NULL, mines_hit BIGINT NOT NULL, moved_at BIGINT, time_ms BIGINT, game TEXT,
        bot TEXT, course TEXT, is_struck BOOLEAN NOT NULL, PRIMARY KEY (round, member)""",
        ("CREATE INDEX racers_by_player ON racers (player, game)",),
    ),
    Table(
        "bot_games",
        "replay TEXT PRIMARY KEY REFERENCES racers (replay) ON DELETE CASCADE, document BYTEA NOT NULL",
    ),
]

_RACE = "rounds.id, rounds.room, rounds.number, rounds.rules, to_open, starts_at, first_ended_at, stopped_at"
_ENTRY = """member, replay, name, state, opened, mines_hit, moved_at, time_ms, game, is_struck OR banned,
    bot, course"""
_IS_LATEST = "rounds.id = (SELECT id FROM rounds WHERE room = ? ORDER BY number DESC LIMIT 1)"
_ALL = 2**31
_RACE_COLUMNS = _RACE.count(",") + 1


class StoredRooms(Rooms):
    """It is cheap to make. With no player, it serves as `SharedRooms`."""

    def __init__(self, database: Database, player: PlayerId | None = None) -> None:
        self._database, self._player = database, player

    def room(self, code: str) -> Room | None:
        found = self._database.one(
            "SELECT rules, is_listed, host, next_number FROM rooms WHERE code = ?", [code]
        )
        if found is None:
            return None
        rows = self._database.execute(
            """SELECT number, player, name, status, wants_to_race, members.seen_at
            FROM members JOIN players ON players.id = player
            WHERE room = ? AND (status = 'in' OR player = ?) AND NOT banned ORDER BY number""",
            [code, self._player or 0],
        )
        return Room(code, _rules(found[0]), bool(found[1]), found[2], found[3], tuple(map(_member, rows)))

    def mark_seen(self, code: str, players: Collection[PlayerId], now: int) -> None:
        self.lock(code)
        self._database.send("UPDATE rooms SET used_at = ? WHERE code = ?", [now, code])
        query = f"UPDATE members SET seen_at = ? WHERE room = ? AND player IN (0{', ?' * len(players)})"
        self._database.send(query, [now, code, *players])

    def lock(self, code: str) -> None:
        self._database.lock(f"room:{code}")

    def count(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM rooms")[0][0])

    def opened(self) -> list[str]:
        return self._codes("SELECT code FROM rooms WHERE opener = ? ORDER BY used_at, code", self._player)

    def joined(self, limit: int | None) -> list[str]:
        query = (
            "SELECT room FROM members WHERE player = ? AND status = 'in' ORDER BY seen_at DESC, room LIMIT ?"
        )
        return self._codes(query, self._player, limit or _ALL)

    def listed(self, used_since: int, limit: int) -> list[str]:
        query = (
            "SELECT code FROM rooms WHERE is_listed AND used_at > ? ORDER BY next_number DESC, code LIMIT ?"
        )
        return self._codes(query, used_since, limit)

    def add(self, room: Room, now: int) -> bool:
        added = self._database.execute(
            "INSERT INTO rooms VALUES (?, '', FALSE, NULL, 0, ?, ?) ON CONFLICT DO NOTHING RETURNING code",
            [room.code, now, self._player],
        )
        if added:
            self.put(Room(room.code), room, now)
        return bool(added)

    def put(self, before: Room, after: Room, now: int) -> None:
        self._database.send(
            """UPDATE rooms SET rules = ?, is_listed = ?, host = ?, next_number = ?, used_at = ?
            WHERE code = ?""",
            [_rules_text(after.rules), after.is_listed, after.owner, after.next_number, now, after.code],
        )
        for each in sorted(set(after.members) - set(before.members)):
            self._database.send(
                """INSERT INTO members VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (room, number) DO UPDATE SET
                status = excluded.status, wants_to_race = excluded.wants_to_race,
                seen_at = excluded.seen_at""",
                [after.code, each.number, each.player, each.status.value, each.wants_to_race, each.seen_at],
            )

    def delete(self, code: str) -> None:
        self.forget_races(code)
        self._database.send("DELETE FROM rooms WHERE code = ?", [code])

    def add_race(self, race: Race, layout: Layout, starters: list[Member], bots: Mapping[int, bytes]) -> None:
        board, players = mines_id.write(layout, masked=False), {each.number: each.player for each in starters}
        self._database.send(
            "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, NULL, NULL, ?)",
            [race.id, race.room, race.number, _rules_text(race.rules), race.to_open, race.starts_at, board],
        )
        for entry in race.entries:
            bot = [entry.bot.value, json.dumps(entry.course)] if entry.bot else ["", ""]
            self._database.send(
                "INSERT INTO racers VALUES (?, ?, ?, ?, 'racing', 0, 0, NULL, NULL, NULL, ?, ?, FALSE)",
                [race.id, entry.member, players.get(entry.member), entry.replay, *bot],
            )
            if entry.bot:
                self._database.send("INSERT INTO bot_games VALUES (?, ?)", [entry.replay, bots[entry.member]])

    def latest_race(self, code: str) -> Race | None:
        return self._race(_IS_LATEST, code)

    def races(self, code: str) -> list[Race]:
        return self._races("rounds.room = ?", code)

    def race(self, race_id: str) -> Race | None:
        return self._race("rounds.id = ?", race_id)

    def race_of_game(self, game_id: str) -> Race | None:
        return self._race("player = ? AND game = ?", self._player, game_id)

    def own_race(self, code: str) -> Race | None:
        return self._race(f"{_IS_LATEST} AND player = ?", code, self._player)

    def races_of(self, player: PlayerId, limit: int | None = None) -> list[tuple[Race, Entry]]:
        rows = self._database.execute(
            """SELECT round, member FROM racers JOIN rounds ON rounds.id = round
            WHERE player = ? AND game IS NOT NULL ORDER BY starts_at DESC, round LIMIT ?""",
            [player, limit or _ALL],
        )
        races = ((self.race(race_id), member) for race_id, member in rows)
        return [(race, entry) for race, member in races if race and (entry := race.entry(member))]

    def layout(self, race: Race) -> Layout:
        return mines_id.read(self._database.execute("SELECT board FROM rounds WHERE id = ?", [race.id])[0][0])

    def put_entry(self, race: Race, entry: Entry) -> None:
        changes = [entry.state.value, entry.opened, entry.mines_hit, entry.moved_at, entry.time_ms]
        self._database.send(
            """UPDATE racers SET state = ?, opened = ?, mines_hit = ?, moved_at = ?, time_ms = ?
            WHERE round = ? AND member = ? AND state = 'racing'""",
            [*changes, race.id, entry.member],
        )
        if not entry.is_racing and race.first_ended_at is None:
            query = "UPDATE rounds SET first_ended_at = ? WHERE id = ? AND first_ended_at IS NULL"
            self._database.send(query, [entry.moved_at, race.id])

    def put_game(self, race: Race, member: int, game_id: str) -> None:
        self._database.send(
            "UPDATE racers SET game = ? WHERE round = ? AND member = ?", [game_id, race.id, member]
        )

    def strike(self, code: str, member: int) -> None:
        self._database.send(
            """UPDATE racers SET is_struck = TRUE
            WHERE member = ? AND round IN (SELECT id FROM rounds WHERE room = ?)""",
            [member, code],
        )

    def stop(self, race: Race, now: int) -> None:
        self._database.send(
            "UPDATE rounds SET stopped_at = ? WHERE id = ? AND stopped_at IS NULL", [now, race.id]
        )

    def call_off(self, race: Race) -> None:
        self._database.send("DELETE FROM rounds WHERE id = ?", [race.id])

    def forget_races(self, code: str) -> None:
        self._database.send(
            """DELETE FROM bot_games WHERE replay IN
            (SELECT replay FROM racers JOIN rounds ON rounds.id = round WHERE room = ?)""",
            [code],
        )
        self._database.send("UPDATE rounds SET room = NULL WHERE room = ?", [code])

    def replay(self, replay_id: str) -> tuple[Race, Entry, Packed] | None:
        found = self._database.one(
            """SELECT round, member, racers.player FROM racers JOIN rounds ON rounds.id = round
            JOIN members ON members.room = rounds.room
            WHERE replay = ? AND members.player = ? AND status = 'in'""",
            [replay_id, self._player],
        )
        if not (found and (race := self.race(found[0])) and (entry := race.entry(found[1]))):
            return None
        if entry.game:
            packed = PlayerStore(self._database, found[2]).get_packed(entry.game)
        else:
            row = self._database.one("SELECT document FROM bot_games WHERE replay = ?", [replay_id])
            packed = Packed(bytes(row[0])) if row else None
        return (race, entry, packed) if packed and not entry.is_struck else None

    def _codes(self, query: str, *values: object) -> list[str]:
        return [code for (code,) in self._database.execute(query, values)]

    def _race(self, condition: str, *values: object) -> Race | None:
        return next(iter(self._races(condition, *values)), None)

    def _races(self, condition: str, *values: object) -> list[Race]:
        """One statement, so that a round and its racers are of one moment."""
        rows = self._database.execute(
            f"""SELECT {_RACE}, {_ENTRY} FROM rounds LEFT JOIN racers ON round = rounds.id
            LEFT JOIN players ON players.id = player WHERE {condition}
            ORDER BY rounds.number, member < 0, abs(member)""",
            values,
        )
        rounds: dict[Row, list[Entry]] = {}
        for row in rows:
            entries = rounds.setdefault(row[:_RACE_COLUMNS], [])
            if row[_RACE_COLUMNS] is not None:
                entries.append(_entry(row[_RACE_COLUMNS:]))
        return [_race(row, entries) for row, entries in rounds.items()]


def expire(database: Database, now: int) -> int:
    """Deletes old rooms and rounds, and gives the number of those rooms. It belongs in a transaction."""
    rooms = StoredRooms(database)
    old = database.execute("SELECT code FROM rooms WHERE used_at < ? ORDER BY code", [now - ROOM_KEPT_MS])
    for (code,) in old:
        rooms.delete(code)
    database.send(
        """DELETE FROM rounds WHERE room IS NULL AND (starts_at < ?
        OR NOT EXISTS (SELECT 1 FROM racers WHERE round = rounds.id AND game IS NOT NULL))""",
        [now - ROUND_KEPT_MS],
    )
    return len(old)


def _member(row: Row) -> Member:
    number, player, name, status, wants_to_race, seen_at = row
    return Member(number, player, name, Status(status), bool(wants_to_race), seen_at)


def _race(row: Row, entries: list[Entry]) -> Race:
    race_id, room, number, rules, to_open, starts_at, first_ended_at, stopped_at = row
    return Race(
        race_id, room, number, _rules(rules), to_open, starts_at, first_ended_at, stopped_at, tuple(entries)
    )


def _entry(row: Row) -> Entry:
    member, replay, name, state, opened, mines_hit, moved_at, time_ms, game, is_struck, bot, course = row
    entry = Entry(
        member,
        replay,
        name or "",
        RacerState(state),
        opened,
        mines_hit,
        moved_at,
        time_ms,
        game,
        bool(is_struck),
    )
    return entry._replace(bot=BotSpeed(bot), course=_course(course)) if bot else entry


@lru_cache(maxsize=512)
def _course(text: str) -> Course:
    return [(time_ms, opened) for time_ms, opened in json.loads(text)]


def _rules_text(rules: Rules) -> str:
    return json.dumps(rules._asdict() | {"level": rules.level.name})


@lru_cache(maxsize=512)
def _rules(text: str) -> Rules:
    given = json.loads(text)
    return Rules(
        parse_level(given["level"]),
        Difficulty(given["difficulty"]),
        OnMine(given["on_mine"]),
        given["time_limit_s"],
        tuple(map(BotSpeed, given["bots"])),
    )
