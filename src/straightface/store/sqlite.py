"""The default store: one SQLite file, owned by one process and written by one thread.

An operator may delete a room from outside (`sqlite_admin.py`), so a save adds nothing to a room that is not there.
"""

import asyncio
import json
import shutil
import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from math import inf
from pathlib import Path
from typing import Any, TypeVar, cast

from straightface.store import sqlite_file
from straightface.store.base import (
    DELETED_AT_ONCE,
    LEAST_MARK,
    RECORDS_KEPT,
    Change,
    LeaseLost,
    RoomDeleted,
    Seen,
    State,
    Stored,
    Unavailable,
)
from straightface.store.batching import Batcher
from straightface.store.calendar import LONGEST_STEP, Calendar
from straightface.store.library import Library
from straightface.store.put_away import PutAway
from straightface.store.sqlite_readers import Readers

T = TypeVar("T")
Job = Change | Callable[[sqlite3.Connection], object]

_ROWS_A_STATEMENT = 200  # within the 999 values that an old SQLite takes
_REBUILT_UP_TO = 4 * 2**20  # bytes; a larger file would hold up the other rooms
_LEAST_FREE = 2**20  # bytes. On a full disk SQLite goes on for a while in the space that it has

_SIZE = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"

_LINES = """
SELECT group_concat(hex(line)), max(position) FROM (
    SELECT line, position FROM log WHERE code = ? AND match = ? AND position > ? ORDER BY position LIMIT 1000
)
"""

_IF_STORED = "WHERE column1 IN (SELECT code FROM rooms)"
_MISSING = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT code FROM rooms)"

_LAST_SEEN = """
SELECT CAST('{' || coalesce(group_concat('"' || card || '":' || at), '') || '}' AS BLOB)
FROM (SELECT card, at FROM seen WHERE owner = ? ORDER BY card LIMIT ?)
"""

_FORGET = f"""
DELETE FROM seen WHERE owner = :group AND card IN (
    SELECT card FROM seen WHERE owner = :group AND card >= :least AND at < :before LIMIT {DELETED_AT_ONCE}
)
"""


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._lock = sqlite_file.lock(path)
        try:
            self._db = sqlite_file.connect(path)
        except BaseException:
            self._lock.close()
            raise
        today, clock = self._db.execute("SELECT today, clock FROM calendar").fetchone()
        self._calendar = Calendar(today, behind=time.time() - clock)
        self._folder = path.resolve().parent
        self._readers = Readers(path, threads=3)
        self._deck_reader = Readers(path, threads=1)  # each thread holds on to the memory of its largest row
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._batcher = Batcher[Job](lambda jobs: asyncio.wrap_future(self._thread.submit(self._commit, jobs)))
        self._claimed: set[str] = set()
        self._loaded: set[str] = set()  # those of them that were found
        self._large_write = asyncio.Lock()  # so that moves are committed between one large deck and the next
        self.library = Library(self)
        self.put_away = PutAway(self, self.library)

    async def create(self, code: str, state: State) -> bool:
        if code in self._loaded:  # it may have been deleted, but its runner would save over the new room
            return False
        sql = "INSERT OR IGNORE INTO rooms VALUES (?, 0, ?, ?)"
        return await self._write(sql, (code, self.now() + state.kept_for, state.data)) == 1

    async def peek(self, code: str) -> tuple[bytes, int] | None:
        # By the writer, so that it comes after any save or deletion that is under way.
        sql = "SELECT CAST(state AS BLOB), match FROM rooms WHERE code = ?"
        return await self._do(lambda db: cast(tuple[bytes, int] | None, db.execute(sql, (code,)).fetchone()))

    async def claim(self, code: str) -> Stored | None:
        stored = None
        self._claimed.add(code)  # first, so that the room cannot expire between its loading and its first save
        try:
            if room := await self.peek(code):
                stored = Stored(room[0], *await self._log(code, match=room[1]))
                self._loaded.add(code)
        finally:
            if stored is None:
                self._claimed.discard(code)
        return stored

    async def owner(self, code: str) -> None:
        """A file has one server."""

    async def save(self, change: Change) -> None:
        if change.code not in self._claimed:
            raise LeaseLost(change.code)
        await self._batcher.submit(change)

    async def renew(self) -> Mapping[str, LeaseLost]:
        """No other server can open this file, so only a deletion loses a room."""
        missing = await self._readers.rows(_MISSING, json.dumps(list(self._loaded))) if self._loaded else []
        return {code: RoomDeleted(code) for (code,) in missing if code in self._loaded}

    async def prolong(self, codes: Sequence[str], seconds: float) -> None:
        for start in range(0, len(codes), _ROWS_A_STATEMENT):
            some = codes[start : start + _ROWS_A_STATEMENT]
            sql = f"UPDATE rooms SET expires = max(expires, ?) WHERE code IN ({', '.join('?' * len(some))})"
            await self._write(sql, (self.now() + seconds, *some))

    async def release(self, code: str) -> None:
        self._claimed.discard(code)
        self._loaded.discard(code)

    async def delete(self, code: str) -> None:
        if code not in self._claimed:
            raise LeaseLost(code)
        await self.release(code)
        await self._do(partial(delete_if_expired, code, inf))
        await asyncio.wrap_future(self._thread.submit(scrub, self._db))

    async def records(self, code: str) -> Sequence[bytes]:
        rows = await self._readers.rows("SELECT record FROM records WHERE code = ? ORDER BY match", code)
        return [record for (record,) in rows]

    async def last_seen(self, group: str, most: int) -> bytes:
        return cast(bytes, await self._value(_LAST_SEEN, await self.library.group_of(group), most))

    async def forget(self, group: str) -> None:
        await self._forget(await self.library.group_of(group), before=inf, least=0)

    async def read(self, sql: str, *values: object, large: bool = False) -> Sequence[Any]:
        return await (self._deck_reader if large else self._readers).rows(sql.replace("$", "?"), *values)

    async def write(self, sql: str, *values: object, large: bool = False) -> int:
        async with self._large_write if large else nullcontext():  # whatever changes, SQLite copies the whole row
            return await self._write(sql.replace("$", "?"), values)

    async def write_cards(self, sql: str, group: str, name: str, *values: object, cards: bytes) -> int:
        async with self._large_write:
            return await self._do(partial(_write_cards, sql.replace("$", "?"), (group, name, *values), cards))

    def now(self) -> float:
        return self._calendar.now()

    async def advance_calendar(self) -> None:
        sql = "UPDATE calendar SET today = today + min(max(:clock - clock, 0), :most), clock = :clock"
        await self._write(sql, {"clock": time.time(), "most": LONGEST_STEP})
        self._calendar = Calendar(await self._value("SELECT today FROM calendar"))

    async def room_count(self) -> int:
        return int(await self._value("SELECT count(*) FROM rooms"))

    async def expire(self, now: float, unused_since: float) -> None:
        """One thing at a time, so that games in play are not held up."""
        for (code,) in await self._readers.rows("SELECT code FROM rooms WHERE expires < ?", now):
            if code not in self._claimed:
                await self._do(partial(delete_if_expired, code, now))
        for (group,) in await self._readers.rows("SELECT DISTINCT owner FROM seen WHERE at < ?", unused_since):
            await self._forget(group, before=unused_since)
        await self.library.expire(unused_since)

    async def ping(self) -> None:
        await self._write("UPDATE calendar SET pings = pings + 1")
        if (await asyncio.to_thread(shutil.disk_usage, self._folder)).free < _LEAST_FREE:
            raise Unavailable("the disk is full")

    async def close(self) -> None:
        await self._batcher.finish()
        self._thread.shutdown()
        self._readers.close()
        self._deck_reader.close()
        self._db.close()
        self._lock.close()

    async def _log(self, code: str, match: int) -> tuple[list[bytes], int]:
        """The lines, and how many positions are empty."""
        lines: list[bytes] = []
        last = -1
        while (page := (await self._readers.rows(_LINES, code, match, last))[0])[0] is not None:
            lines += map(bytes.fromhex, page[0].split(","))
            last = page[1]
        return lines, last + 1 - len(lines)

    async def _forget(self, group: str, before: float, least: int = LEAST_MARK) -> None:
        while await self._write(_FORGET, {"group": group, "before": before, "least": least}) == DELETED_AT_ONCE:
            pass

    async def _value(self, sql: str, *values: object) -> Any:
        return (await self._readers.rows(sql, *values))[0][0]

    async def _do(self, job: Callable[[sqlite3.Connection], T]) -> T:
        return cast(T, await self._batcher.submit(job))

    async def _write(self, sql: str, values: tuple[object, ...] | dict[str, object] = ()) -> int:
        """Return how many rows were changed."""
        return await self._do(lambda db: db.execute(sql, values).rowcount)

    def _commit(self, jobs: list[Job]) -> list[object]:
        """Run the jobs in one transaction. If one of them fails, run each alone, so that it stops no other."""
        try:
            with self._db:
                self._db.execute("BEGIN")
                _save([job for job in jobs if isinstance(job, Change)], self.now(), self._db)
                return [None if isinstance(job, Change) else job(self._db) for job in jobs]
        except sqlite3.OperationalError as error:  # the disk is full or the file is locked, for all of them alike
            return [Unavailable(str(error)) for _ in jobs]
        except Exception as error:
            if len(jobs) > 1:
                return [result for job in jobs for result in self._commit([job])]
            return [Unavailable(str(error)) if isinstance(error, sqlite3.Error) else error]


def _save(changes: Sequence[Change], now: float, db: sqlite3.Connection) -> None:
    for change in changes:
        code, match = change.code, change.match
        if state := change.state:
            sql = "UPDATE rooms SET match = ?, expires = ?, state = ? WHERE code = ?"
            if not db.execute(sql, (match, now + state.kept_for, state.data, code)).rowcount:
                raise RoomDeleted
            db.execute("DELETE FROM log WHERE code = ? AND match < ?", (code, match or 2**62))
        for number, record in change.records:
            _add_to_rooms(db, "records", [(code, number, record)])
            db.execute("DELETE FROM records WHERE code = ? AND match <= ?", (code, number - RECORDS_KEPT))
        for row in change.dropped_rows():
            db.execute("DELETE FROM log WHERE code = ? AND match = ? AND position = ?", row)
    _add_to_rooms(db, "log", [row for change in changes for row in change.log_rows()])
    _insert(db, "seen", [row for change in changes if change.seen for row in _seen_rows(change.seen, db)])


def _seen_rows(seen: Seen, db: sqlite3.Connection) -> list[tuple[str, int, float]]:
    (group,) = db.execute("SELECT coalesce((SELECT owner FROM keys WHERE key = ?1), ?1)", (seen.group,)).fetchone()
    return [(group, card, seen.at) for card in seen.cards]


def _add_to_rooms(db: sqlite3.Connection, table: str, rows: Sequence[tuple[object, ...]]) -> None:
    """Each row begins with its room's code."""
    if _insert(db, table, rows, _IF_STORED) < len(rows):
        raise RoomDeleted


def _insert(db: sqlite3.Connection, table: str, rows: Sequence[tuple[object, ...]], condition: str = "") -> int:
    """Many rows a statement, because after each one this thread has to wait its turn for the interpreter."""
    inserted = 0
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        blanks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        sql = f"INSERT OR REPLACE INTO {table} SELECT * FROM (VALUES {blanks}) {condition}"
        inserted += db.execute(sql, [value for row in some for value in row]).rowcount
    return inserted


def _write_cards(sql: str, values: tuple[object, ...], cards: bytes, db: sqlite3.Connection) -> int:
    """As a value in the statement, the cards would be copied twice."""
    if changed := db.execute(sql.format(cards=f"zeroblob({len(cards)})"), values).rowcount:
        (row,) = db.execute("SELECT rowid FROM decks WHERE owner = ? AND name = ?", values[:2]).fetchone()
        with db.blobopen("decks", "cards", row) as blob:
            blob.write(cards)
    return changed


def delete_if_expired(code: str, now: float, db: sqlite3.Connection) -> bool:
    found = db.execute("DELETE FROM rooms WHERE code = ? AND expires < ?", (code, now)).rowcount > 0
    if found:
        db.execute("DELETE FROM log WHERE code = ?", (code,))
        db.execute("DELETE FROM records WHERE code = ?", (code,))
    return found


def scrub(db: sqlite3.Connection) -> None:
    """The log holds earlier versions of the pages, and a page may hold a copy of a row that has moved on."""
    try:
        if db.execute(_SIZE).fetchone()[0] <= _REBUILT_UP_TO:
            db.executescript("PRAGMA temp_store = MEMORY; VACUUM")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from None
