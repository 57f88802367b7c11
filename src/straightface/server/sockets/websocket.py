"""A device's WebSocket. Its reader feeds a conversation, and its one writer empties an outbox."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from straightface.engine.errors import Refused
from straightface.server import limits
from straightface.server.sockets import protocol
from straightface.server.sockets.conversation import Conversation
from straightface.server.sockets.heartbeat import Heartbeat
from straightface.server.sockets.outbox import PING, Outbox


class WebSocket:
    def __init__(self, response: web.WebSocketResponse, outbox: Outbox, heartbeat: Heartbeat) -> None:
        """The response is made with `autoping=False`, so that the answers to the heartbeat's pings are seen."""
        self.response = response
        self.outbox = outbox
        self._heartbeat = heartbeat

    async def receive(self) -> str | bytes | None:
        """The next message, or None once the socket is closed."""
        try:
            while True:
                self._heartbeat.expect(self.outbox)
                frame = await self.response.receive()
                if frame.type is WSMsgType.PING:
                    await self.response.pong(frame.data)
                elif frame.type is not WSMsgType.PONG:
                    return frame.data if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY) else None
        finally:
            self._heartbeat.excuse(self.outbox)

    async def read_hello(self) -> protocol.Hello:
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.HELLO_SECONDS):
                data = await self.receive()
            if isinstance(data, str):
                return protocol.decode_hello(data)
        raise Refused("no_hello", f"the first message is `hello`, within {limits.HELLO_SECONDS} seconds")

    async def read(self, conversation: Conversation) -> None:
        try:
            while (data := await self.receive()) is not None:
                await conversation.hear(data)
        finally:
            conversation.end()

    async def write(self) -> None:
        """Send until the outbox is closed and empty, and then close the socket, which ends its reader too."""
        with suppress(ConnectionError):
            while message := await self.outbox.take():
                await (self.response.ping() if message is PING else self.response.send_frame(message, WSMsgType.TEXT))
            await self.response.close()
