"""The server's memory while rooms of every game come and go."""

import argparse
import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from statistics import median

import uvloop

from bench import machine
from bench.players.crowd import server_apart
from bench.players.party import Party

THINK_SECONDS = 0.3  # at most, before each move
WALK_OUTS = 0.25  # the share of parties that leave within seconds, wherever they are
READINGS = 20


async def visit(party: Party, stay: float | None, tally: Counter[str]) -> None:
    tally["came"] += 1
    with suppress(TimeoutError):
        await asyncio.wait_for(party.play(THINK_SECONDS), stay)
    tally["left"] += 1


async def arrivals(port: int, rate: float, seed: int, tally: Counter[str]) -> None:
    chance = Random(seed)
    async with asyncio.TaskGroup() as visits:
        for number in count():
            stay = chance.uniform(0, 10) if chance.random() < WALK_OUTS else None
            visits.create_task(visit(Party(port, number, seed, tally), stay, tally))
            await asyncio.sleep(chance.expovariate(rate))


async def soak(seconds: float, rate: float, seed: int) -> list[float]:
    """The resident memory at even intervals, in MiB."""
    readings, tally = [], Counter[str]()
    with server_apart() as server:
        async with asyncio.TaskGroup() as tasks:
            arriving = tasks.create_task(arrivals(server.port, rate, seed, tally))
            for reading in range(1, READINGS + 1):
                await asyncio.sleep(seconds / READINGS)
                readings.append(mib := machine.resident_kib(server.process.pid) / 1024)
                rooms = f"{tally['came'] - tally['left']} rooms in use, {tally['left']} gone, {tally['moves']} moves"
                print(f"{reading * seconds / READINGS:5.0f} s {mib:7.1f} MiB   {rooms}", flush=True)
            arriving.cancel()
    return readings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--rate", type=float, default=2, help="new rooms a second")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()

    readings, quarter = uvloop.run(soak(flags.seconds, flags.rate, flags.seed)), READINGS // 4
    early, late = median(readings[quarter : 2 * quarter]), median(readings[-quarter:])
    print(f"{early:.1f} MiB in the second quarter and {late:.1f} MiB in the last: {late / early - 1:+.1%}")
