"""A relay on loopback that is as slow as a phone's line, and notes the requests that cross it."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from time import monotonic

REQUEST = re.compile(rb"[A-Z]+ (/\S*) HTTP/1\.1\r\n")
PACKET = 1460


@dataclass
class Lane:
    """One direction, which all connections share."""

    seconds: float
    bits_a_second: float
    carried: int = 0
    _free_at: float = 0

    def arrival(self, size: int, not_before: float) -> float:
        self.carried += size
        self._free_at = max(self._free_at, monotonic()) + size * 8 / self.bits_a_second
        return max(self._free_at, not_before) + self.seconds

    def backlog(self) -> float:
        """Seconds until it has nothing left to send, less a moment that keeps it from standing idle."""
        return self._free_at - monotonic() - 0.01


@dataclass
class Line:
    up: Lane
    down: Lane
    port: int = 0
    requests: list[str] = field(default_factory=list)


@asynccontextmanager
async def slow_line(
    server_port: int, round_trip: float = 0, bits_a_second: float = float("inf")
) -> AsyncIterator[Line]:
    """A new connection costs a round trip, as TCP's handshake does. There is no slow start, and nothing is lost."""
    line = Line(Lane(round_trip / 2, bits_a_second), Lane(round_trip / 2, bits_a_second))
    connections: list[asyncio.Task[None]] = []

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, lane: Lane, opened: float) -> None:
        packets: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while (packet := await packets.get())[1]:
                await asyncio.sleep(packet[0] - monotonic())
                if not writer.is_closing():
                    writer.write(packet[1])
            writer.close()

        async with asyncio.TaskGroup() as group:
            group.create_task(deliver())
            with suppress(ConnectionError):
                while data := await reader.read(PACKET):
                    if lane is line.up and (request := REQUEST.match(data)):
                        line.requests.append(request[1].decode())
                    packets.put_nowait((lane.arrival(len(data), opened), data))
                    await asyncio.sleep(lane.backlog())  # so that connections take turns
            packets.put_nowait((0, b""))

    async def connect(from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        opened = monotonic() + round_trip
        from_server, to_server = await asyncio.open_connection("127.0.0.1", server_port)
        with closing(to_phone), closing(to_server):
            await asyncio.gather(
                carry(from_phone, to_server, line.up, opened), carry(from_server, to_phone, line.down, 0)
            )

    relay = await asyncio.start_server(
        lambda *ends: connections.append(asyncio.create_task(connect(*ends))), "127.0.0.1"
    )
    line.port = relay.sockets[0].getsockname()[1]
    try:
        yield line
    finally:
        relay.close()
        for connection in connections:
            connection.cancel()
        await asyncio.gather(*connections, return_exceptions=True)
