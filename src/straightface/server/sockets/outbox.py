"""What waits to be sent to one device.

A room never waits for a socket. It leaves its messages here, and the socket's one writer takes them as fast as the
device reads. At most one update waits, with the newest of each part, so a phone that has stopped reading costs one
view however long the room plays on. Reactions go last, and only the newest few wait.
"""

import asyncio
from collections.abc import Callable

from straightface.engine.errors import Refused
from straightface.server.runtime.connection import Feeling, Parts
from straightface.server.sockets import protocol

MOST_UNSENT = 2_000_000  # bytes; a device that lets more replies pile up is not reading them
MOST_REACTIONS = 12
LAST_WORDS = 2  # seconds for a goodbye to get through
PING = b"ping"  # taken like a message, but sent in the way that the transport asks for a sign of life


class Outbox:
    def __init__(self, cut_off: Callable[[], None]) -> None:
        self.page: str | None = None
        self.cut_off = cut_off
        self._replies: list[bytes] = []
        self._reply_bytes = 0
        self._update: Parts = {}
        self._reactions: list[protocol.Reaction] = []
        self._has_view = False
        self._closed = False
        self._filled: asyncio.Future[None] | None = None

    @property
    def is_closed(self) -> bool:
        return self._closed

    def show(self, changed: Parts) -> None:
        if changed and not self._closed:
            self._update |= changed
            self._has_view = True
            self._wake_writer()

    def show_reaction(self, device: int, feeling: Feeling) -> None:
        if self._has_view:  # or it could come before the welcome
            self._reactions = [*self._reactions, protocol.Reaction(device, feeling)][-MOST_REACTIONS:]
            self._wake_writer()

    def reply(self, message: protocol.Outgoing) -> None:
        if self._reply_bytes > MOST_UNSENT:
            self.cut_off()
        elif not self._closed:
            self._queue(protocol.encode(message))

    def refuse(self, n: int | None, refusal: Refused) -> None:
        self.reply(protocol.Refusal(n, protocol.Error.of(refusal)))

    def report_saving(self, *, ok: bool) -> None:
        self._queue_update()
        self.reply(protocol.Saving(ok))

    def ping(self) -> None:
        self._queue(PING)

    def dismiss(self, reason: Refused) -> None:
        self._queue_update()
        self.reply(protocol.goodbye(reason))
        self.close()

    def close(self) -> None:
        """Take no more messages, and give those that wait a moment to go out."""
        if not self._closed:
            self._closed = True
            self._wake_writer()
            asyncio.get_running_loop().call_later(LAST_WORDS, self.cut_off)

    async def take(self) -> bytes | None:
        """The next message, or None after the last. Replies go first, so that no `ack` overtakes a refusal."""
        while not (self._replies or self._update or self._reactions or self._closed):
            self._filled = asyncio.Future()
            await self._filled
        if self._replies:
            self._reply_bytes -= len(self._replies[0])
            return self._replies.pop(0)
        if self._update:
            return self._take_update()
        return None if self._closed else protocol.encode(self._reactions.pop(0))

    async def take_all(self) -> list[bytes]:
        """The next message, and all that wait behind it."""
        messages = [await self.take()]
        while messages[-1] and (self._replies or self._update or self._reactions):
            messages.append(await self.take())
        return [message for message in messages if message]

    def _queue_update(self) -> None:
        """For a message that must not overtake the view."""
        if self._update:
            self._queue(self._take_update())

    def _take_update(self) -> bytes:
        parts, self._update = self._update, {}
        return protocol.encode({"type": "update", **parts})

    def _queue(self, message: bytes) -> None:
        self._replies.append(message)
        self._reply_bytes += len(message)
        self._wake_writer()

    def _wake_writer(self) -> None:
        if self._filled and not self._filled.done():
            self._filled.set_result(None)
