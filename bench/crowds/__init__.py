"""Forgery in large rooms: whether one core holds them, and how the cost of a move grows with the seats."""

from collections.abc import Callable

from bench.crowds import growth, pace
from bench.players.crowd import server_apart

ROOMS = 50
SEATS = 40


async def judge(rooms: int, new_database: Callable[[], str | None], seed: int) -> list[str]:
    """Print the figures, and return the targets that they miss. Each part has a new server."""
    with server_apart(new_database()) as server:
        print(f"{rooms} rooms of {SEATS} play Forgery on process {server.process.pid}, for two turns", flush=True)
        print(window := await pace.measure(server.port, server.process.pid, rooms, SEATS, seed), flush=True)
    with server_apart(new_database()) as server:
        print(f"The CPU a move by the number of seats, on process {server.process.pid}", flush=True)
        print(costs := await growth.measure(server.port, server.process.pid, seed))
    if not (missed := [*window.misses(), *costs.misses()]):
        print(f"{rooms} rooms of {SEATS} are held, and no kind of move grows faster than the seats")
    return missed
