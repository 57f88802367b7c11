"""What every response gets: the security headers, and a status and a body for a refusal."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from straightface.engine.errors import Refused
from straightface.server.http import bodies
from straightface.server.http.context import CONTEXT
from straightface.server.runtime import refusals
from straightface.server.sockets import protocol
from straightface.store.base import Unavailable

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "connect-src 'self' ws: wss:"  # on iOS 15, 'self' does not cover the page's own WebSockets
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Server": "Straightface",
}
STATUS = {
    "no_group": 401,
    "foreign_origin": 403,
    "server_key_needed": 403,
    "wrong_server_key": 403,
    "no_such_room": 404,
    "unknown_deck": 404,
    "unknown_key": 404,
    "unknown_share": 404,
    "deck_changed": 409,
    "deck_exists": 409,
    "row_changed": 409,
    "unreadable": 410,
    "too_large": 413,
    "busy": 429,
    "decks_full": 429,
    "too_fast": 429,
    "too_many_guesses": 429,
    "too_many_rooms": 429,
    "too_many_sockets": 429,
    "moved": 503,
    "restarting": 503,
    "storage": 503,
}


@web.middleware
async def answer_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Unavailable:
        return _refuse(request, refusals.cannot_save())
    except Refused as refusal:
        return _refuse(request, refusal)


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):  # they mean nothing there, and would stay in memory with it
        response.headers.update(SECURITY_HEADERS)
        response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")


def _refuse(request: web.Request, refusal: Refused) -> web.Response:
    request.app[CONTEXT].services.metrics.refusals.labels(refusal.code).inc()
    return bodies.json_response({"error": protocol.Error.of(refusal)}, STATUS.get(refusal.code, 400))
