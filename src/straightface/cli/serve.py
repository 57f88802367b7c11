"""`straightface serve`"""

import gc
import re
import secrets
import sys
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated

import typer
from typer import Option
from yarl import URL

from straightface.bots.model import Endpoint
from straightface.cli.options import Database, ModelTimeout, ModelUrl, endpoint_at, usual_database
from straightface.rooms.codes import CONSONANTS
from straightface.server.config import Config, ModelChoice

SPARE_PORTS = 20


def serve(
    host: Annotated[str, Option(envvar="STRAIGHTFACE_HOST", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int | None,
        Option(
            envvar="STRAIGHTFACE_PORT",
            min=0,
            max=65535,
            help="0 picks a free one.",
            show_default=f"{Config.port}, or the next free one",
        ),
    ] = None,
    database: Database = None,
    share: Annotated[
        bool, Option("--share", envvar="STRAIGHTFACE_SHARE", help="Make the server public, through cloudflared.")
    ] = False,
    server_key: Annotated[
        str | None, Option(envvar="STRAIGHTFACE_SERVER_KEY", help="A key that is needed to open rooms and add decks.")
    ] = None,
    public_url: Annotated[
        str | None, Option(envvar="STRAIGHTFACE_PUBLIC_URL", help="The address that players use, behind a proxy.")
    ] = None,
    no_open: Annotated[bool, Option("--no-open", envvar="STRAIGHTFACE_NO_OPEN", help="Open no browser.")] = False,
    decks: Annotated[Path | None, Option(envvar="STRAIGHTFACE_DECKS", help="A folder of decks for every room.")] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        Option(envvar="STRAIGHTFACE_TRUSTED_PROXY", help="An address or network whose X-Forwarded-For counts."),
    ] = None,
    peer_url: Annotated[
        str | None, Option(envvar="STRAIGHTFACE_PEER_URL", help="Where other servers on the database reach this one.")
    ] = None,
    max_rooms: Annotated[
        int, Option(envvar="STRAIGHTFACE_MAX_ROOMS", min=0, help="How many rooms the database may hold.")
    ] = Config.max_rooms,
    max_deck_megabytes: Annotated[
        int, Option(envvar="STRAIGHTFACE_MAX_DECK_MEGABYTES", min=0, help="The size of all uploaded decks together.")
    ] = Config.max_deck_megabytes,
    model_url: ModelUrl = None,
    model: Annotated[
        str | None, Option(envvar="STRAIGHTFACE_MODEL", help="The language model there that lobbies offer as a player.")
    ] = None,
    model_timeout: ModelTimeout = Endpoint.seconds,
) -> None:
    """Serve the games until Ctrl-C."""
    # Every move replaces objects that then wait a few seconds for the next one. At Python's usual thresholds that
    # passes for growth, and a full server spends a third of its time looking for garbage that is not there.
    gc.set_threshold(50_000, 2, 2)
    # After each call to a socket or to SQLite, a move waits out the turn of any thread that is busy with a large job.
    # That happens dozens of times a move, and Python's usual turn is 5 ms.
    sys.setswitchinterval(0.0005)
    from straightface.cli import serving  # aiohttp takes a while to import, and other commands do without it

    if share and public_url:
        raise typer.BadParameter("a tunnel brings its own address, so leave out --public-url", param_hint="--share")
    makes_a_key = share and server_key is None
    port_is_expected = port is not None or public_url or peer_url or trusted_proxy  # by a person, a proxy or a peer
    config = Config(
        database=database or usual_database(),
        host=host,
        port=Config.port if port is None else port,
        spare_ports=0 if port_is_expected else SPARE_PORTS,
        share=share,
        server_key=_new_key() if makes_a_key else _checked_key(server_key),
        key_is_made=makes_a_key,
        public_url=_base_url(public_url, "--public-url"),
        peer_url=_base_url(peer_url, "--peer-url"),
        proxies=tuple(_network(name) for given in trusted_proxy or () for name in given.replace(",", " ").split()),
        decks=decks,
        max_rooms=max_rooms,
        max_deck_megabytes=max_deck_megabytes,
        model=_model_choice(endpoint_at(model_url, model_timeout), (model or "").strip()),
    )
    serving.run(config, open_browser=not no_open)


def _model_choice(endpoint: Endpoint | None, name: str) -> ModelChoice | None:
    if bool(endpoint) != bool(name):
        raise typer.BadParameter("give both or neither", param_hint="--model-url and --model")
    return ModelChoice(endpoint, name) if endpoint else None


def _new_key() -> str:
    """69 random bits that can be typed on a phone."""
    return "-".join("".join(secrets.choice(CONSONANTS) for _ in range(4)) for _ in range(4)).lower()


def _checked_key(key: str | None) -> str | None:
    """It travels in a header and in a link as it is."""
    if key is None or re.fullmatch(r"[A-Za-z0-9._~-]{8,100}", key):
        return key
    raise typer.BadParameter("it must be 8 to 100 of A-Z, a-z, 0-9 and . _ ~ -", param_hint="--server-key")


def _base_url(text: str | None, flag: str) -> URL | None:
    if not text:
        return None
    try:
        url = URL(text)
        plain = re.fullmatch(r"[A-Za-z0-9/._~-]*", url.raw_path_qs) and not (url.fragment or url.user)
        if url.scheme in ("http", "https") and url.host and plain:
            return url.with_path(url.path.rstrip("/") + "/")
    except ValueError:
        pass
    raise typer.BadParameter("it must look like https://example.org/games/", param_hint=flag)


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is no address or network", param_hint="--trusted-proxy") from None
