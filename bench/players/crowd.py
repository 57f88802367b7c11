"""The load generator for Straightface: many tables, and moves at the times of a schedule."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from random import Random
from time import perf_counter, process_time

from bench import machine
from bench.failure import patiently
from bench.measuring import Played, Schedule
from bench.players.household import BEHIND_A_PROXY, Household
from bench.players.table import Table
from bench.processes import Server

OPENED_AT_ONCE = 20


class Crowd:
    def __init__(self, server: Server, chance: Random, *, pings: bool) -> None:
        self.server_pid = server.process.pid
        self.tables: list[Table] = []
        self._port = server.port
        self._chance = chance
        self._pings = pings

    async def open(self, head_starts: Sequence[int]) -> None:
        remaining = iter(head_starts)

        async def usher() -> None:
            for moves in remaining:
                table = Table(Household(self._port, len(self.tables), self._chance), Random(self._chance.random()))
                self.tables.append(table)
                await table.sit_down(pings=self._pings)
                await table.hurry(1 + moves)

        async with asyncio.TaskGroup() as ushers:
            for _ in range(OPENED_AT_ONCE):
                ushers.create_task(usher())

    async def play(self, schedule: Schedule) -> Played:
        for table in self.tables:
            table.latencies.clear()
        with machine.no_collections():
            traffic, cpu, began = self._traffic(), process_time(), perf_counter()
            for at, room in schedule:
                while (early := began + at - perf_counter()) > 0:  # noqa: ASYNC110 - a timer may ring early
                    await asyncio.sleep(max(early, 0.001))
                self.tables[room].request(began + at)
            async with patiently("the last moves"):
                for table in self.tables:
                    await table.settled()
            seconds, cpu = perf_counter() - began, process_time() - cpu
        latencies = [latency for table in self.tables for latency in table.latencies]
        return Played(latencies, seconds, self._traffic() - traffic, cpu)

    def leave(self) -> None:
        for table in self.tables:
            table.leave()

    def _traffic(self) -> int:
        return sum(seat.wire.traffic for table in self.tables for seat in table.seats)


@contextmanager
def server_apart(database: str | Path | None = None) -> Iterator[Server]:
    """A new server on one core, while this process goes on on another. Without a database, it gets a SQLite file."""
    machine.allow_many_sockets()
    with (
        machine.folder_on_disk() as folder,
        machine.apart(Server(database or folder / "db", *BEHIND_A_PROXY)) as server,
    ):
        yield server


@asynccontextmanager
async def straightface(database: str | Path | None, seed: int, *, pings: bool = True) -> AsyncIterator[Crowd]:
    with server_apart(database) as server:
        crowd = Crowd(server, Random(seed), pings=pings)
        try:
            yield crowd
        finally:
            crowd.leave()
