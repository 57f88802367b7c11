"""Six sockets that play Perfect on request.

A table has one move under way at a time. Every move changes the `turn` part for all six, so it is complete when
each socket has had an update with that part.
"""

import asyncio
from collections import deque
from random import Random
from time import perf_counter

from bench.failure import PATIENCE, Failed, patiently
from bench.players.device import Device, Message, Turn
from bench.players.household import NAMES, Household


class Table:
    def __init__(self, home: Household, chance: Random) -> None:
        self.home = home
        self.seats: list[Device] = []
        self.latencies: list[float] = []  # of the moves completed, in seconds from when each was due
        self._chance = chance
        self._turn: Turn | None = None
        self._due: deque[float] = deque()
        self._uninformed = 0
        self._joined = asyncio.Event()
        self._settled = asyncio.Event()
        self._failure: str | None = None

    @property
    def between_games(self) -> bool:
        return self._turn is None or not self._turn.waiting

    async def sit_down(self, *, pings: bool) -> None:
        home = self.home
        await home.open_room("perfect", PATIENCE)
        for number, name in enumerate(NAMES):
            seat = Device(self._hear, lambda: self._fail("a socket was closed"))
            await seat.connect(home, home.hello(number))
            self.seats.append(seat)
            self._check()
            self._joined.clear()
            seat.command("join", name=name)
            async with patiently(f"a seat in room {home.code}"):
                await self._joined.wait()
            self._check()
            if pings:
                seat.ping_when_idle()

    def leave(self) -> None:
        for seat in self.seats:
            seat.wire.cut()

    def request(self, due: float) -> None:
        """Make a move as soon as those before it are complete. Between games, the move is to start one."""
        self._check()
        self._due.append(due)
        if len(self._due) == 1:
            self._settled.clear()
            self._move()

    async def settled(self) -> None:
        if self._due and not self._failure:
            await self._settled.wait()
        self._check()

    async def hurry(self, moves: int) -> None:
        """Make so many moves without a pause."""
        for _ in range(moves):
            self.request(perf_counter())
        async with patiently(f"{moves} moves in room {self.home.code}"):
            await self.settled()

    def _move(self) -> None:
        self._uninformed = len(self.seats)
        if self._turn and self._turn.waiting:
            number = self._chance.choice(self._turn.waiting)
            (ask,) = self.seats[number].asks
            values = ask.pick(self._chance, ask.least)
            self.seats[number].command("play", step=self._turn.step, actor=number, ask=ask.name, values=values)
        else:
            self.seats[0].command("start")

    def _hear(self, message: Message) -> None:
        if message.error:
            self._fail(str(message.error))
        if message.ack:
            self._joined.set()
        if message.turn:
            self._inform(message.turn)

    def _inform(self, turn: Turn) -> None:
        if turn == self._turn:
            return  # it has only become overdue
        self._uninformed -= 1
        if self._uninformed < 0:
            self._fail("the game went on without a move")
        elif self._uninformed == 0:
            self._turn = turn
            self.latencies.append(perf_counter() - self._due.popleft())
            if self._due:
                self._move()
            else:
                self._settled.set()

    def _fail(self, reason: str) -> None:
        self._failure = self._failure or reason
        self._settled.set()
        self._joined.set()

    def _check(self) -> None:
        if self._failure:
            raise Failed(f"in room {self.home.code}, {self._failure}")
