"""One room, two servers, one PostgreSQL."""

import asyncio

import asyncpg
import pytest

from straightface.store.base import Change, LeaseLost, Owner, Seen, State, Stored
from straightface.store.postgres import PostgresStore

ONE, TWO = Owner("http://one/", "key one"), Owner("http://two/", "key two")
FOR_EVER = 4e9


@pytest.fixture
async def db(postgres):
    connection = await asyncpg.connect(url := postgres.new_database())
    yield url, connection
    await connection.close()


@pytest.fixture
async def stores(db):
    """The first owns ROOM, whose log has a header."""
    one, two = await asyncio.gather(*(PostgresStore.open(db[0], owner, lease=600) for owner in (ONE, TWO)))
    await one.create("ROOM", State(b"lobby", FOR_EVER))
    await one.claim("ROOM")
    await one.save(Change("ROOM", 1, State(b"playing", FOR_EVER), 0, [b"header"]))
    yield one, two
    await one.close()
    await two.close()


@pytest.fixture
def run_out(db):
    return lambda: db[1].execute("UPDATE leases SET until = now() - interval '1 second'")


async def test_a_room_has_one_owner_until_it_is_released(stores):
    one, two = stores
    assert await two.claim("ROOM") == ONE
    await two.release("ROOM")
    assert await two.claim("ROOM") == ONE
    await one.release("ROOM")
    assert await two.claim("ROOM") == Stored(b"playing", [b"header"])
    assert await one.claim("ROOM") == TWO


async def test_of_two_claims_at_once_one_wins(stores):
    for code in (f"R{number:03}" for number in range(30)):
        await stores[0].create(code, State(b"lobby", FOR_EVER))
        answers = await asyncio.gather(*(store.claim(code) for store in stores))
        assert answers in ([Stored(b"lobby", []), ONE], [TWO, Stored(b"lobby", [])])


async def test_a_lease_that_nobody_took_meanwhile_is_renewed(stores, run_out):
    one, two = stores
    await run_out()
    assert not await one.renew()
    assert await two.claim("ROOM") == ONE


@pytest.mark.parametrize("released", [False, True])
async def test_a_stale_owner_saves_nothing_and_learns_of_its_loss(stores, run_out, released):
    one, two = stores
    await one.create("KEPT", State(b"lobby", FOR_EVER))
    await one.claim("KEPT")
    await run_out()
    await two.claim("ROOM")
    if released:
        await two.release("ROOM")

    stale = Change("ROOM", 1, State(b"stale", FOR_EVER), 1, [b"move"], [(1, b"record")], Seen("us", [1], 1))
    sound = Change("KEPT", 0, State(b"saved", FOR_EVER))
    lost, saved = await asyncio.gather(one.save(stale), one.save(sound), return_exceptions=True)
    assert (type(lost), saved) == (LeaseLost, None)
    assert {code: type(reason) for code, reason in (await one.renew()).items()} == {"ROOM": LeaseLost}
    await one.release("ROOM")
    assert not await two.renew()
    assert await two.claim("ROOM") == Stored(b"playing", [b"header"])
    assert (await two.records("ROOM"), await two.last_seen("us", 9)) == ([], b"{}")
    assert await two.peek("KEPT") == (b"saved", 0)


async def test_a_save_that_races_a_takeover_is_refused_or_is_seen_by_the_new_owner(stores, run_out):
    (old, new), log = stores, [b"header"]
    for turn in range(40):
        await run_out()
        line = b"move %d" % turn
        save = asyncio.create_task(old.save(Change("ROOM", 1, None, len(log), [line])))
        await asyncio.sleep(turn % 4 / 1000)
        stored = await new.claim("ROOM")
        if await asyncio.gather(save, return_exceptions=True) == [None]:
            log.append(line)
        assert stored.log == log
        old, new = new, old


async def test_a_save_that_lands_while_its_room_is_being_deleted_leaves_nothing_behind(stores, db):
    one, _ = stores
    async with db[1].transaction():  # as a save does it, which its server has given up on
        await db[1].execute("SELECT FROM leases FOR SHARE; INSERT INTO log VALUES ('ROOM', 1, 1, 'late')")
        deleting = asyncio.create_task(one.delete("ROOM"))
        while not await db[1].fetchval(
            "SELECT count(*) FROM pg_locks WHERE pg_backend_pid() = any(pg_blocking_pids(pid))"
        ):
            assert not deleting.done()
    await deleting
    assert [await db[1].fetchval(f"SELECT count(*) FROM {table}") for table in ("rooms", "log", "leases")] == [0, 0, 0]
