"""The HTTP routes for rooms and for the operator."""

import asyncio
import io
import re
from functools import lru_cache
from typing import Literal

import segno
from aiohttp import hdrs, web
from msgspec import Struct
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from yarl import URL

from straightface.decks import dealer, library
from straightface.engine.errors import Refused
from straightface.games import GAMES
from straightface.rooms import codes
from straightface.rooms.commands import Label
from straightface.server import tokens
from straightface.server.http import bodies, clients, own_addresses, server_key, tunnel
from straightface.server.http.context import CONTEXT
from straightface.server.sockets.protocol import GroupToken

routes = web.RouteTableDef()

LONGEST_LINK = 200


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    game: Label
    language: Label = "en"
    group: GroupToken | None = None
    lead: bool = False  # the opener leads the room without playing


class Opened(Struct, frozen=True):
    code: str
    token: str  # the opener's, which has the host's controls


class Doorplate(Struct, frozen=True):
    """What the join page needs, and no names."""

    code: str
    game: str
    language: str
    started: bool
    players: int
    most: int
    locked: bool
    password: bool
    generated_names: bool


class Link(Struct, frozen=True, forbid_unknown_fields=True):
    link: str


class About(Struct, frozen=True):
    build: str
    languages: tuple[str, ...]  # of the cards
    languages_by_game: dict[str, tuple[str, ...]]  # those with every built-in deck that the game needs
    addresses: list[str]  # to join at, the likeliest first; empty if the page's own address is the one
    same_machine: bool  # as the one that asks; a container is another, even as localhost
    tunnel: Literal["open", "closed"] | None  # with one, the addresses can change


@routes.post("/api/rooms")
async def open_room(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    server_key.require(request)
    wanted = await bodies.read_json(request, NewRoom)
    clients.spend(request, context.new_rooms)
    group = tokens.digest(wanted.group) if wanted.group else None
    async with context.quotas.place_for_a_room(clients.address(request)):
        code, token = await context.registry.create(wanted.game, wanted.language, group, lead=wanted.lead)
    return bodies.json_response(Opened(code, token), 201)


@routes.get("/api/rooms/{code}")
async def doorplate(request: web.Request) -> web.Response:
    context, code = request.app[CONTEXT], codes.read(request.match_info["code"])
    roster, started = await context.guesses.look_up(clients.address(request), code, context.registry.peek)
    seats = len(roster.players), roster.seats[-1]
    password = roster.password is not None
    return bodies.json_response(
        Doorplate(
            roster.code, roster.game, roster.language, started, *seats, roster.locked, password, roster.generated_names
        )
    )


@routes.get("/api/about")
async def about(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    clients.spend(request, context.chores)
    by_game = {name: dealer.languages_for(game) for name, game in GAMES.items()}
    return bodies.json_response(
        About(
            context.assets.build,
            library.languages(),
            by_game,
            addresses=list(map(str, _addresses_for(request))),
            same_machine=_is_from_this_machine(request),
            tunnel=("open" if context.tunnel.public_url else "closed") if context.tunnel else None,
        )
    )


@routes.get("/api/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    return await _picture_of(request.query.get("link", ""), request)


@routes.post("/api/qr.svg")
async def secret_qr_code(request: web.Request) -> web.Response:
    """A link in the body stays out of a proxy's log."""
    return await _picture_of((await bodies.read_json(request, Link)).link, request)


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[CONTEXT].health.check()
    return bodies.json_response({"status": "ok"})


async def metrics(request: web.Request) -> web.Response:
    if tunnel.has_carried(request):
        raise web.HTTPNotFound
    report = generate_latest(request.app[CONTEXT].services.metrics.registry)
    return web.Response(body=report, headers={"Content-Type": CONTENT_TYPE_LATEST})


def _addresses_for(request: web.Request) -> list[URL]:
    """A page opened as localhost cannot know where phones find it. Nobody else is told this machine's addresses."""
    context = request.app[CONTEXT]
    told = context.config.public_url or _is_from_this_machine(request)
    urls = own_addresses.join_urls(context.config) if told else []
    return [context.tunnel.public_url, *urls] if context.tunnel and context.tunnel.public_url else urls


def _is_from_this_machine(request: web.Request) -> bool:
    name = re.sub(r":\d+$", "", request.headers.get(hdrs.HOST, "?")).strip("[]")
    proxied = tunnel.has_carried(request) or hdrs.X_FORWARDED_FOR in request.headers
    return not proxied and own_addresses.is_loopback(name) and own_addresses.is_loopback(request.remote or "?")


async def _picture_of(link: str, request: web.Request) -> web.Response:
    if not (link.startswith(("http://", "https://")) and link.isascii() and len(link) <= LONGEST_LINK):
        raise Refused("not_a_link", f"link must be a web address of up to {LONGEST_LINK} ASCII characters")
    clients.spend(request, request.app[CONTEXT].chores)
    return web.Response(body=await asyncio.to_thread(_qr_code, link), content_type="image/svg+xml")


@lru_cache(maxsize=256)
def _qr_code(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue()
