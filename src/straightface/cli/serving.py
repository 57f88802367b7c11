"""The server as a process: its event loop, its tunnel, and its signals."""

import asyncio
import logging
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress

import typer
from yarl import URL

from straightface.cli import cloudflared, greeting
from straightface.cli.cloudflared import Cloudflared, NoTunnel
from straightface.engine.errors import Refused
from straightface.server import app
from straightface.server.config import Config
from straightface.server.http.tunnel import Tunnel
from straightface.store.base import CannotOpen


def run(config: Config, *, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    if sys.platform == "win32":
        from straightface.cli.windows_loop import new_event_loop
    else:
        from uvloop import new_event_loop

        _allow_many_sockets()
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(config, open_browser=open_browser))
    except (CannotOpen, app.CannotListen, NoTunnel, Refused) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None


async def _serve(config: Config, *, open_browser: bool) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))

    def announce(tunnel: URL | None) -> None:
        greeting.greet(context.config, wanted_port=config.port, tunnel=tunnel)
        if open_browser:  # in a thread, because some browsers do not return until they are closed
            link = str(greeting.hosts_link(context.config))
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    if config.share:
        program = cloudflared.find()
        typer.echo(greeting.GOING_PUBLIC)
    async with AsyncExitStack() as outlasting, app.running(config) as context:
        if tunnel := context.tunnel:
            typer.echo("Opening the tunnel...")
            carrier = await outlasting.enter_async_context(cloudflared.running(program, tunnel.entrance))
            await _until(stop, _follow(carrier, tunnel, context.config, announce))
        else:
            announce(None)
        await stop.wait()
    typer.echo("Stopped. Games go on from where they were at the next start.")


async def _follow(carrier: Cloudflared, tunnel: Tunnel, config: Config, announce: Callable[[URL], None]) -> None:
    """Keep the invitations in step with the tunnel. When it closes, the games nearby go on."""
    address = tunnel.public_url = await carrier.connected()
    announce(address)
    while await carrier.goes_down():
        tunnel.public_url = None
        typer.echo(
            carrier.quoted("The tunnel is down, and distant friends are cut off. cloudflared keeps trying."), err=True
        )
        if await carrier.comes_back():
            tunnel.public_url = address
            typer.echo("The tunnel is back.")
    tunnel.public_url = None
    news = carrier.quoted("The tunnel has closed: cloudflared ended.")
    typer.echo(f"{news}\nDistant friends are cut off. For a new address, stop this and start it again.", err=True)
    greeting.invite_nearby(config)


async def _until(stop: asyncio.Event, work: Coroutine[None, None, None]) -> None:
    working, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    if not working.cancel():
        working.result()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if most == resource.RLIM_INFINITY else most  # macOS says "no limit", and may refuse more
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
