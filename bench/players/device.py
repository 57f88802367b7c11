"""One socket of a load, which decodes no more than is needed for the next move."""

import asyncio
from collections.abc import Callable
from random import Random
from time import perf_counter

import msgspec
from msgspec import Raw, Struct

from bench.players.household import IDLE_SECONDS, Household
from bench.players.wire import Wire


class Turn(Struct, gc=False):
    step: str
    waiting: tuple[int, ...]


class Clock(Struct, gc=False):
    left: float


class Error(Struct, gc=False):
    code: str
    message: str


class Message(Struct, gc=False):
    turn: Turn | None = None
    clock: Clock | None = None
    you: Raw = Raw()  # left unread until this device moves
    ack: int = 0
    n: int | None = None  # of a command that is refused
    error: Error | None = None


class Option(Struct, gc=False):
    value: int | str


class Ask(Struct, gc=False):
    name: str
    options: list[Option]
    least: int

    def pick(self, chance: Random, count: int) -> list[int | str]:
        return [option.value for option in chance.sample(self.options, count)]


class Asks(Struct, gc=False):
    asks: list[Ask]


class You(Struct, gc=False):
    seats: list[Asks]


_read_message = msgspec.json.Decoder(Message).decode
_read_you = msgspec.json.Decoder(You).decode
_encode = msgspec.json.Encoder().encode


class Device:
    def __init__(self, on_message: Callable[[Message], None], on_close: Callable[[], None]) -> None:
        self.wire = Wire(self._hear, on_close)
        self.turn = Turn("", ())  # the latest
        self.answered = 0  # the number of the last command that was acknowledged or refused
        self._on_message = on_message
        self._you = Raw()
        self._counter = 0
        self._heard = perf_counter()

    @property
    def asks(self) -> list[Ask]:
        return [ask for seat in _read_you(self._you).seats for ask in seat.asks]

    async def connect(self, home: Household, hello: dict[str, object]) -> None:
        await self.wire.open(home.port, home.code, home.address)
        self.wire.send(_encode(hello))

    def command(self, kind: str, **fields: object) -> int:
        """Send it, and return its number."""
        self._counter += 1
        self.wire.send(_encode({"type": kind, "n": self._counter, **fields}))
        return self._counter

    def ping_when_idle(self) -> None:
        if self.wire.is_open:
            silence = perf_counter() - self._heard
            if silence > IDLE_SECONDS - 0.01:
                self.wire.send(b'{"type":"ping"}')
                silence = 0
            asyncio.get_running_loop().call_later(IDLE_SECONDS - silence, self.ping_when_idle)

    def _hear(self, text: bytes) -> None:
        self._heard = perf_counter()
        message = _read_message(text)
        self.turn, self._you = message.turn or self.turn, message.you or self._you
        self.answered = max(self.answered, message.ack, message.n or 0)
        self._on_message(message)
