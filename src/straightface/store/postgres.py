"""The store for several servers. PostgreSQL does the coordinating.

A server owns a room by a lease, and every new lease has a new epoch. The statement that appends a move also
checks the epoch, so a server that has lost a room, however long it slept, can save and acknowledge nothing.
Every write is one statement with no open transaction: a frozen server holds no lock.
"""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from math import inf
from time import monotonic
from typing import Any, Self, cast

import asyncpg

from straightface.store import postgres_schema, postgres_url
from straightface.store.base import (
    DELETED_AT_ONCE,
    LEAST_MARK,
    RECORDS_KEPT,
    CannotOpen,
    Change,
    LeaseLost,
    Listed,
    Owner,
    RoomDeleted,
    State,
    Stored,
    Unavailable,
)
from straightface.store.batching import Batcher
from straightface.store.calendar import LONGEST_STEP, Calendar
from straightface.store.library import Library
from straightface.store.postgres_url import TIMEOUT
from straightface.store.put_away import PutAway

LEASE = 5  # seconds
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

_CLAIM = """
INSERT INTO leases SELECT code, nextval('epochs'), $2, $3, now() + make_interval(secs => $4) FROM rooms WHERE code = $1
FOR KEY SHARE
ON CONFLICT (code) DO UPDATE SET epoch = nextval('epochs'), address = $2, key = $3, until = excluded.until
WHERE leases.until < now() OR leases.key = $3
RETURNING epoch
"""

_LOAD = """
SELECT state, coalesce(lines, '{}'), coalesce(dropped, 0) FROM rooms, LATERAL (
    SELECT array_agg(line ORDER BY position) AS lines, max(position) + 1 - count(*) AS dropped
    FROM log WHERE (log.code, log.match) = (rooms.code, rooms.match)
) AS log WHERE code = $1
"""

# Leases are locked in the order of their codes, here and below, so that the two statements cannot deadlock.
_RENEW = """
WITH held AS (
    SELECT code FROM leases JOIN unnest($1::text[], $2::bigint[]) AS mine (code, epoch) USING (code, epoch)
    ORDER BY code FOR NO KEY UPDATE OF leases
)
UPDATE leases SET until = now() + make_interval(secs => $3) FROM held WHERE leases.code = held.code RETURNING held.code
"""

# A statement that timed out may still land after its retry. Lines are the same both times, and a dropped one
# that comes back does no harm; `serial` keeps an old state from replacing a newer one.
_SAVE = f"""
WITH held AS (
    SELECT code, epoch FROM leases JOIN unnest($1::text[], $2::bigint[]) AS mine (code, epoch) USING (code, epoch)
    ORDER BY code FOR SHARE OF leases
), appended AS (
    INSERT INTO log
    SELECT new.* FROM unnest($3::text[], $4::int[], $5::int[], $6::bytea[]) AS new (code) JOIN held USING (code)
    ON CONFLICT DO NOTHING
), thinned AS (
    DELETE FROM log USING unnest($19::text[], $20::int[], $21::int[]) AS old (code, match, position)
        JOIN held USING (code)
    WHERE (log.code, log.match, log.position) = (old.code, old.match, old.position)
), stated AS (
    UPDATE rooms SET match = new.match, expires = new.expires, state = new.state, serial = new.serial
    FROM unnest($7::text[], $8::int[], $9::float8[], $10::bytea[], $11::bigint[])
        AS new (code, match, expires, state, serial) JOIN held USING (code)
    WHERE rooms.code = new.code AND rooms.serial < new.serial
    RETURNING rooms.code, rooms.match
), dropped AS (
    DELETE FROM log USING stated
    WHERE log.code = stated.code AND log.match < coalesce(nullif(stated.match, 0), 2147483647)
), recorded AS (
    INSERT INTO records
    SELECT new.* FROM unnest($12::text[], $13::int[], $14::bytea[]) AS new (code) JOIN held USING (code)
    ON CONFLICT DO NOTHING
    RETURNING code, match
), trimmed AS (
    DELETE FROM records USING recorded
    WHERE records.code = recorded.code AND records.match <= recorded.match - {RECORDS_KEPT}
), remembered AS (
    INSERT INTO seen
    SELECT coalesce(owner, key), card, max(at)
    FROM unnest($15::text[], $16::text[], $17::bigint[], $18::float8[]) AS new (code, key, card, at)
        JOIN held USING (code) LEFT JOIN keys USING (key)
    GROUP BY 1, 2 ORDER BY 1, 2
    ON CONFLICT (owner, card) DO UPDATE SET at = excluded.at
)
SELECT code, epoch FROM held
"""

_EXPIRE = """
WITH gone AS (
    DELETE FROM rooms WHERE code IN (
        SELECT code FROM rooms LEFT JOIN leases USING (code)
        WHERE expires < $1 AND coalesce(until < now(), true) LIMIT 100
    ) AND expires < $1 RETURNING code
), logs AS (DELETE FROM log USING gone WHERE log.code = gone.code
), kept AS (DELETE FROM records USING gone WHERE records.code = gone.code)
SELECT code FROM gone
"""

_FENCE = "UPDATE leases SET epoch = nextval('epochs') WHERE code = $1 AND epoch = $2 RETURNING epoch"

# The same for a room that is anybody's or nobody's. A lease that is made for it has already run out.
_SEIZE = """
INSERT INTO leases SELECT code, nextval('epochs'), '', '', now() FROM rooms WHERE code = $1 FOR KEY SHARE
ON CONFLICT (code) DO UPDATE SET epoch = nextval('epochs') RETURNING epoch
"""

_DELETE = """
WITH held AS (SELECT code FROM leases WHERE code = $1 AND epoch = $2 FOR UPDATE
), logs AS (DELETE FROM log USING held WHERE log.code = held.code
), kept AS (DELETE FROM records USING held WHERE records.code = held.code)
DELETE FROM rooms USING held WHERE rooms.code = held.code RETURNING rooms.code
"""

_PROLONG = """
UPDATE rooms SET expires = $2
WHERE code IN (SELECT code FROM rooms WHERE code = any($1) AND expires < $2 FOR NO KEY UPDATE SKIP LOCKED)
"""

_LAST_SEEN = """
SELECT convert_to(coalesce(json_object_agg(card, at), '{}')::text, 'UTF8')
FROM (SELECT card, at FROM seen WHERE owner = $1 ORDER BY card LIMIT $2) AS seen
"""

_FORGET = f"""
DELETE FROM seen WHERE owner = $1 AND at < $2 AND card = any(array(
    SELECT card FROM seen WHERE owner = $1 AND card >= $3 AND at < $2 LIMIT {DELETED_AT_ONCE}
)) RETURNING true
"""

# The database's own clock, which is the same for all servers.
_CLOCK = "extract(epoch FROM now())::float8"
_ADVANCE = f"""
UPDATE calendar SET today = today + least(greatest({_CLOCK} - clock, 0), {LONGEST_STEP}), clock = {_CLOCK}
RETURNING today
"""


def cannot_open(error: Exception) -> CannotOpen:
    # What is said about a URL that cannot be parsed may quote a piece of its password.
    cause = "the URL is not valid" if isinstance(error, ValueError) else " ".join(str(error).split()) or "no answer"
    return CannotOpen(f"PostgreSQL cannot be used ({cause}); check that it runs, and the --database URL.")


class PostgresStore:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", me: Owner, lease: float, calendar: Calendar) -> None:
        self._pool = pool
        self._me = me
        self._lease = lease
        self._calendar = calendar
        self._epochs: dict[str, int] = {}
        self._renewed = monotonic()
        self._serials = count(1)
        self._batcher = Batcher[tuple[Change, int]](self._save_all)
        self.library = Library(self)
        self.put_away = PutAway(self, self.library)

    @classmethod
    async def open(cls, url: str, me: Owner, lease: float = LEASE, *, migrate: bool = True) -> Self:
        async def no_reset(_: object) -> None:
            """No statement leaves anything behind on its connection."""

        try:
            db = await postgres_url.connect(url)
            try:
                await (postgres_schema.migrate(db) if migrate else postgres_schema.require_current(db))
                (date,) = await db.fetch(f"SELECT today, {_CLOCK} - clock FROM calendar")
                # Behind a pooler, the next statement may meet a session that knows nothing of a prepared one.
                prepared = 0 if await postgres_url.is_pooled(db) else 100
            finally:
                await db.close()
            # With a minimum size, asyncpg logs a traceback for every attempt to keep it while PostgreSQL is down.
            pool = await asyncpg.create_pool(
                postgres_url.for_asyncpg(url),
                min_size=0,
                max_size=6,
                timeout=TIMEOUT,
                command_timeout=TIMEOUT,
                reset=no_reset,
                statement_cache_size=prepared,
            )
        except (*FAILURES, ValueError) as error:
            raise cannot_open(error) from None
        return cls(pool, me, lease, Calendar(*date))

    async def create(self, code: str, state: State) -> bool:
        sql = "INSERT INTO rooms VALUES ($1, 0, $2, $3) ON CONFLICT DO NOTHING RETURNING code"
        return bool(await self._rows(sql, code, self.now() + state.kept_for, state.data))

    async def peek(self, code: str) -> tuple[bytes, int] | None:
        rows = await self._rows("SELECT state, match FROM rooms WHERE code = $1", code)
        return (rows[0]["state"], rows[0]["match"]) if rows else None

    async def claim(self, code: str) -> Stored | Owner | None:
        while not (won := await self._rows(_CLAIM, code, self._me.address, self._me.key, self._lease)):
            sql = "SELECT address, key FROM rooms LEFT JOIN leases USING (code) WHERE code = $1"
            owners = await self._rows(sql, code)
            if not owners:
                return None
            if owners[0]["key"]:
                return Owner(*owners[0])
        # A statement of its own, so that it sees whatever the last owner saved while the claim waited for its lock.
        rooms = await self._rows(_LOAD, code)
        if not rooms:
            return None
        self._epochs[code] = won[0]["epoch"]
        return Stored(*rooms[0])

    async def owner(self, code: str) -> Owner | None:
        rows = await self._rows("SELECT address, key FROM leases WHERE code = $1 AND until >= now()", code)
        return Owner(*rows[0]) if rows else None

    async def save(self, change: Change) -> None:
        await self._batcher.submit((change, self._epochs.get(change.code, 0)))

    async def renew(self) -> Mapping[str, LeaseLost]:
        mine, began = dict(self._epochs), monotonic()
        try:
            rows = await self._rows(_RENEW, list(mine), list(mine.values()), self._lease) if mine else []
            lost, self._renewed = await self._reasons(mine.keys() - {row["code"] for row in rows}), began
        except Unavailable:
            if monotonic() < self._renewed + self._lease:
                raise
            lost = {code: LeaseLost(code) for code in mine}  # other servers may still reach the database, and play on
        return {code: reason for code, reason in lost.items() if self._epochs.get(code) == mine[code]}

    async def prolong(self, codes: Sequence[str], seconds: float) -> None:
        await self._rows(_PROLONG, codes, self.now() + seconds)

    async def release(self, code: str) -> None:
        if epoch := self._epochs.pop(code, None):
            await self._rows("DELETE FROM leases WHERE code = $1 AND epoch = $2", code, epoch)

    async def delete(self, code: str) -> None:
        # A new epoch comes first. A save that is still on its way has then either landed, and is seen, or never will.
        fenced = await self._rows(_FENCE, code, self._epochs.pop(code, 0))
        if not (fenced and await self._rows(_DELETE, code, fenced[0]["epoch"])):
            raise LeaseLost(code)

    async def rooms(self) -> Sequence[Listed]:
        sql = "SELECT code, match, expires - $1, state FROM rooms ORDER BY code"
        return [Listed(*row) for row in await self._rows(sql, self.now())]

    async def erase(self, code: str) -> bool:
        while seized := await self._rows(_SEIZE, code):  # again if a server has claimed it in between
            if await self._rows(_DELETE, code, seized[0]["epoch"]):
                return True
        return False

    async def records(self, code: str) -> Sequence[bytes]:
        return [row[0] for row in await self._rows("SELECT record FROM records WHERE code = $1 ORDER BY match", code)]

    async def last_seen(self, group: str, most: int) -> bytes:
        return cast(bytes, await self._value(_LAST_SEEN, await self.library.group_of(group), most))

    async def forget(self, group: str) -> None:
        await self._forget(await self.library.group_of(group), before=inf, least=0)

    async def read(self, sql: str, *values: object, large: bool = False) -> Sequence[Any]:
        return [tuple(row) for row in await self._rows(sql, *values)]

    async def write(self, sql: str, *values: object, large: bool = False) -> int:
        return len(await self._rows(f"{sql} RETURNING true", *values))

    async def write_cards(self, sql: str, group: str, name: str, *values: object, cards: bytes) -> int:
        values = (group, name, *values, cards)
        return await self.write(sql.format(cards=f"${len(values)}"), *values)

    def now(self) -> float:
        return self._calendar.now()

    async def advance_calendar(self) -> None:
        self._calendar = Calendar(await self._value(_ADVANCE))

    async def room_count(self) -> int:
        return int(await self._value("SELECT count(*) FROM rooms"))

    async def expire(self, now: float, unused_since: float) -> None:
        while await self._rows(_EXPIRE, now):
            pass
        for (group,) in await self._rows("SELECT DISTINCT owner FROM seen WHERE at < $1", unused_since):
            await self._forget(group, before=unused_since)
        await self.library.expire(unused_since)

    async def ping(self) -> None:
        await self._rows("UPDATE calendar SET pings = pings + 1")

    async def close(self) -> None:
        await self._batcher.finish()
        try:
            await asyncio.wait_for(self._pool.close(), TIMEOUT)
        except FAILURES:
            self._pool.terminate()

    async def _forget(self, group: str, before: float, least: int = LEAST_MARK) -> None:
        while await self._rows(_FORGET, group, before, least):
            pass

    async def _reasons(self, lost: Collection[str]) -> dict[str, LeaseLost]:
        rows = await self._rows("SELECT code FROM rooms WHERE code = any($1)", list(lost)) if lost else []
        stored = {row["code"] for row in rows}
        return {code: LeaseLost(code) if code in stored else RoomDeleted(code) for code in lost}

    async def _value(self, sql: str, *values: object) -> Any:
        return (await self._rows(sql, *values))[0][0]

    async def _rows(self, sql: str, *values: object) -> list[asyncpg.Record]:
        try:
            async with self._pool.acquire(timeout=TIMEOUT) as db:
                return await db.fetch(sql, *values)
        except FAILURES as error:
            raise Unavailable(str(error) or type(error).__name__) from None

    async def _save_all(self, batch: list[tuple[Change, int]]) -> list[LeaseLost | None]:
        changes = [change for change, epoch in batch if self._epochs.get(change.code) == epoch]
        lines = [row for change in changes for row in change.log_rows()]
        dropped = [row for change in changes for row in change.dropped_rows()]
        states = [self._state_row(change, change.state) for change in changes if change.state]
        records = [(c.code, number, record) for c in changes for number, record in c.records]
        seen = [(c.code, c.seen.group, card, c.seen.at) for c in changes if c.seen for card in c.seen.cards]
        rows = await self._rows(
            _SAVE,
            *_columns([(c.code, self._epochs[c.code]) for c in changes], 2),  # $1 and $2
            *_columns(lines, 4),  # $3 to $6
            *_columns(states, 5),  # $7 to $11
            *_columns(records, 3),  # $12 to $14
            *_columns(seen, 4),  # $15 to $18
            *_columns(dropped, 3),  # $19 to $21
        )
        held = {(row["code"], row["epoch"]) for row in rows}
        lost = await self._reasons({change.code for change, epoch in batch if (change.code, epoch) not in held})
        return [None if (change.code, epoch) in held else lost[change.code] for change, epoch in batch]

    def _state_row(self, change: Change, state: State) -> tuple[str, int, float, bytes, int]:
        return change.code, change.match, self.now() + state.kept_for, state.data, self._serial(change.code)

    def _serial(self, code: str) -> int:
        """Grows with every lease, and with every state saved under one."""
        return self._epochs[code] * 2**32 + next(self._serials) % 2**32


def _columns(rows: Sequence[tuple[Any, ...]], width: int) -> list[list[Any]]:
    return [[row[column] for row in rows] for column in range(width)]
