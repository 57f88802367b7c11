"""The answer at an address that has nothing: a page for people, and JSON for programs."""

import html
import re

from aiohttp import web

from straightface.server.http import bodies
from straightface.server.http.context import CONTEXT
from straightface.server.sockets import protocol


def respond(request: web.Request, prefix: str) -> web.Response:
    """`prefix` is the public sub-path, which a proxy may have left on."""
    path = request.rel_url.raw_path
    path = path.removeprefix(prefix) if path.startswith(f"{prefix}/") else path
    if path.startswith("/api/"):
        return bodies.json_response({"error": protocol.Error("not_found", "there is no such route", {})}, 404)
    assets = request.app[CONTEXT].assets
    language = assets.language_for(request)
    home = "../" * (path.count("/") - 1) or "./"
    values = {**assets.catalogues["en"], **assets.catalogues[language], "language": language, "home": home}
    page = re.sub(r"\{\{([\w.]+)\}\}", lambda blank: html.escape(str(values[blank[1]])), assets.not_found)
    return web.Response(text=page, status=404, content_type="text/html")
