import os
import sys

import pytest

from bench import crowds, load
from bench.crowds import growth, pace
from bench.crowds.growth import Costs
from bench.crowds.pace import Window
from bench.crowds.room import NEW_STEP, lobbies
from bench.failure import Failed, until


def window(latencies=(0.01,) * 100, late=0, fewest_steps=4):
    return Window({"draft": list(latencies)}, late, fewest_steps, seconds=120, server_cpu=1, generator_cpu=1)


def costs(us_with):
    made = Costs()
    for seats in growth.SIZES:
        made.add("vote", seats, us_with(seats) / 1e6, moves=1)
    return made


async def test_rooms_play_by_the_servers_clock(serve):
    site = await serve(tempo=60)
    played = await pace.measure(site.config.port, os.getpid(), count=2, seats=10, seed=1, tempo=60)
    assert {"draft", "bluff", "vote", NEW_STEP} <= played.latencies.keys()
    assert "all moves" in str(played)


async def test_each_kind_of_move_is_costed_at_each_size(site, monkeypatch):
    for name, value in {"SIZES": (5, 10), "PLAYERS": 10, "TURNS": 1}.items():
        monkeypatch.setattr(growth, name, value)
    found = await growth.measure(site.config.port, os.getpid(), seed=1)
    kinds = ("draft", "bluff", "vote", "like", NEW_STEP)
    assert {kind: list(sizes) for kind, sizes in found.us_a_move.items()} == {kind: [5, 10] for kind in kinds}


async def test_a_bluff_is_complete_when_every_device_has_heard_of_it(site):
    async with lobbies(site.config.port, [3], seed=1) as (room,):
        room.move_on()
        await room.settled()
        room.tv.wire._transport.pause_reading()
        room.play(1, room.tv.turn.step, "bluff", ["a tiny hat"], due=0)
        room.play(2, room.tv.turn.step, "draft", ["a tin"], due=0)
        await until(lambda: room.told[-1].kind == "draft" and all(p.turn.waiting == (0, 2) for p in room.phones), "")
        assert "bluff" not in [news.kind for news in room.told]
        room.tv.wire._transport.resume_reading()
        await room.settled()
        assert room.told[-1].kind == "bluff"


@pytest.mark.parametrize(
    ("played", "miss"),
    [
        (window([0.01] * 98 + [0.1] * 2), "p99 is 100 ms, not under 100"),
        (window(late=2), "2 moves came too late for their step"),
        (window(fewest_steps=3), "a room has not played a whole turn"),
    ],
)
def test_a_window_names_the_target_that_it_misses(played, miss):
    assert not list(window().misses())
    assert list(played.misses()) == [miss]


def test_a_square_is_found_behind_a_large_fixed_cost():
    assert not list(costs(lambda seats: 100 + 500 * seats).misses())
    assert list(costs(lambda seats: 500 + seats**2).misses()) == [
        "a vote costs 900 µs with 20 seats and 2100 µs with 40"
    ]


def test_a_missed_target_fails_the_run(monkeypatch):
    async def judge(rooms, new_database, seed):
        return [f"{rooms} rooms are too many"]

    monkeypatch.setattr(crowds, "judge", judge)
    monkeypatch.setattr(sys, "argv", ["load", "--crowds"])
    with pytest.raises(Failed, match="50 rooms are too many"):
        load.main()
