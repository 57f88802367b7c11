"""Carrying a device's line to the server that owns its room: a socket frame by frame, or a poll as it is."""

import asyncio
from typing import Any

from aiohttp import ClientError, ClientSession, ClientTimeout, ClientWebSocketResponse, ClientWSTimeout, WSMsgType
from yarl import URL

from straightface.engine.errors import Refused
from straightface.server.metrics import Metrics
from straightface.server.runtime import refusals
from straightface.server.sockets import protocol
from straightface.server.sockets.websocket import WebSocket
from straightface.store.base import Owner

KEY_HEADER = "Straightface-Relay-Key"
ADDRESS_HEADER = "Straightface-Relayed-For"

CONNECT_SECONDS = 1.5
HEARTBEAT_SECONDS = 3  # a frozen owner is given up after 4.5, about when its lease runs out


class Relay:
    def __init__(self, session: ClientSession, metrics: Metrics) -> None:
        self._session = session
        self._metrics = metrics
        self._stopped = asyncio.Future[None]()

    async def carry(self, socket: WebSocket, owner: Owner, code: str, address: str, hello: protocol.Hello) -> None:
        """Relay until either side closes. Then the device connects again, and finds the room's owner anew."""
        upstream = await self._connect(owner, code, address, hello)
        pipes = [asyncio.create_task(_to_owner(socket, upstream)), asyncio.create_task(_to_device(upstream, socket))]
        with self._metrics.relays.track_inprogress():
            try:
                await asyncio.wait([*pipes, self._stopped], return_when=asyncio.FIRST_COMPLETED)
            finally:
                for pipe in pipes:
                    pipe.cancel()
                await asyncio.gather(*pipes, return_exceptions=True)
                await upstream.close()
        if self._stopped.done():
            raise refusals.restarting()

    async def forward(self, owner: Owner, path: str, address: str, body: bytes, seconds: float) -> bytes:
        """The owner's answer to one request of a polled line."""
        asking = asyncio.create_task(self._post(owner, path, address, body, seconds))
        try:
            either: list[asyncio.Future[Any]] = [asking, self._stopped]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if not asking.done():
                raise refusals.restarting()
            return asking.result()
        finally:
            asking.cancel()

    def stop(self) -> None:
        self._stopped.set_result(None)

    async def _post(self, owner: Owner, path: str, address: str, body: bytes, seconds: float) -> bytes:
        url, timeout = URL(owner.address) / path, ClientTimeout(seconds, sock_connect=CONNECT_SECONDS)
        try:
            async with self._session.post(url, data=body, headers=_headers(owner, address), timeout=timeout) as answer:
                answer.raise_for_status()
                return await answer.read()
        except (ClientError, OSError):
            raise _no_answer() from None

    async def _connect(self, owner: Owner, code: str, address: str, hello: protocol.Hello) -> ClientWebSocketResponse:
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                upstream = await self._session.ws_connect(
                    URL(owner.address) / "api/rooms" / code / "socket",
                    headers=_headers(owner, address),
                    heartbeat=HEARTBEAT_SECONDS,
                    max_msg_size=0,
                    timeout=ClientWSTimeout(ws_close=0.5),
                )
                await upstream.send_frame(protocol.encode(hello), WSMsgType.TEXT)
        except (ClientError, OSError):
            raise _no_answer() from None
        return upstream


def _headers(owner: Owner, address: str) -> dict[str, str]:
    return {KEY_HEADER: owner.key, ADDRESS_HEADER: address}


def _no_answer() -> Refused:
    return refusals.moved("the server that has this room does not answer; connect again")


async def _to_owner(socket: WebSocket, upstream: ClientWebSocketResponse) -> None:
    while (data := await socket.receive()) is not None:
        await (upstream.send_str(data) if isinstance(data, str) else upstream.send_bytes(data))


async def _to_device(upstream: ClientWebSocketResponse, socket: WebSocket) -> None:
    """Past the outbox, so that a device that reads slowly holds back the owner, which keeps only its newest view."""
    while (frame := await upstream.receive()).type is WSMsgType.TEXT:
        await socket.response.send_str(frame.data)
