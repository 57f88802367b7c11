"""Putting the server together, and taking it apart again in order."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from time import monotonic

from aiohttp import ClientSession, TCPConnector, web

from straightface.bots.model import ModelServer
from straightface.server import limits, tokens
from straightface.server.config import Config
from straightface.server.decks.source import DeckSource, read_folder
from straightface.server.http import logs, own_addresses, tunnel
from straightface.server.http.application import application
from straightface.server.http.assets import installed
from straightface.server.http.context import Context
from straightface.server.http.health import Health
from straightface.server.http.quotas import Quotas
from straightface.server.metrics import Metrics
from straightface.server.runtime.consulting import Model
from straightface.server.runtime.registry import Registry
from straightface.server.runtime.services import Services
from straightface.server.sockets.admission import Admission
from straightface.server.sockets.guesses import Guesses
from straightface.server.sockets.heartbeat import Heartbeat
from straightface.server.sockets.relay import Relay
from straightface.store import open_store
from straightface.store.base import Owner


class CannotListen(Exception):
    """The message is one sentence that says what to do."""


@asynccontextmanager
async def running(config: Config) -> AsyncIterator[Context]:
    """Serve for as long as the block lasts. The context's config has the port that it got."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(config.host, config.port, config.spare_ports))
        config = replace(config, port=listener.getsockname()[1])
        decks, assets = read_folder(config.decks), installed()
        metrics, choice = Metrics(), config.model
        model = Model(choice.name, stack.enter_context(ModelServer(choice.endpoint)), metrics) if choice else None
        me = Owner(str(own_addresses.peer_url(config)), key=tokens.new())
        store = await open_store(config.database, me)
        stack.push_async_callback(store.close)
        peers = await stack.enter_async_context(ClientSession(connector=TCPConnector(limit=0)))
        tempo = config.tempo
        services = Services(store, DeckSource(store, decks), metrics, lambda: monotonic() * tempo, tempo, model)
        registry, guesses, relay = Registry(services), Guesses(), Relay(peers, services.metrics)
        admission = Admission(services, registry, guesses, assets.build)
        heartbeat = Heartbeat()
        stack.callback(asyncio.create_task(heartbeat.run()).cancel)
        health, quotas = Health(store, registry), Quotas(config, store)
        context = Context(config, me, assets, services, registry, guesses, admission, relay, heartbeat, health, quotas)
        entrance = stack.enter_context(_listen("127.0.0.1", 0)) if config.share else None
        if entrance:
            context = replace(context, tunnel=tunnel.Tunnel(own_addresses.url(*entrance.getsockname())))

        logs.keep_quiet_about_bad_requests()
        sites = [web.SockSite(await _set_up(application(context), stack), listener, backlog=1024)]
        if entrance:
            sites.append(web.SockSite(await _set_up(tunnel.dedicate(application(context)), stack), entrance))
        stack.callback(relay.stop)
        stack.push_async_callback(registry.drain)
        for site in sites:
            await site.start()
        yield context


async def _set_up(app: web.Application, stack: AsyncExitStack) -> web.AppRunner:
    # No access log: it would cost more than a move does, and keep who played where.
    runner = web.AppRunner(
        app,
        access_log=None,
        auto_decompress=False,
        keepalive_timeout=limits.IDLE_CONNECTION_SECONDS,
        shutdown_timeout=2,
    )
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    return runner


def _listen(host: str, first: int, spare: int = 0) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # the QR code carries an IPv4 address
    for port in range(first, first + spare + 1):
        try:
            if host == "0.0.0.0":  # macOS and Windows would let another program keep the port on localhost
                socket.create_server(("127.0.0.1", port)).close()
            return socket.create_server((host, port), family=family, dualstack_ipv6=both)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                advice = "check --host and --port"
                raise CannotListen(f"Cannot listen on {host}:{port} ({error.strerror}); {advice}.") from None
    raise CannotListen(f"Port {first} is taken; stop what uses it, or choose another with --port.")
