"""A device that speaks the socket protocol, for the benchmarks and the tests."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from random import Random
from typing import Any, Self

import msgspec
from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType

Json = dict[str, Any]

PATIENCE = 30  # seconds; reaching it means that something hangs


class Refusal(Exception):
    """A `refused` or a `goodbye`."""

    def __init__(self, message: Json) -> None:
        super().__init__(f"{message['error']['code']}: {message['error']['message']}")
        self.code: str = message["error"]["code"]


async def open_room(session: ClientSession, url: str, game: str, **fields: str) -> tuple[str, str]:
    """The new room's code, and the opener's token. `url` ends in a slash."""
    async with session.post(f"{url}api/rooms", json={"game": game, **fields}) as response:
        answer = await response.json()
    if response.status != 201:
        raise Refusal(answer)
    return answer["code"], answer["token"]


class Client:
    def __init__(self, session: ClientSession, url: str, code: str, token: str | None = None) -> None:
        self.session, self.url, self.code, self.token = session, url, code, token
        self.device = 0
        self.counter = 0
        self.parts: Json = {}  # the newest of each part of an update
        self.replies: list[Json] = []  # every other message on this connection
        self.on_frame: Callable[[str], None] | None = None
        self.socket: ClientWebSocketResponse | None = None
        self._changed = asyncio.Event()
        self._reader: asyncio.Task[None] | None = None

    @property
    def connected(self) -> bool:
        return self._reader is not None and not self._reader.done()

    async def connect(self, **hello: str | bool) -> Self:
        await self.close()
        self.parts, self.replies = {}, []
        self._reader = asyncio.create_task(await self._open())
        self._reader.add_done_callback(lambda _: self._changed.set())
        await self._send({"type": "hello", "protocol": 1, "token": self.token, **hello})
        await self.until(lambda: "room" in self.parts)
        return self

    async def close(self) -> None:
        if self.socket and self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])
            with suppress(TimeoutError):
                await asyncio.wait_for(self.socket.close(), 0.5)

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for the condition. If the socket closes first, raise its goodbye or `ConnectionError`."""
        async with asyncio.timeout(PATIENCE):
            while not condition():
                if not self.connected:
                    goodbye = next((reply for reply in self.replies if reply["type"] == "goodbye"), None)
                    raise Refusal(goodbye) if goodbye else ConnectionError("the socket has closed")
                self._changed.clear()
                await self._changed.wait()

    async def catch_up(self, leader: "Client") -> None:
        await self.until(lambda: self.parts["turn"] == leader.parts["turn"])

    def numbered(self, kind: str, **fields: object) -> Json:
        self.counter += 1
        return {"type": kind, "n": self.counter, **fields}

    async def deliver(self, command: Json) -> None:
        """Send a numbered command, for the first time or again, and wait for its acknowledgement."""
        n, start = command["n"], len(self.replies)

        def refusal() -> Json | None:
            return next((r for r in self.replies[start:] if r["type"] == "refused" and r["n"] == n), None)

        await self._send(command)
        await self.until(lambda: refusal() or self.parts["ack"] >= n)
        if refused := refusal():
            raise Refusal(refused)

    async def send(self, kind: str, **fields: object) -> None:
        await self.deliver(self.numbered(kind, **fields))

    async def play(self, actor: int | str, ask: str, *values: int | str) -> None:
        await self.send("play", step=self.parts["turn"]["step"], actor=actor, ask=ask, values=values)

    async def query(self, kind: str, **fields: object) -> Json:
        """Send a message without a number, and return the next reply."""
        start = len(self.replies)
        await self._send({"type": kind, **fields})
        await self.until(lambda: len(self.replies) > start)
        if "error" in self.replies[start]:
            raise Refusal(self.replies[start])
        return self.replies[start]

    def next_move(self, chance: Random) -> Json | None:
        """A legal answer to the first ask that one of this device's seats owes, as the fields of `play`."""
        for seat in self.parts["you"]["seats"]:
            for ask in seat["asks"]:
                if not ask["optional"] or ask["name"] == "finish":
                    count = chance.randint(ask["least"], ask["most"])
                    pool = [option["value"] for option in ask["options"]] or ["kettle", "moon", "owl", "tent", "fork"]
                    answer = {"ask": ask["name"], "values": chance.sample(pool, count)}
                    return {"step": self.parts["turn"]["step"], "actor": seat["seat"], **answer}
        return None

    async def _open(self) -> Coroutine[None, None, None]:
        """Connect, and return what does the reading."""
        self.socket = await self.session.ws_connect(f"{self.url}api/rooms/{self.code}/socket")
        return self._read(self.socket)

    async def _send(self, message: Json) -> None:
        assert self.socket is not None
        await self.socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)

    async def _read(self, socket: ClientWebSocketResponse) -> None:
        while (frame := await socket.receive()).type is WSMsgType.TEXT:
            self._hear(frame.data)

    def _hear(self, text: str) -> None:
        message = msgspec.json.decode(text)
        if message["type"] == "update":
            self.parts |= message
        else:
            self.replies.append(message)
        if message["type"] == "welcome":
            self.token, self.device = message["token"], message["device"]
            self.counter = max(self.counter, message["counter"])
        if self.on_frame:
            self.on_frame(text)
        self._changed.set()
