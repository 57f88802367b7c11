"""The server's end of a tunnel.

Whatever comes through a tunnel comes from loopback, and a visitor writes most of its headers. So the tunnel gets a port
and an application of its own, and a request is known as a stranger's by where it arrives.
"""

from dataclasses import dataclass

from aiohttp import web
from yarl import URL

_IS_FOR_TUNNEL = web.AppKey("is_for_tunnel", bool)


@dataclass
class Tunnel:
    entrance: URL  # on loopback, where the tunnel's program delivers
    public_url: URL | None = None  # for as long as the tunnel works


def dedicate(app: web.Application) -> web.Application:
    app[_IS_FOR_TUNNEL] = True
    return app


def has_carried(request: web.Request) -> bool:
    return _IS_FOR_TUNNEL in request.app
