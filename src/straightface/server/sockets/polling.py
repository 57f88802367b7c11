"""A device's line made of plain HTTP requests, for where no WebSocket opens.

The messages are a socket's, and so are the conversation and the outbox. Only their carriage differs:

1. The device *opens* a line with its hello, and is answered with the line's secret id and the first messages.
2. It *sends* each later message in a request of its own, one at a time.
3. It always has one request waiting to *receive*. That is answered as soon as there is something to say, and at the
   latest by the heartbeat's ping, with nothing. A device that does not ask again is gone.

A line is as brittle as a socket, on purpose: nothing is ever carried twice. When a request fails, the device opens a
new line, and the commands' numbers see to it that no tap is lost or doubled. But browsers and proxies may repeat a
request on their own, and hide that an answer was lost. So each kind is numbered, and one out of turn breaks the line.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from msgspec import Raw, Struct

from straightface.server import tokens
from straightface.server.sockets.conversation import Conversation
from straightface.server.sockets.heartbeat import Heartbeat
from straightface.server.sockets.outbox import PING, Outbox


class Batch(Struct, frozen=True):
    line: str | None  # None once it is closed
    messages: list[Raw]


CLOSED = Batch(None, [])


class OutOfTurn(Exception):
    pass


class Turns:
    """The requests of one kind. They count from 1, and each begins after the last has ended."""

    def __init__(self) -> None:
        self._next: int | None = 1

    @contextmanager
    def taking(self, number: int) -> Iterator[None]:
        if number != self._next:
            raise OutOfTurn
        self._next = None
        yield
        self._next = number + 1


class PolledLine:
    def __init__(self, heartbeat: Heartbeat) -> None:
        self.id = tokens.new()
        self.outbox = Outbox(cut_off=self.hang_up)
        self.sends, self.receives = Turns(), Turns()
        self.until_hung_up = ExitStack()
        self.until_hung_up.callback(heartbeat.excuse, self.outbox)
        self.until_hung_up.callback(self.outbox.close)
        self._heartbeat = heartbeat
        self._conversation: Conversation | None = None
        heartbeat.expect(self.outbox)

    def begin(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self.until_hung_up.callback(conversation.end)

    async def hear(self, data: bytes) -> None:
        if self._conversation and not self.outbox.is_closed:
            await self._conversation.hear(data)

    async def collect(self) -> Batch:
        """All that waits to be sent, as soon as there is anything."""
        if not self.outbox.is_closed:
            self._heartbeat.expect(self.outbox)
        messages = [Raw(message) for message in await self.outbox.take_all() if message is not PING]
        if not self.outbox.is_closed:
            return Batch(self.id, messages)
        self.hang_up()
        return Batch(None, messages)

    def hang_up(self) -> None:
        self.until_hung_up.close()
