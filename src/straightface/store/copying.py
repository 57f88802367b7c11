"""Copying a SQLite database into PostgreSQL, all or nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg

from straightface.store import postgres, postgres_schema, postgres_url, sqlite_file
from straightface.store.base import CannotOpen

TABLES = ("rooms", "log", "records", "seen", "decks", "keys")

# Where PostgreSQL has things of its own, the earlier of the two dates makes nothing older than it is.
_ADOPT_CALENDAR = """
UPDATE calendar SET today = $1, clock = $2
WHERE $1 < today OR NOT (EXISTS (TABLE rooms) OR EXISTS (TABLE decks) OR EXISTS (TABLE seen))
"""


async def copy(source: Path, url: str) -> dict[str, int]:
    """Return how many rows of each table were copied. No server may be running on the file."""
    with closing(sqlite_file.lock(source)), closing(sqlite_file.connect(source)) as sqlite:
        try:
            db = await postgres_url.connect(url)
            try:
                await postgres_schema.migrate(db)
                async with db.transaction():
                    await db.execute(_ADOPT_CALENDAR, *sqlite.execute("SELECT today, clock FROM calendar").fetchone())
                    copied = {}
                    for table in TABLES:
                        rows = sqlite.execute(f"SELECT * FROM {table}")
                        columns = [column[0] for column in rows.description]
                        status = await db.copy_records_to_table(table, records=rows, columns=columns)
                        copied[table] = int(status.removeprefix("COPY "))
                    return copied
            finally:
                await db.close()
        except asyncpg.UniqueViolationError:
            message = "PostgreSQL already holds some of this data, so nothing was copied; use an empty database."
            raise CannotOpen(message) from None
        except sqlite3.Error:
            raise sqlite_file.damaged(source) from None
        except (*postgres.FAILURES, ValueError) as error:
            raise postgres.cannot_open(error) from None
