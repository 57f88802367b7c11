"""A socket's life: the handshake, then a conversation with its room here, or a relay to the server that has it."""

import asyncio
from functools import partial

from aiohttp import web

from straightface.engine.errors import Refused
from straightface.rooms import codes
from straightface.server import limits
from straightface.server.http import clients, connections
from straightface.server.http.context import CONTEXT
from straightface.server.runtime import refusals
from straightface.server.sockets import relay
from straightface.server.sockets.conversation import Conversation
from straightface.server.sockets.outbox import Outbox
from straightface.server.sockets.websocket import WebSocket

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/socket")
async def open_socket(request: web.Request) -> web.StreamResponse:
    context, address = request.app[CONTEXT], clients.address(request)
    response = web.WebSocketResponse(autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES + 1, timeout=1)
    if request.transport is None or not _is_handshake(response, request):
        raise Refused("not_a_socket", "this route takes WebSockets only; a proxy on the way may be blocking them")
    await response.prepare(request)  # before any refusal, because a browser cannot see why a handshake failed
    outbox = Outbox(cut_off=partial(_cut_off, request))
    socket = WebSocket(response, outbox, context.heartbeat)
    writer = asyncio.create_task(socket.write())
    try:
        with connections.refusing_with_a_goodbye(context, outbox):
            clients.spend(request, context.hellos)
            with connections.counted(context, address):
                await _serve(request, socket, address)
    finally:
        outbox.close()
        await writer
    return response


async def _serve(request: web.Request, socket: WebSocket, address: str) -> None:
    context, code = request.app[CONTEXT], codes.read(request.match_info["code"]) or ""
    hello = await socket.read_hello()
    found = await context.admission.admit(code, hello, address, socket.outbox)
    if isinstance(found, Conversation):
        await socket.read(found)
    elif relay.KEY_HEADER in request.headers:  # whatever the key, or a restarted server would relay to itself for ever
        raise refusals.moved()
    else:
        await context.relay.carry(socket, found, code, address, hello)


def _is_handshake(response: web.WebSocketResponse, request: web.Request) -> bool:
    try:
        return response.can_prepare(request).ok
    except ValueError:  # aiohttp trips over some headers that are not ASCII
        return False


def _cut_off(request: web.Request) -> None:
    if request.transport:
        request.transport.abort()
