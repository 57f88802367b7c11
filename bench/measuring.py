"""One way to load and measure a server, whichever it is."""

import math
from collections.abc import Sequence
from random import Random
from typing import Protocol

from msgspec import Struct

from bench import machine
from bench.failure import Failed

MOVES_A_TURN = 25  # with six players: a roll, 5 bluffs, 6 readings, 5 votes, 7 reveals, and on to the next
MOVES_A_GAME = 18 * MOVES_A_TURN
REHEARSAL = [8 * MOVES_A_TURN] * 20  # moves in rooms that are not measured, to load all code and warm any compiler
LIMIT_MS = 100  # at p99
ENOUGH = 0.98  # of the offered rate

Schedule = Sequence[tuple[float, int]]  # for each move, its second and its room


class Played(Struct):
    latencies: list[float]  # in seconds, from when a move was due to the last player's update
    seconds: float  # until the last move was complete
    traffic: int  # bytes of TCP payload, in both directions
    cpu: float  # seconds of the generator's own


class Players(Protocol):
    server_pid: int

    async def open(self, head_starts: Sequence[int]) -> None:
        """Add rooms of six, start a game in each, and make so many moves in it. Rooms are numbered from 0."""

    async def play(self, schedule: Schedule) -> Played:
        """Make each move when it is due or, if its room is behind, as soon as that has caught up."""


class Window(Struct, frozen=True):
    offered: float  # moves a second
    achieved: float
    cpu_us_per_move: float
    bytes_per_move: float
    p50_ms: float
    p99_ms: float
    server_busy: float  # as a share of one core
    generator_busy: float

    @property
    def kept_up(self) -> bool:
        return self.achieved >= ENOUGH * self.offered

    def require_rate(self) -> None:
        if not self.kept_up:
            raise Failed(f"only {self.achieved:.0f} of {self.offered:.0f} moves a second were made")

    def __str__(self) -> str:
        return (
            f"{self.achieved:5.0f} of {self.offered:.0f} moves/s, {self.cpu_us_per_move:.0f} µs and "
            f"{self.bytes_per_move:.0f} bytes a move, p50 {self.p50_ms:.1f} ms, p99 {self.p99_ms:.1f} ms, "
            f"server {self.server_busy:.0%} busy, generator {self.generator_busy:.0%}"
        )


class Hall:
    """Rooms of six under load."""

    def __init__(self, players: Players, rooms: int, seed: int) -> None:
        self._players = players
        self._rooms = range(len(REHEARSAL), len(REHEARSAL) + rooms)
        self._chance = Random(seed)
        self._empty_kib = 0.0

    async def fill(self) -> "Hall":
        """The rehearsal's rooms stay open, so that the others cannot move into their memory."""
        await self._players.open(REHEARSAL)
        self._empty_kib = machine.resident_kib(self._players.server_pid)
        await self._players.open([room % MOVES_A_TURN for room in self._rooms])
        return self

    @property
    def kib_per_room(self) -> float:
        return (machine.resident_kib(self._players.server_pid) - self._empty_kib) / len(self._rooms)

    async def load(self, rate: float, seconds: float) -> Window:
        """Warm up at this rate for a quarter of the time, then measure."""
        await self._players.play(self._schedule(rate, seconds / 4))
        return await measure(self._players, self._schedule(rate, seconds), rate)

    def _schedule(self, rate: float, seconds: float) -> Schedule:
        return poisson(self._chance.choices(self._rooms, k=round(rate * seconds)), rate, self._chance)


def poisson(rooms: Sequence[int], rate: float, chance: Random) -> Schedule:
    """A move for each of these. Given their number, the arrivals of a Poisson process are uniform."""
    times = sorted(chance.uniform(0, len(rooms) / rate) for _ in rooms)
    return list(zip(times, rooms, strict=True))


def p50_ms(latencies: Sequence[float]) -> float:
    return sorted(latencies)[len(latencies) // 2] * 1e3


def p99_ms(latencies: Sequence[float]) -> float:
    return sorted(latencies)[math.ceil(len(latencies) * 0.99) - 1] * 1e3


async def measure(players: Players, schedule: Schedule, rate: float) -> Window:
    before = machine.cpu_seconds(players.server_pid)
    played = await players.play(schedule)
    cpu = machine.cpu_seconds(players.server_pid) - before
    moves, latencies = len(played.latencies), played.latencies
    if moves != len(schedule):
        raise Failed(f"{moves} of {len(schedule)} moves were completed")
    return Window(
        offered=rate,
        achieved=min(rate, moves / played.seconds),
        cpu_us_per_move=cpu / moves * 1e6,
        bytes_per_move=played.traffic / moves,
        p50_ms=p50_ms(latencies),
        p99_ms=p99_ms(latencies),
        server_busy=cpu / played.seconds,
        generator_busy=played.cpu / played.seconds,
    )
