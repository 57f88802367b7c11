"""`straightface rooms`, beside a running server on either database."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from straightface.cli import app
from straightface.store import sqlite_file
from straightface.store.base import State
from tests.server.playing import goodbye, move, refused


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    is_file = request.param == "sqlite"
    return str(tmp_path / "games.db") if is_file else request.getfixturevalue("postgres").new_database()


async def rooms(database, *arguments):
    result = await asyncio.to_thread(CliRunner().invoke, app, ["rooms", *arguments, "--database", str(database)])
    return result.exit_code, result.output


async def test_rooms_are_listed_and_a_live_one_is_deleted_for_good(serve, database):
    site = await serve(database=database)
    assert await rooms(database, "list") == (0, "There are no rooms.\n")
    doomed, other = await site.table(), await site.table(names=("Di", "Ed", "Fay"))
    empty, _ = await site.open_room("forgery")
    code = doomed[0].code
    _, listing = await rooms(database, "list")
    assert sorted(listing.splitlines()[1:]) == sorted(
        [
            f"{code}  perfect     match        1         30  Ann, Ben, Cy",
            f"{other[0].code}  perfect     match        1         30  Di, Ed, Fay",
            f"{empty}  forgery     lobby        0          1",
        ]
    )

    assert await rooms(database, "delete", code.lower()) == (0, f"Deleted room {code}.\n")

    assert [await goodbye(client) for client in doomed] == 3 * [("room_deleted", False)]
    await move(other)
    await site.stop()
    await site.start()
    with refused("no_such_room"):
        await doomed[0].connect()
    status, said = await rooms(database, "delete", code)
    assert (status, said.partition(";")[0]) == (1, f"There is no room {code}")


async def test_whatever_is_stored_is_listed_as_harmless_text(site):
    ann, _, _ = await site.table(start=False)
    store = site.context.services.store
    state, _ = await store.peek(ann.code)
    await store.create("AAAA", State(state.replace(b"Ann", rb"\u001b[2J\n\u202e[red]Zo\u00e9"), 100))
    await store.create("AAAB", State(b"\xff not JSON", 100))
    _, listing = await rooms(site.config.database, "list")
    _, spiked, unreadable, _ = listing.splitlines()
    assert spiked.endswith(r"\x1b[2J\n\u202e[red]Zoé, Ben, Cy")
    assert unreadable.startswith("AAAB  unreadable")
    assert (await rooms(site.config.database, "delete", "AAAB"))[0] == 0


async def test_no_database_is_made(database, tmp_path):
    status, said = await rooms(database, "list")
    assert (status, "name the server's with --database" in said) == (1, True)
    assert not list(tmp_path.iterdir())


async def test_an_earlier_release_s_database_is_not_migrated(tmp_path):
    sqlite_file.connect(file := tmp_path / "games.db", sqlite_file.MIGRATIONS[:1]).close()
    assert "is from an earlier release" in (await rooms(file, "delete", "AAAA"))[1]
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)


async def test_what_is_no_code_is_refused(tmp_path):
    assert (await rooms(tmp_path / "games.db", "delete", "%"))[0] == 2
