"""The page, and the files that it loads."""

from aiohttp import web

from straightface.server.http.context import CONTEXT

FOR_EVER = "max-age=31536000, immutable"

routes = web.RouteTableDef()


@routes.get("/")
@routes.get("/{code:[A-Za-z]{4}}")
async def page(request: web.Request) -> web.Response:
    return await request.app[CONTEXT].assets.page_for(request).respond(request)


@routes.get("/{code:[A-Za-z]{4}}/")
async def page_without_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound(f"../{request.match_info['code']}")


@routes.get("/static/{build:[0-9a-f]{12}}/{name:.+}")
async def joined(request: web.Request) -> web.Response:
    """During an upgrade a page may ask for another build. It gets this one, which must not be kept as that."""
    assets = request.app[CONTEXT].assets
    asset = assets.joined(request.match_info["name"])
    if asset is None:
        raise web.HTTPNotFound
    return await asset.respond(request, FOR_EVER if request.match_info["build"] == assets.build else "no-store")


@routes.get("/static/{name:.+}")
async def static(request: web.Request) -> web.Response:
    asset = request.app[CONTEXT].assets.get(request.match_info["name"])
    if asset is None:
        raise web.HTTPNotFound
    return await asset.respond(request)
