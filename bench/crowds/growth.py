"""The server's CPU for each kind of move, as a room's seats double.

One move is under way at a time, so none shares a commit with another. The sizes take turns, so that a slow minute of
the machine's falls on them all.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from time import perf_counter

from bench import machine
from bench.crowds.room import HOST, NEW_STEP, Room, lobbies

SIZES = (5, 10, 20, 40)
PLAYERS = 200  # in the rooms of each size together
TURNS = 5
SETTINGS = {"turns": 20, "writing_time": 600, "voting_time": 600}  # the host ends every step, before any clock can


class Costs:
    def __init__(self) -> None:
        self._seconds: dict[str, dict[int, float]] = {}  # by kind of move, and by seats
        self._moves = Counter[tuple[str, int]]()

    def add(self, kind: str, seats: int, seconds: float, moves: int) -> None:
        by_seats = self._seconds.setdefault(kind, {})
        by_seats[seats] = by_seats.get(seats, 0) + seconds
        self._moves[kind, seats] += moves

    @property
    def us_a_move(self) -> dict[str, dict[int, float]]:
        return {
            kind: {seats: seconds / self._moves[kind, seats] * 1e6 for seats, seconds in by_seats.items()}
            for kind, by_seats in self._seconds.items()
        }

    def misses(self) -> Iterator[str]:
        """Each size is held against the one before, or a large fixed cost would hide a square."""
        for kind, costs in self.us_a_move.items():
            for few, many in pairwise(costs):
                if costs[many] / many > costs[few] / few:
                    yield f"a {kind} costs {costs[few]:.0f} µs with {few} seats and {costs[many]:.0f} µs with {many}"

    def __str__(self) -> str:
        return "\n".join(
            f"  {kind:9} " + ", ".join(f"{cost:5.0f} µs with {seats}" for seats, cost in costs.items())
            for kind, costs in self.us_a_move.items()
        )


async def measure(port: int, pid: int, seed: int) -> Costs:
    async with lobbies(port, [seats for seats in SIZES for _ in range(PLAYERS // seats)], seed) as rooms:
        for room in rooms:
            room.command(HOST, "configure", settings=SETTINGS)
            room.move_on()
            await room.settled()
        await _turn(rooms[-1:], pid, Costs())  # to load all code
        costs = Costs()
        for _ in range(TURNS):
            for seats in SIZES:
                await _turn([room for room in rooms if len(room.phones) == seats], pid, costs)
    return costs


async def _turn(rooms: Sequence[Room], pid: int, costs: Costs) -> None:
    """The host makes no move, so that no step runs out while the other rooms are still in it."""
    seats = len(rooms[0].phones)

    @contextmanager
    def metered(kind: str, a_room: int) -> Iterator[None]:
        before = machine.cpu_seconds(pid)
        yield
        costs.add(kind, seats, machine.cpu_seconds(pid) - before, a_room * len(rooms))

    for asks, steps in ((("draft", "bluff"), 1), (("vote", "like"), 3)):
        for ask in asks:
            with metered(ask, seats - 1):
                for room in rooms:
                    await _all_answer(room, ask)
        with metered(NEW_STEP, steps):
            for room in rooms:
                for _ in range(steps):
                    room.move_on()
                    await room.settled()


async def _all_answer(room: Room, name: str) -> None:
    for seat, phone in enumerate(room.phones):
        if seat != HOST:
            ask = next(ask for ask in phone.asks if ask.name == name)
            values = ask.pick(room.chance, 1) if ask.options else [room.a_bluff()]
            room.play(seat, phone.turn.step, name, values, perf_counter())
            await room.settled()
