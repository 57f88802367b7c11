"""An operator's way into a SQLite file, which takes no lock and so works beside a running server."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf
from pathlib import Path
from time import time

from straightface.store import sqlite, sqlite_file
from straightface.store.base import Listed, Unavailable
from straightface.store.calendar import Calendar


class SqliteAdmin:
    def __init__(self, path: Path) -> None:
        self._db = sqlite_file.connect_as_it_is(path)

    async def rooms(self) -> Sequence[Listed]:
        with _failures():
            today, clock = self._db.execute("SELECT today, clock FROM calendar").fetchone()
            sql = "SELECT code, match, expires - ?, CAST(state AS BLOB) FROM rooms ORDER BY code"
            return [Listed(*row) for row in self._db.execute(sql, (Calendar(today, time() - clock).now(),))]

    async def erase(self, code: str) -> bool:
        with _failures(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            found = sqlite.delete_if_expired(code, inf, self._db)
        if found:
            sqlite.scrub(self._db)
        return found

    async def close(self) -> None:
        self._db.close()


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from None
