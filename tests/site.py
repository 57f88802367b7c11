"""A server in the test's own process, and shortcuts for filling its rooms over real sockets."""

from contextlib import AsyncExitStack
from dataclasses import replace

from bench.client import Client, open_room
from bench.processes import free_port
from straightface.server.app import running
from straightface.server.config import Config

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Fay", "Gus", "Hal")


class Site:
    def __init__(self, session, **config):
        self.session = session
        self.config = replace(Config(database="", host="127.0.0.1", port=free_port()), **config)
        self.url = f"http://127.0.0.1:{self.config.port}/"
        self._running = AsyncExitStack()
        self._clients = []

    async def start(self):
        """Also after `stop`, on the same port and database."""
        self.context = await self._running.enter_async_context(running(self.config))

    async def stop(self):
        await self._running.aclose()

    async def close(self):
        for client in self._clients:
            await client.close()
        await self.stop()

    async def open_room(self, game="perfect", **fields):
        """The code and the opener's token."""
        return await open_room(self.session, self.url, game, **fields)

    async def connect(self, code, token=None, *, kind=Client, **hello):
        client = kind(self.session, self.url, code, token)
        self._clients.append(client)
        return await client.connect(**hello)

    async def join(self, code, name, **fields):
        client = await self.connect(code)
        await client.send("join", name=name, **fields)
        return client

    async def table(self, game="perfect", names=NAMES[:3], *, start=True, **settings):
        """A client a seat. The first is the host."""
        code, token = await self.open_room(game)
        host = await self.connect(code, token)
        await host.send("configure", settings=settings)
        await host.send("join", name=names[0])
        clients = [host, *[await self.join(code, name) for name in names[1:]]]
        if start:
            await host.send("start")
            for client in clients:
                await client.until(lambda client=client: client.parts["turn"])
        return clients
