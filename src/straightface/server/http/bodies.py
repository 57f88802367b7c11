"""Reading a request's body within its limits, and answering with JSON."""

import asyncio
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from straightface.engine.errors import Refused
from straightface.server import limits
from straightface.server.sockets import protocol

T = TypeVar("T")


def json_response(value: object, status: int = 200) -> web.Response:
    return web.Response(body=protocol.encode(value), status=status, content_type="application/json")


def check_length(request: web.Request, most: int) -> None:
    if (request.content_length or 0) > most:
        raise _too_large(most)


async def read(request: web.Request, most: int) -> bytes:
    check_length(request, most)
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            return await request.clone(client_max_size=most).read()
    except web.HTTPRequestEntityTooLarge:
        raise _too_large(most) from None
    except TimeoutError:
        raise protocol.malformed(TimeoutError(f"it did not arrive within {limits.BODY_SECONDS} seconds")) from None
    except (HttpProcessingError, web.RequestPayloadError, OSError) as error:
        raise protocol.malformed(error) from None


async def read_json(request: web.Request, shape: type[T]) -> T:
    return decode(await read(request, limits.MESSAGE_BYTES), shape)


def decode(data: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=shape)
    except protocol.UNREADABLE as error:
        raise protocol.malformed(error) from None


def _too_large(most: int) -> Refused:
    return Refused("too_large", f"a request of this kind has at most {most} bytes", bytes=most)
