"""The operator's key, without which nobody adds a room, a deck or a library to a server that has one."""

from hmac import compare_digest

from aiohttp import web

from straightface.engine.errors import Refused
from straightface.server.http import clients
from straightface.server.http.context import CONTEXT

HEADER = "X-Server-Key"


def require(request: web.Request) -> None:
    context = request.app[CONTEXT]
    key, shown = context.config.server_key, request.headers.get(HEADER)
    if key is None:
        return
    if not shown:
        raise Refused("server_key_needed", f"this takes the server's key, sent as `{HEADER}`")
    address = clients.address(request)
    if context.wrong_server_keys.used_up(address):
        raise Refused("too_many_guesses", "too many wrong keys from this address; wait a little")
    if not (shown.isascii() and compare_digest(shown, key)):
        context.wrong_server_keys.spend(address)
        raise Refused("wrong_server_key", "that is not the server's key")
