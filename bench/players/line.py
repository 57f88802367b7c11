"""A socket or a polled line that mends itself, with the timings of the browser's (web/shell/link/line.js)."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import Random
from time import monotonic

import msgspec

from bench.client import Json
from bench.players.household import IDLE_SECONDS, Household
from bench.players.polled_wire import PolledWire
from bench.players.wire import Wire

CONNECT_SECONDS = 3
ANSWER_SECONDS = 1  # without an answer to a command, before a ping
PONG_SECONDS = 3


class Line:
    def __init__(
        self, home: Household, chance: Random, greet: Callable[[], None], hear: Callable[[Json], None], *, polls: bool
    ) -> None:
        self.polls = polls
        self._home, self._chance = home, chance
        self._greet, self._hear = greet, hear
        self._wire: Wire | PolledWire | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._ping_due = 0.0
        self._failures = 0

    @property
    def is_open(self) -> bool:
        return self._wire is not None

    def send(self, message: Json) -> None:
        if self._wire:
            self._wire.send(msgspec.json.encode(message))
            if monotonic() + ANSWER_SECONDS < self._ping_due:
                self._ping_after(ANSWER_SECONDS)

    def cut(self) -> None:
        if self._wire:
            self._wire.cut()
        if self._timer:
            self._timer.cancel()
        self._wire = None

    async def hold(self) -> None:
        """Stay connected until cancelled."""
        while True:
            try:
                with suppress(OSError):
                    await self._converse()
            finally:
                self.cut()
            self._failures += 1
            await asyncio.sleep(min(1, 0.125 * 2**self._failures) * self._chance.uniform(0.5, 1))

    async def _converse(self) -> None:
        inbox = asyncio.Queue[bytes | None]()
        wire = (PolledWire if self.polls else Wire)(inbox.put_nowait, lambda: inbox.put_nowait(None))
        async with asyncio.timeout(CONNECT_SECONDS):
            self._wire = await wire.open(self._home.port, self._home.code, self._home.address)
        self._ping_after(IDLE_SECONDS)
        self._greet()
        while (text := await inbox.get()) and self.is_open:
            message = msgspec.json.decode(text)
            if message["type"] == "welcome":
                self._failures = 0
            self._ping_after(IDLE_SECONDS)
            self._hear(message)

    def _ping_after(self, seconds: float) -> None:
        self._ping_due = monotonic() + seconds
        self._after(seconds, self._ping)

    def _ping(self) -> None:
        self.send({"type": "ping"})
        self._after(PONG_SECONDS, self.cut)

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, action)
