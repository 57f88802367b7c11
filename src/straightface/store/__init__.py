"""Where rooms, their logs and a group's cards are kept: SQLite by default, PostgreSQL for several servers.

A room is stored as two things. Its *state* is the roster, rewritten whole when it changes. Its *log* is the current
match: a header, and then a line for each move. Both are bytes here; `server.runtime.storage` knows what they mean.

A server first `claim`s a room, which loads it and makes that server its only writer. From then on the room lives in
memory, and the store only hears of it through `save`:

1. The room's runner hands over a `Change`, most often a single line for the log, and waits.
2. `Batcher` starts a commit at once if none is under way. Otherwise the change waits, and goes into the next commit
   with those of other rooms. So a quiet server answers soonest, and a busy one flushes no more often than it can.
3. The batch is written as one transaction, off the event loop: by SQLite on a thread, or by PostgreSQL.
4. Once it is on disk, `save` returns, and the runner tells the players.

Every line names its position in the log, so a change whose fate is unknown can simply be saved again. `base.py` lists
what a store promises, and `postgres.py` says how a lease keeps a room to one writer among several servers.
`calendar.py` keeps the time by which stored things expire, and `library.py` each group's decks and keys.
"""

from importlib.util import find_spec
from pathlib import Path

from straightface.store.base import Admin, CannotOpen, Owner, Store
from straightface.store.sqlite import SqliteStore
from straightface.store.sqlite_admin import SqliteAdmin


def is_postgres(database: str) -> bool:
    return database.startswith(("postgresql://", "postgres://"))


def require_postgres_extra() -> None:
    if find_spec("asyncpg") is None:
        raise CannotOpen('PostgreSQL needs an extra; in the Straightface folder, run: pip install ".[postgres]"')


async def open_store(database: str, me: Owner) -> Store:
    if is_postgres(database):
        require_postgres_extra()
        from straightface.store.postgres import PostgresStore

        return await PostgresStore.open(database, me)
    return SqliteStore(_path(database))


async def open_admin(database: str) -> Admin:
    """It neither makes a database nor migrates one, which a server of an earlier release may be using."""
    if is_postgres(database):
        require_postgres_extra()
        from straightface.store.postgres import PostgresStore

        return await PostgresStore.open(database, Owner("", ""), migrate=False)
    return SqliteAdmin(_path(database))


def _path(name: str) -> Path:
    if "://" in name or name == ":memory:":
        raise CannotOpen("--database takes a file name or a postgresql:// URL.")
    try:
        return Path(name).expanduser()
    except RuntimeError:
        raise CannotOpen(f"{name} begins with an unknown home folder; give --database a full path.") from None
