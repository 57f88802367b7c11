"""Rooms that play by the server's own clocks, at the pace of a real table."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator
from time import perf_counter, process_time

from msgspec import Struct

from bench import machine
from bench.crowds import habits
from bench.crowds.room import NEW_STEP, Room, lobbies
from bench.measuring import LIMIT_MS, p50_ms, p99_ms
from bench.players.device import Device, Message

TURN_SECONDS = 120  # no turn of a default game is longer
STEPS_A_TURN = 4


class Window(Struct, frozen=True):
    latencies: dict[str, list[float]]  # in seconds, by kind
    late: int  # moves that were refused because their step had ended
    fewest_steps: int  # that any room has ended
    seconds: float
    server_cpu: float  # in seconds
    generator_cpu: float

    @property
    def moves(self) -> list[float]:
        return [latency for kind, latencies in self.latencies.items() if kind != NEW_STEP for latency in latencies]

    def misses(self) -> Iterator[str]:
        if p99_ms(self.moves) >= LIMIT_MS:
            yield f"p99 is {p99_ms(self.moves):.0f} ms, not under {LIMIT_MS}"
        if self.late:
            yield f"{self.late} moves came too late for their step"
        if self.fewest_steps < STEPS_A_TURN:
            yield "a room has not played a whole turn"

    def __str__(self) -> str:
        rows = [
            f"  {kind:9} {len(latencies):6} times, p50 {p50_ms(latencies):5.1f} ms, p99 {p99_ms(latencies):5.1f} ms"
            for kind, latencies in [*sorted(self.latencies.items()), ("all moves", self.moves)]
        ]
        moves, server, generator = len(self.moves), self.server_cpu / self.seconds, self.generator_cpu / self.seconds
        rate = f"{moves / self.seconds:.0f} moves/s, {self.server_cpu / moves * 1e6:.0f} µs a move"
        return "\n".join([*rows, f"  {rate}, server {server:.0%} busy, generator {generator:.0%}"])


class Players:
    """Each plans their moves when their phone shows a new step, and makes them whether or not the server keeps up."""

    def __init__(self, room: Room, tempo: float) -> None:
        self._room, self._tempo = room, tempo
        self._steps = dict.fromkeys(room.devices, "")
        self._step_ends = 0.0  # by the TV's clock
        room.on_message = self._hear

    def stop(self) -> None:
        self._room.on_message = None

    def _hear(self, device: Device, message: Message) -> None:
        room, now = self._room, perf_counter()
        before, self._steps[device] = self._steps[device], device.turn.step
        if device is room.tv:
            if before not in ("", device.turn.step):
                room.expect_end_of(before, min(now, self._step_ends))
            if message.clock:
                self._step_ends = now + message.clock.left / self._tempo
        elif before != device.turn.step:
            seat, loop = room.phones.index(device), asyncio.get_running_loop()
            for move in self._plan(device):
                wait = move.at / self._tempo
                loop.call_later(wait, self._play, seat, device.turn.step, move, now + wait)

    def _plan(self, phone: Device) -> Iterable[habits.Planned]:
        asks, chance = {ask.name: ask for ask in phone.asks}, self._room.chance
        if "bluff" in asks:
            return habits.writing(self._room.a_bluff(), chance)
        return habits.voting(asks["vote"], chance) if "vote" in asks else ()

    def _play(self, seat: int, step: str, move: habits.Planned, due: float) -> None:
        if self._room.on_message:
            self._room.play(seat, step, move.ask, move.values, min(due, perf_counter()))  # a timer may ring early


async def measure(port: int, pid: int, count: int, seats: int, seed: int, tempo: float = 1) -> Window:
    """The rooms start one after another over the length of a turn, and the window is the next such length.

    `tempo` is that of the server's clocks, which only a test winds up.
    """
    turn = TURN_SECONDS / tempo
    async with lobbies(port, [seats] * count, seed) as rooms:
        tables = [Players(room, tempo) for room in rooms]
        for room in rooms:
            for device in room.devices:
                device.ping_when_idle()
        with machine.no_collections():
            for room in rooms:
                room.move_on()
                await asyncio.sleep(turn / count)
            began, server, generator = perf_counter(), machine.cpu_seconds(pid), process_time()
            await asyncio.sleep(turn)
            ended, server, generator = perf_counter(), machine.cpu_seconds(pid) - server, process_time() - generator
            for players in tables:
                players.stop()
            for room in rooms:
                await room.settled()

    told = [[news for news in room.told if news.due >= began] for room in rooms]
    latencies = defaultdict(list)
    for news in (news for of_a_room in told for news in of_a_room):
        latencies[news.kind].append(news.latency)
    fewest_steps = min(sum(news.kind == NEW_STEP for news in of_a_room) for of_a_room in told)
    return Window(latencies, sum(room.late for room in rooms), fewest_steps, ended - began, server, generator)
