"""The page, and the files that it loads."""

from aiohttp import web

from straightface.server.http.context import CONTEXT

routes = web.RouteTableDef()


@routes.get("/")
@routes.get("/{code:[A-Za-z]{4}}")
async def page(request: web.Request) -> web.Response:
    return request.app[CONTEXT].assets.page.respond(request)


@routes.get("/{code:[A-Za-z]{4}}/")
async def page_without_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound(f"../{request.match_info['code']}")


@routes.get("/static/{name:.+}")
async def static(request: web.Request) -> web.Response:
    asset = request.app[CONTEXT].assets.get(request.match_info["name"])
    if asset is None:
        raise web.HTTPNotFound
    return asset.respond(request)
