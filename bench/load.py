"""What one core holds: a ladder of loads or one point, and rooms of 40."""

import argparse
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

import uvloop

from bench import chart, crowds
from bench.failure import Failed
from bench.measuring import LIMIT_MS, Hall, Window
from bench.players.crowd import straightface
from bench.processes import Postgres

LADDER = {200: [400, 1000], 2000: list(range(500, 10_001, 250))}  # moves a second, by the number of rooms


def holds(window: Window) -> bool:
    return window.kept_up and window.p99_ms <= LIMIT_MS


async def climb(
    rooms: int, rates: Iterable[float], seconds: float, *, database: str | None, pings: bool, seed: int
) -> list[Window]:
    """On one server, up to and with the first rate that it cannot keep up with. One slow flush may spoil a p99."""
    windows = []
    async with straightface(database, seed, pings=pings) as crowd:
        hall = await Hall(crowd, rooms, seed).fill()
        print(f"{rooms} rooms of six are playing on process {crowd.server_pid}", flush=True)
        for rate in rates:
            windows.append(window := await hall.load(rate, seconds))
            print(f"  {window}, {hall.kib_per_room:.0f} KiB a room", flush=True)
            if not window.kept_up:
                break
    return windows


def summary(rooms: int, windows: Sequence[Window]) -> str:
    held = [window.offered for window in windows if holds(window)]
    verdict = f"{max(held):.0f} moves a second" if held else "none of these rates"
    return f"{rooms} rooms hold {verdict} with p99 within {LIMIT_MS} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crowds", action="store_true", help="only Forgery in rooms of 40, at a real table's pace")
    parser.add_argument("--rooms", type=int, help="only so many rooms")
    parser.add_argument("--rate", type=float, nargs="+", help="only so many moves a second")
    parser.add_argument("--seconds", type=float, default=20, help="of each measured window")
    parser.add_argument("--pings", action="store_true", help="ping after 4 s of silence, as browsers do")
    parser.add_argument("--database", choices=("sqlite", "postgresql"), default="sqlite", help="a new one is set up")
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="draw latency against load")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    if flags.crowds and (flags.rate or flags.chart):
        parser.error("--crowds sets its own rate, and draws no chart")

    sizes = [] if flags.crowds else [flags.rooms] if flags.rooms else list(LADDER)
    series, missed = {}, []
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if flags.database == "postgresql" else None
        for rooms in sizes:
            rates = flags.rate or LADDER.get(rooms, LADDER[2000])
            database = postgres.new_database() if postgres else None
            series[rooms] = uvloop.run(
                climb(rooms, rates, flags.seconds, database=database, pings=flags.pings, seed=flags.seed)
            )
        if flags.crowds or not (flags.rooms or flags.rate):
            new_database = postgres.new_database if postgres else lambda: None
            missed = uvloop.run(crowds.judge(flags.rooms or crowds.ROOMS, new_database, flags.seed))
    for rooms, windows in series.items():
        print(summary(rooms, windows))
    if flags.chart:
        flags.chart.write_text(chart.latency_against_load(series, LIMIT_MS), encoding="utf-8")
    # A ladder is meant to end in overload, but a rate that was asked for must be reached.
    for windows in series.values():
        for window in windows if flags.rate else windows[:1]:
            window.require_rate()
    if missed:
        raise Failed(f"missed: {'; '.join(missed)}")
