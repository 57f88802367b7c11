"""The PostgreSQL schema and its migrations. The tables are SQLite's, and `leases`."""

from collections.abc import Sequence

import asyncpg

from straightface.store.base import CannotOpen

_MIGRATING = int.from_bytes(b"Strf")  # an advisory lock: of the servers that start together, one migrates

# The schema's version is the number of migrations applied. Add to the end, and never change a released one.
MIGRATIONS = (
    """
    CREATE TABLE rooms (
        code text PRIMARY KEY, match integer NOT NULL, expires float8 NOT NULL, state bytea NOT NULL,
        serial bigint NOT NULL DEFAULT 0
    );
    CREATE INDEX rooms_by_expiry ON rooms (expires);
    CREATE TABLE leases (
        code text PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
        epoch bigint NOT NULL, address text NOT NULL, key text NOT NULL, until timestamptz NOT NULL
    ) WITH (fillfactor = 40);
    CREATE SEQUENCE epochs;
    CREATE TABLE log (
        code text, match integer, position integer, line bytea NOT NULL, PRIMARY KEY (code, match, position)
    );
    CREATE TABLE records (code text, match integer, record bytea NOT NULL, PRIMARY KEY (code, match));
    CREATE TABLE seen (owner text, card bigint, at float8 NOT NULL, PRIMARY KEY (owner, card));
    CREATE TABLE decks (
        owner text, name text, kind text NOT NULL, entries integer NOT NULL,
        used float8 NOT NULL, cards bytea NOT NULL, PRIMARY KEY (owner, name)
    );
    """,
    # The calendar starts no later than the last thing that was stored, in case the clock is wrong just now.
    """
    CREATE TABLE calendar (today float8 NOT NULL, clock float8 NOT NULL, pings bigint NOT NULL DEFAULT 0);
    INSERT INTO calendar SELECT today, today FROM least(extract(epoch FROM now())::float8, greatest(
        (SELECT max(expires) - 30 * 86400 FROM rooms), (SELECT max(used) FROM decks), (SELECT max(at) FROM seen)
    )) AS today;
    """,
    """
    ALTER TABLE decks
        ADD language text NOT NULL DEFAULT '', ADD revision text NOT NULL DEFAULT '1', ADD share text UNIQUE;
    UPDATE decks SET revision = left(md5(random()::text), 16);
    CREATE TABLE keys (key text PRIMARY KEY, owner text NOT NULL, made float8 NOT NULL);
    CREATE INDEX keys_by_owner ON keys (owner);
    """,
)


async def require_current(db: "asyncpg.Connection[asyncpg.Record]") -> None:
    if not await db.fetchval("SELECT to_regclass('straightface') IS NOT NULL"):
        raise CannotOpen("No server has used this database; name the server's with --database.")
    if await db.fetchval("SELECT max(version) FROM straightface") != len(MIGRATIONS):
        raise CannotOpen("The database is from another release; use the same release as its servers.")


async def migrate(db: "asyncpg.Connection[asyncpg.Record]", migrations: Sequence[str] = MIGRATIONS) -> None:
    async with db.transaction():
        await db.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATING)
        await db.execute("CREATE TABLE IF NOT EXISTS straightface (version integer PRIMARY KEY)")
        version = await db.fetchval("SELECT coalesce(max(version), 0) FROM straightface")
        if version > len(migrations):
            raise CannotOpen("The database is from a newer release; upgrade Straightface, or use another --database.")
        for number, script in enumerate(migrations[version:], version + 1):
            await db.execute(script)
            await db.execute("INSERT INTO straightface VALUES ($1)", number)
