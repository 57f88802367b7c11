"""The client's end of a polled line, as the browser has it (web/shell/link/polling.js)."""

import asyncio
from collections.abc import Callable
from itertools import count

import msgspec
from aiohttp import ClientError, ClientSession
from msgspec import Raw

from straightface.server.sockets.polling import Batch


class Polling:
    def __init__(self, room_url: str, on_text: Callable[[bytes], None]) -> None:
        self.line: str | None = None
        self._url, self._on_text = f"{room_url}/poll", on_text
        self._unsent = asyncio.Queue[bytes]()

    def send(self, message: bytes) -> None:
        """The first is the hello."""
        self._unsent.put_nowait(message)

    async def run(self, session: ClientSession) -> None:
        """Until the line is closed or a request fails."""
        self._session = session
        try:
            async with asyncio.TaskGroup() as tasks:
                first = await self._post("open", Raw(await self._unsent.get()))
                self.line = first.line
                sending = tasks.create_task(self._send_all())
                await self._receive_all(first)
                sending.cancel()
        except* (ClientError, OSError):
            pass

    async def _send_all(self) -> None:
        for number in count(1):
            await self._post("send", {"line": self.line, "number": number, "message": Raw(await self._unsent.get())})

    async def _receive_all(self, batch: Batch) -> None:
        for number in count(1):
            for message in batch.messages:
                self._on_text(bytes(message))
            if batch.line is None:
                return
            batch = await self._post("receive", {"line": self.line, "number": number})

    async def _post(self, verb: str, body: object) -> Batch:
        async with self._session.post(f"{self._url}/{verb}", data=msgspec.json.encode(body)) as response:
            response.raise_for_status()
            return msgspec.json.decode(await response.read(), type=Batch)
