"""The requests that make up a polled line, which `sockets/polling.py` describes.

A line lives on the server that has its room. Any other passes each request on, and keeps nothing, so that a proxy
need not be sticky. The line's id travels in the body, where no proxy logs it.
"""

from aiohttp import web
from msgspec import Raw, Struct

from straightface.rooms import codes
from straightface.server import limits
from straightface.server.http import bodies, clients, connections
from straightface.server.http.context import CONTEXT
from straightface.server.runtime import refusals
from straightface.server.sockets import protocol, relay
from straightface.server.sockets.conversation import Conversation
from straightface.server.sockets.polling import CLOSED, Batch, OutOfTurn, PolledLine
from straightface.store.base import Owner

routes = web.RouteTableDef()

ENVELOPE_BYTES = 200  # around a message


class Poll(Struct, frozen=True, forbid_unknown_fields=True):
    line: str
    number: int = 0
    message: Raw = Raw()


@routes.post("/api/rooms/{code}/poll/open")
async def open_line(request: web.Request) -> web.Response:
    context, address = request.app[CONTEXT], clients.address(request)
    data = await bodies.read(request, limits.MESSAGE_BYTES)
    line = PolledLine(context.heartbeat)
    with connections.refusing_with_a_goodbye(context, line.outbox):
        clients.spend(request, context.hellos)
        line.until_hung_up.enter_context(connections.counted(context, address))
        found = await context.admission.admit(_code(request), protocol.decode_hello(data), address, line.outbox)
        if isinstance(found, Conversation):
            line.begin(found)
            context.polled[line.id] = line
            line.until_hung_up.callback(context.polled.pop, line.id)
            line.until_hung_up.enter_context(context.services.metrics.polled.track_inprogress())
        else:
            answer = await _forward(request, found, data, relay.HEARTBEAT_SECONDS)
            line.hang_up()
            return answer
    return bodies.json_response(await line.collect())


@routes.post("/api/rooms/{code}/poll/{verb:send|receive|close}")
async def use_line(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    data = await bodies.read(request, limits.MESSAGE_BYTES + ENVELOPE_BYTES)
    poll = bodies.decode(data, Poll)
    if line := context.polled.get(poll.line):
        return bodies.json_response(await _serve(request, line, poll))
    if context.hellos.used_up(clients.address(request)):
        return bodies.json_response(CLOSED)
    owner = await context.services.store.owner(code) if (code := _code(request)) else None
    if owner and owner != context.me:
        return await _forward(request, owner, data, 2 * limits.HEARTBEAT_SECONDS)
    clients.spend(request, context.hellos)  # looking for a line that is nowhere has cost a query
    return bodies.json_response(CLOSED)


async def _serve(request: web.Request, line: PolledLine, poll: Poll) -> Batch:
    """Only a request to receive is ever given messages, or they could overtake each other."""
    try:
        match request.match_info["verb"]:
            case "receive":
                with line.receives.taking(poll.number):
                    return await line.collect()
            case "send":
                with (
                    line.sends.taking(poll.number),
                    connections.refusing_with_a_goodbye(request.app[CONTEXT], line.outbox),
                ):
                    await line.hear(bytes(poll.message))
                return Batch(line.id, [])
    except OutOfTurn:
        pass
    line.hang_up()
    return CLOSED


async def _forward(request: web.Request, owner: Owner, data: bytes, seconds: float) -> web.Response:
    if relay.KEY_HEADER in request.headers:  # a request is passed on once at most
        raise refusals.moved()
    path = f"api/rooms/{_code(request)}/poll/{request.path.rpartition('/')[2]}"
    answer = await request.app[CONTEXT].relay.forward(owner, path, clients.address(request), data, seconds)
    return web.Response(body=answer, content_type="application/json")


def _code(request: web.Request) -> str:
    return codes.read(request.match_info["code"]) or ""
