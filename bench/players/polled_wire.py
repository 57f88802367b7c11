"""A polled line in the place of a `Wire`."""

import asyncio
from collections.abc import Callable
from typing import Self

from aiohttp import ClientSession

from bench.polling import Polling


class PolledWire:
    def __init__(self, on_text: Callable[[bytes], None], on_close: Callable[[], None]) -> None:
        self._on_text, self._on_close = on_text, on_close

    async def open(self, port: int, code: str, address: str) -> Self:
        """Nothing goes out before the hello, so this cannot fail."""
        self._polling = Polling(f"http://127.0.0.1:{port}/api/rooms/{code}", self._on_text)
        self._running = asyncio.create_task(self._run(address))
        self._running.add_done_callback(lambda _: self._on_close())
        return self

    def send(self, payload: bytes) -> None:
        self._polling.send(payload)

    def cut(self) -> None:
        """Drop whatever requests are under way."""
        self._running.cancel()

    async def _run(self, address: str) -> None:
        async with ClientSession(headers={"X-Forwarded-For": address}) as session:
            await self._polling.run(session)
