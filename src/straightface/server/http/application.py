"""The routes put together, at the root and under the public address's sub-path."""

from aiohttp import HttpVersion11, hdrs, web

from straightface.server.http import (
    deck_routes,
    key_routes,
    library_routes,
    not_found,
    origins,
    page_routes,
    poll_routes,
    responses,
    routes,
    socket_route,
)
from straightface.server.http.context import CONTEXT, Context

_ROUTES = (
    *page_routes.routes,
    *routes.routes,
    *deck_routes.routes,
    *library_routes.routes,
    *key_routes.routes,
    *socket_route.routes,
    *poll_routes.routes,
)


def application(context: Context) -> web.Application:
    app = web.Application(middlewares=[responses.answer_refusals, origins.refuse_other_sites])
    app[CONTEXT] = context
    app.on_response_prepare.append(responses.add_headers)
    app.add_routes(web.route(r.method, r.path, r.handler, expect_handler=_expect) for r in _routes(_prefix(context)))
    return app


def _prefix(context: Context) -> str:
    return context.config.public_url.path.rstrip("/") if context.config.public_url else ""


def _routes(prefix: str) -> list[web.RouteDef]:
    """A proxy may strip the public sub-path or leave it on, and either works."""
    table = [web.get(prefix, _add_slash)] if prefix else []
    for route in _ROUTES:
        assert isinstance(route, web.RouteDef)
        table += (web.route(route.method, start + route.path, route.handler) for start in {prefix, ""})
    return [
        *table,
        web.get("/metrics", routes.metrics),  # not under the sub-path, so that a proxy has one address to hide
        web.route(hdrs.METH_ANY, r"/{path:[\s\S]*}", _no_route),
    ]


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound(f"{request.path}/")


async def _no_route(request: web.Request) -> web.Response:
    """A route like any other, so that `_expect` applies to it too."""
    found = [await resource.resolve(request) for resource in request.app.router.resources()]
    allowed = {method for _, methods in found for method in methods} - {hdrs.METH_ANY}
    if allowed:
        raise web.HTTPMethodNotAllowed(request.method, allowed)
    return not_found.respond(request, _prefix(request.app[CONTEXT]))


async def _expect(request: web.Request) -> None:
    """aiohttp's own answer to an unknown `Expect` quotes it, and fails if it is not text."""
    if request.headers[hdrs.EXPECT].lower() != "100-continue":
        raise web.HTTPExpectationFailed
    if request.version == HttpVersion11 and request.transport:
        request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
