"""What the terminal says when the server starts, and when its addresses change."""

from contextlib import suppress

import typer
from yarl import URL

from straightface.cli import terminal
from straightface.server.config import Config
from straightface.server.http import own_addresses

GOING_PUBLIC = """\
--share makes this server public: anyone on the internet who has its address can reach it, by way of Cloudflare.
Only you can open rooms and add decks. Whoever has a room's code can join it, unless you lock it or set a password."""


def hosts_link(config: Config) -> URL:
    """A browser sends the fragment to no server."""
    return own_addresses.own_url(config).with_fragment(config.server_key and f"server-key={config.server_key}")


def greet(config: Config, *, wanted_port: int, tunnel: URL | None) -> None:
    if wanted_port not in (0, config.port):
        typer.echo(f"Port {wanted_port} is taken, so this is port {config.port}.")
        typer.echo("Browsers keep seats and deck libraries by port, so earlier ones will not show here.")
    if config.key_is_made:
        typer.echo(f"Straightface is ready at {hosts_link(config)}")
        typer.echo("Keep that link to yourself: it ends in the key that opens rooms.")
    else:
        typer.echo(f"Straightface is ready at {own_addresses.own_url(config)}")
    if tunnel:
        _invite(tunnel, "Friends")
        typer.echo("That address may take a moment to become reachable, and is new on every start.")
    else:
        invite_nearby(config)
    if config.model:
        typer.echo(f"Add a bot offers {config.model.name}, at {config.model.endpoint.url}")
    typer.echo("Press Ctrl-C to stop.")


def invite_nearby(config: Config) -> None:
    urls = own_addresses.join_urls(config)
    if urls:
        _invite(urls[0], "Phones")
    else:
        typer.echo("Only this machine can reach it. For phones, join a network and leave --host unset.")
    if urls[1:]:
        typer.echo(f"If that does not work, try {' or '.join(map(str, urls[1:]))}")


def _invite(url: URL, who: str) -> None:
    with suppress(UnicodeEncodeError):  # a terminal that cannot draw blocks still gets the address
        typer.echo(terminal.qr_code(str(url)))
    typer.echo(f"{who} join at {url}")
