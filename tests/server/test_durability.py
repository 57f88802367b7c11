"""Killed processes, failing disks, damaged rooms, and months of running."""

import asyncio
import gc
import resource
import signal
import sqlite3
import time
import weakref
from contextlib import closing
from typing import get_args

import pytest

from straightface.games.nonsense import view as nonsense
from straightface.games.perfect import view as perfect
from tests.server.playing import (
    SHORT,
    come_back,
    due,
    goodbye,
    metric,
    metric_reaches,
    move,
    play_to,
    records,
    refusal_of,
    refused,
    replies,
    shown,
    step,
)

STEPS = [(game, name) for game, view in (("perfect", perfect), ("nonsense", nonsense)) for name in get_args(view.Step)]


async def test_a_kill_in_any_step_loses_nothing(launch):
    server, site = launch()

    async def table_at(game, goal):
        table = await site.table(game, **SHORT[game], **({"hourglass": 600} if game == "nonsense" else {}))
        await play_to(table, goal)
        if len(table[0].parts["turn"]["waiting"]) > 1:
            await move(table)  # one answer is in, and another is not
        return table

    tables = await asyncio.gather(*(table_at(game, goal) for game, goal in STEPS))
    waiting = await site.table(start=False)
    clients = [client for table in (*tables, waiting) for client in table]
    before = [(shown(client), client.parts["ack"]) for client in clients]
    assert [step(table[0]) for table in tables] == [goal for _, goal in STEPS]
    server.stop(signal.SIGKILL)

    server.start()
    await come_back(clients)
    assert [(shown(client), client.parts["ack"]) for client in clients] == before
    await asyncio.gather(*(play_to(table, "over") for table in tables))
    assert "Traceback" not in server.log


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
async def test_downtime_is_not_taken_from_the_story(launch, how):
    server, site = launch()
    table = await site.table("nonsense", hourglass=600)
    await play_to(table, "ready")
    began = time.monotonic()
    await move(table)
    await asyncio.sleep(0.5)
    await asyncio.to_thread(server.stop, how)
    told_for = time.monotonic() - began
    await asyncio.sleep(0.5)

    server.start()
    tv = await site.connect(table[0].code)  # a screen alone does not set the hourglass running
    assert (step(tv), tv.parts["clock"]["running"]) == ("story", False)
    assert 600 - told_for <= tv.parts["clock"]["left"] <= (600 if how is signal.SIGKILL else 599.6)


async def outage(table, site, fail, recover):
    """While a move cannot be saved, nobody may learn of it. Afterwards it counts, once."""
    await play_to(table, "read")
    ann, ben, _ = table
    before = [shown(client) for client in table]
    fail()
    try:
        tap = asyncio.create_task(ann.send("play", **due(table)[1]))
        for client in table:
            await client.until(lambda client=client: replies(client, "saving") == [{"type": "saving", "ok": False}])
        with refused("storage"):
            await ben.query("get_records")
        with refused("storage"):
            await site.connect(ann.code)
        assert await refusal_of(site, "POST", "api/rooms", json={"game": "perfect"}) == (503, "storage")
        assert await metric(site, "failed_saves_total") > 0
        assert [shown(client) for client in table] == before
        assert not tap.done()
    finally:
        recover()
    await tap
    await ben.until(lambda: ben.parts["table"].get("answers"))
    assert (len(ben.parts["table"]["answers"]), replies(ben, "saving")[-1]["ok"]) == (1, True)
    await play_to(table, "over")


def cap_files(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


needs_prlimit = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits a running process")


@needs_prlimit
async def test_a_full_disk(launch):
    server, site = launch()
    table = await site.table(short_game=1)
    await outage(table, site, lambda: cap_files(server, 8192), lambda: cap_files(server, resource.RLIM_INFINITY))
    played = await records(table[0])
    server.stop(signal.SIGKILL)
    server.start()
    await come_back(table)
    assert await records(table[0]) == played
    assert "waits for the database" in server.log
    assert "Traceback" not in server.log


@needs_prlimit
async def test_the_hourglass_stands_still_while_the_disk_is_full(launch):
    server, site = launch()
    _, ben, _ = table = await site.table("nonsense", hourglass=600)
    await play_to(table, "ready")
    began = time.monotonic()
    await move(table)
    cap_files(server, 8192)
    note = asyncio.create_task(ben.play(1, "notes", "kettle"))
    await ben.until(lambda: replies(ben, "saving"))
    stopped = time.monotonic()
    await asyncio.sleep(1)
    resumed = time.monotonic()
    cap_files(server, resource.RLIM_INFINITY)
    await note
    assert 600 - (stopped - began) - (time.monotonic() - resumed) <= ben.parts["clock"]["left"]


async def test_postgresql_stops_and_starts(serve, postgres, monkeypatch):
    site = await serve(database=postgres.new_database())
    monkeypatch.setattr(site.context.services.store, "_lease", 600)  # so that the outage ends within it on any machine
    await outage(await site.table(short_game=1), site, postgres.stop, postgres.start)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rooms SET state = 'not JSON' WHERE code = ?",
        """UPDATE rooms SET state = replace(state, '"format":1', '"format":2') WHERE code = ?""",
        """UPDATE log SET line = replace(line, '"version":', '"version":99') WHERE position = 0 AND code = ?""",
        "UPDATE log SET line = x'ff00' WHERE position = 0 AND code = ?",
        "UPDATE log SET line = replace(line, 'roll', 'vote') WHERE position = 1 AND code = ?",
    ],
)
async def test_an_unreadable_room_stops_no_other_and_is_left_as_it_is(site, caplog, damage):
    broken, sound = await site.table(), await site.table(short_game=1)
    await move(broken)
    await site.stop()
    with closing(sqlite3.connect(site.config.database, isolation_level=None)) as db:
        code = (broken[0].code,)
        db.execute(damage, code)
        rows = "SELECT state, line FROM rooms JOIN log USING (code) WHERE code = ?"
        before = db.execute(rows, code).fetchall()
        await site.start()
        with refused("unreadable"):
            await broken[0].connect()
        assert await goodbye(broken[0]) == ("unreadable", False)
        await come_back(sound)
        await play_to(sound, "over")
        assert db.execute(rows, code).fetchall() == before
    assert f"Room {broken[0].code} cannot be read" in caplog.text


async def test_a_match_in_a_language_without_decks_is_played_out_and_the_next_is_refused(site):
    table = await site.table(short_game=1)
    await site.stop()
    with closing(sqlite3.connect(site.config.database, isolation_level=None)) as db:
        db.execute("""UPDATE rooms SET state = replace(state, '"language":"en"', '"language":"xx"')""")
    await site.start()
    await come_back(table)
    await play_to(table, "over")
    with refused("no_cards_for_game"):
        await table[0].send("start")


async def test_a_room_that_has_left_memory_is_freed_without_a_garbage_collection(serve):
    site = await serve(tempo=300)
    table = await site.table()
    runner = weakref.ref(await site.context.registry.find(table[0].code))
    gc.disable()
    try:
        for client in table:
            await client.close()
        await metric_reaches(site, "rooms", 0)
        assert runner() is None
    finally:
        gc.enable()


async def test_an_idle_room_leaves_memory_and_comes_back(serve):
    site = await serve(tempo=300)
    table = await site.table()
    await move(table)
    await table[0].send("configure", paused=True)
    before = shown(table[0])
    for client in table:
        await client.close()
    await metric_reaches(site, "rooms", 0)
    assert not site.context.sockets.total()
    await table[0].connect()
    assert shown(table[0]) == before
