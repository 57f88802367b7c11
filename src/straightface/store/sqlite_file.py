"""Opening the SQLite file: the schema, its migrations, and the reasons to leave a file alone."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from straightface.store.base import CannotOpen

APPLICATION_ID = int.from_bytes(b"Strf")
CHECKED_UP_TO = 32 * 2**20  # bytes; a larger file would delay the start, and its damage shows room by room

# The schema's version is the number of migrations applied. Add to the end, and never change a released one.
MIGRATIONS = (
    """
    CREATE TABLE rooms (code TEXT PRIMARY KEY, match INTEGER NOT NULL, expires REAL NOT NULL, state BLOB NOT NULL);
    CREATE INDEX rooms_by_expiry ON rooms (expires);
    CREATE TABLE log (
        code TEXT NOT NULL, match INTEGER NOT NULL, position INTEGER NOT NULL, line BLOB NOT NULL,
        PRIMARY KEY (code, match, position)
    );  -- with a rowid: as part of the key's tree, a match's long header would triple the cost of every append
    CREATE TABLE records (
        code TEXT NOT NULL, match INTEGER NOT NULL, record BLOB NOT NULL, PRIMARY KEY (code, match)
    );
    CREATE TABLE seen (
        owner TEXT NOT NULL, card INTEGER NOT NULL, at REAL NOT NULL, PRIMARY KEY (owner, card)
    ) WITHOUT ROWID;
    CREATE TABLE decks (
        owner TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL, entries INTEGER NOT NULL,
        used REAL NOT NULL, cards BLOB NOT NULL, PRIMARY KEY (owner, name)
    );
    """,
    # The calendar starts no later than the last thing that was stored, in case the clock is wrong just now.
    """
    CREATE TABLE calendar (today REAL NOT NULL, clock REAL NOT NULL, pings INTEGER NOT NULL DEFAULT 0);
    INSERT INTO calendar (today, clock) SELECT today, today FROM (
        SELECT min(now, coalesce(max(at), now)) AS today FROM (SELECT (julianday() - 2440587.5) * 86400 AS now), (
            SELECT max(expires) - 30 * 86400 AS at FROM rooms
            UNION ALL SELECT max(used) FROM decks UNION ALL SELECT max(at) FROM seen
        )
    );
    """,
    # The table is made anew to keep the cards last: a column after them could be read only by reading them too.
    """
    ALTER TABLE decks RENAME TO old_decks;
    CREATE TABLE decks (
        owner TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL, entries INTEGER NOT NULL, used REAL NOT NULL,
        language TEXT NOT NULL DEFAULT '', revision TEXT NOT NULL DEFAULT (hex(randomblob(8))), share TEXT UNIQUE,
        cards BLOB NOT NULL, PRIMARY KEY (owner, name)
    );
    INSERT INTO decks (owner, name, kind, entries, used, cards) SELECT * FROM old_decks;
    DROP TABLE old_decks;
    CREATE TABLE keys (key TEXT PRIMARY KEY, owner TEXT NOT NULL, made REAL NOT NULL);
    CREATE INDEX keys_by_owner ON keys (owner);
    """,
)


def lock(path: Path) -> sqlite3.Connection:
    """Keep other servers off the database for as long as the connection is open, or this process lives.

    The lock is on a file of its own, so that a backup can read the database while games are played.
    """
    with _explained(path):
        if path.resolve().drive.startswith("\\\\"):  # also a drive letter that stands for one
            raise CannotOpen(f"{path} is on a network drive, where SQLite is unsafe; keep it on this computer's disk.")
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(f"{path.resolve()}.lock", timeout=1, isolation_level=None, check_same_thread=False)
        try:
            connection.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            connection.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                advice = "use that one, stop it, or choose another --database"
                raise CannotOpen(f"{path} is locked by a Straightface that is already running; {advice}.") from None
            raise
        return connection


def connect(path: Path, migrations: Sequence[str] = MIGRATIONS) -> sqlite3.Connection:
    """Open the database, new or brought up to date. Nothing is written before the file is known to be sound."""
    with _explained(path):
        version = _version(path, newest=len(migrations)) if path.exists() else 0
        connection = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain flush stops at the drive's cache
            connection.execute("PRAGMA secure_delete = ON")  # or a deleted room's names would stay in free pages
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE; COMMIT")
            for number, script in enumerate(migrations[version:], version + 1):
                stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}"
                connection.executescript(f"BEGIN IMMEDIATE; {script}; {stamp}; COMMIT")
        except sqlite3.Error:
            connection.close()
            raise
        return connection


def connect_as_it_is(path: Path) -> sqlite3.Connection:
    """Open a database that a server may be using."""
    with _explained(path):
        if not path.exists():
            raise CannotOpen(f"There is no database at {path}; name the server's with --database.")
        if _version(path, newest=len(MIGRATIONS)) < len(MIGRATIONS):
            raise CannotOpen(f"{path} is from an earlier release; start this release's server on it first.")
        return connect(path)


def _version(path: Path, newest: int) -> int:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=2)) as reader:
        (application,) = reader.execute("PRAGMA application_id").fetchone()
        (version,) = reader.execute("PRAGMA user_version").fetchone()
        (tables,) = reader.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if application != APPLICATION_ID and (tables or application or version):
            raise CannotOpen(f"{path} is another program's database; choose a different file with --database.")
        if version > newest:
            raise CannotOpen(f"{path} is from a newer release; upgrade Straightface, or use another --database.")
        if path.stat().st_size <= CHECKED_UP_TO and reader.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise damaged(path)
        return int(version)


def damaged(path: Path) -> CannotOpen:
    return CannotOpen(f"{path} is damaged or not a database; restore a backup, or move it away to start afresh.")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            raise CannotOpen(f"{path} is locked by another program; stop that, or use another --database.") from None
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise damaged(path) from None
        raise CannotOpen(f"{path} cannot be opened ({error}); choose a writable file with --database.") from None
