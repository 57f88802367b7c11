"""The phones and the TV of one room of Forgery, with any number of moves under way.

A move is complete when everybody who must hear of it has. For a secret one that is the mover, by its `ack`. For one
that changes the `turn` part it is every device.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from time import perf_counter

from msgspec import Struct

from bench.failure import PATIENCE, Failed, patiently
from bench.players.crowd import OPENED_AT_ONCE
from bench.players.device import Device, Message
from bench.players.household import Household
from straightface.decks.library import builtin_terms
from straightface.games.forgery.state import LONGEST_BLUFF

HOST = 0  # a seat
NEW_STEP = "new step"  # a kind of news, beside the names of the asks
NEEDED = ("bluff", "borrow", "vote")  # each takes its seat off the list of those who are waited for


class News(Struct, eq=False):
    kind: str
    due: float
    has_heard: Callable[[Device], bool]
    uninformed: int
    latency: float = 0


class Room:
    def __init__(self, home: Household, chance: Random) -> None:
        self.home, self.chance = home, chance
        self.phones: list[Device] = []  # by seat
        self.tv = self._new_device()
        self.told: list[News] = []
        self.late = 0  # moves that came after their step had ended
        self.on_message: Callable[[Device, Message], None] | None = None
        self._untold: dict[Device, list[News]] = {}
        self._under_way = 0
        self._settled = asyncio.Event()
        self._failure: str | None = None

    @property
    def devices(self) -> Iterable[Device]:
        return self._untold.keys()

    async def sit_down(self) -> None:
        await self.home.open_room("forgery", PATIENCE)
        await self._connect(self.tv, {"type": "hello", "protocol": 1, "screen": True})
        for seat in range(len(self.home.groups)):
            self.phones.append(phone := self._new_device())
            await self._connect(phone, self.home.hello(seat))
            self.command(seat, "join", name=f"Player {seat + 1}")
            await self.settled()

    def leave(self) -> None:
        for device in self.devices:
            device.wire.cut()

    def a_bluff(self) -> str:
        return self.chance.choice(builtin_terms("en")).explanation[:LONGEST_BLUFF]

    def command(self, seat: int, kind: str, **fields: object) -> None:
        self._expect_answer(kind, perf_counter(), seat, self.phones[seat].command(kind, **fields))

    def play(self, seat: int, step: str, ask: str, values: Sequence[int | str], due: float) -> None:
        n = self.phones[seat].command("play", step=step, actor=seat, ask=ask, values=values)
        if ask in NEEDED:
            self._expect(ask, due, self.devices, lambda d: d.turn.step != step or seat not in d.turn.waiting)
        else:
            self._expect_answer(ask, due, seat, n)

    def move_on(self) -> None:
        """The host ends the step or, in the lobby, starts the game."""
        step = self.tv.turn.step
        self.expect_end_of(step, perf_counter())
        if step:
            self.command(HOST, "move_on", step=step)
        else:
            self.command(HOST, "start")

    def expect_end_of(self, step: str, due: float) -> None:
        self._expect(NEW_STEP, due, self.devices, lambda device: device.turn.step != step)

    async def settled(self) -> None:
        """Wait until no move is under way."""
        if self._under_way and not self._failure:
            self._settled.clear()
            async with patiently(f"the moves in room {self.home.code}"):
                await self._settled.wait()
        if self._failure:
            raise Failed(f"in room {self.home.code}, {self._failure}")

    def _new_device(self) -> Device:
        device: Device = Device(lambda message: self._hear(device, message), partial(self._fail, "a socket was closed"))
        return device

    async def _connect(self, device: Device, hello: dict[str, object]) -> None:
        async with patiently(f"a socket in room {self.home.code}"):
            await device.connect(self.home, hello)
        self._untold[device] = []

    def _expect_answer(self, kind: str, due: float, seat: int, n: int) -> None:
        self._expect(kind, due, [self.phones[seat]], lambda device: device.answered >= n)

    def _expect(self, kind: str, due: float, hearers: Iterable[Device], has_heard: Callable[[Device], bool]) -> None:
        uninformed = [device for device in hearers if not has_heard(device)]
        news = News(kind, due, has_heard, len(uninformed))
        self._under_way += 1
        for device in uninformed:
            self._untold[device].append(news)
        if not uninformed:
            self._complete(news)

    def _hear(self, device: Device, message: Message) -> None:
        if message.error and message.error.code == "too_late":
            self.late += 1
        elif message.error:
            self._fail(str(message.error))
        for news in [news for news in self._untold.get(device, ()) if news.has_heard(device)]:
            self._untold[device].remove(news)
            news.uninformed -= 1
            if not news.uninformed:
                self._complete(news)
        if self.on_message:
            self.on_message(device, message)

    def _complete(self, news: News) -> None:
        news.latency = perf_counter() - news.due
        self.told.append(news)
        self._under_way -= 1
        if not self._under_way:
            self._settled.set()

    def _fail(self, reason: str) -> None:
        self._failure = self._failure or reason
        self._settled.set()


@asynccontextmanager
async def lobbies(port: int, sizes: Sequence[int], seed: int) -> AsyncIterator[list[Room]]:
    """A room for each of these numbers of players, with everybody seated."""
    chance, door = Random(seed), asyncio.Semaphore(OPENED_AT_ONCE)
    rooms = [Room(Household(port, at, chance, seats), Random(chance.random())) for at, seats in enumerate(sizes)]

    async def usher(room: Room) -> None:
        async with door:
            await room.sit_down()

    try:
        async with asyncio.TaskGroup() as ushers:
            for room in rooms:
                ushers.create_task(usher(room))
        yield rooms
    finally:
        for room in rooms:
            room.leave()
