"""Making and withdrawing the keys that open a group's library on other devices."""

from aiohttp import web
from msgspec import Struct

from straightface.engine.errors import Refused
from straightface.server import limits, tokens
from straightface.server.http import bodies, clients, deck_requests, server_key
from straightface.server.http.context import CONTEXT
from straightface.server.http.deck_requests import library
from straightface.server.sockets.protocol import GroupToken

routes = web.RouteTableDef()


class NewKey(Struct, frozen=True, forbid_unknown_fields=True):
    key: GroupToken | None = None  # to the library in question, if that is not the caller's


@routes.post("/api/keys")
async def make(request: web.Request) -> web.Response:
    clients.spend(request, request.app[CONTEXT].uploads)
    own, shown = await deck_requests.group(request), (await bodies.read_json(request, NewKey)).key
    if not shown:  # anyone can make up a group, and so keys without end
        server_key.require(request)
    group = await library(request).group_of(tokens.digest(shown)) if shown else own
    if shown and group == tokens.digest(shown):
        raise Refused("unknown_key", "this key has been withdrawn, or is for another server")
    if len(await library(request).keys(group)) >= (most := limits.KEYS_A_GROUP):
        raise Refused("too_many_keys", f"a library has at most {most} keys; withdraw them first", most=most)
    key = tokens.new()
    await library(request).add_key(group, tokens.digest(key))
    return bodies.json_response({"key": key}, 201)


@routes.delete("/api/keys")
async def withdraw(request: web.Request) -> web.Response:
    """All but the caller's own, which may be the last way in."""
    clients.spend(request, request.app[CONTEXT].chores)
    await library(request).drop_keys(await deck_requests.group(request), but=_own(request))
    return web.Response(status=204)


@routes.delete("/api/keys/own")
async def give_up(request: web.Request) -> web.Response:
    clients.spend(request, request.app[CONTEXT].chores)
    await library(request).drop_key(_own(request))
    return web.Response(status=204)


def _own(request: web.Request) -> str:
    return tokens.digest(deck_requests.token(request))
