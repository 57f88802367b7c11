"""A deck's cards on their way in and out: as a file, as a print, and row by row."""

from collections.abc import Awaitable, Callable
from urllib.parse import quote

import msgspec
from aiohttp import hdrs, web
from msgspec.json import decode, encode

from straightface.decks.choices import Choices
from straightface.decks.limits import MAX_BYTES, MAX_ENTRIES
from straightface.engine.errors import Refused
from straightface.server import limits
from straightface.server.decks import workers
from straightface.server.decks.previews import Summary
from straightface.server.decks.prints import Printout
from straightface.server.decks.rows import Edit, Edited
from straightface.server.http import bodies, clients, deck_requests, deck_turns, server_key
from straightface.server.http.context import CONTEXT
from straightface.server.sockets import protocol
from straightface.store.library import NEW, DeckInfo

routes = web.RouteTableDef()

EDIT_ATTEMPTS = 5  # each fails only if another edit has succeeded


@routes.post("/api/deck-preview")
async def preview(request: web.Request) -> web.Response:
    async def keep_nothing(found: Summary, cards: bytes) -> int:
        return 200

    deck_requests.token(request)
    return await _read_upload(request, _admit_upload(request), keep_nothing)


@routes.put("/api/deck")
async def save(request: web.Request) -> web.Response:
    """With a `revision` it replaces only that one, and with an empty one nothing."""

    async def keep(found: Summary, cards: bytes) -> int:
        if found.kind is None:
            return 422
        info = DeckInfo(name, found.kind, found.entries, language)
        if not await quotas.put_deck(clients.address(request), group, info, cards, revision):
            raise deck_requests.taken(name) if revision == NEW else deck_requests.changed(name)
        return 201

    group, name, quotas = await deck_requests.group(request), deck_requests.name(request), request.app[CONTEXT].quotas
    language = deck_requests.checked_language(request.query.get("language", ""))
    revision = request.query.get("revision")
    if revision and not (revision.isascii() and revision.isalnum()):
        raise deck_requests.changed(name)
    reading = _admit_upload(request)
    await quotas.check_deck(group, name)
    return await _read_upload(request, reading, keep)


@routes.get("/api/deck")
async def download(request: web.Request) -> web.Response:
    group, name = await _admit_download(request)
    return await deck_turns.download(request, _attachment(f"{name}.csv", "text/csv"), group, name, "export")


@routes.get("/api/deck/pdf")
async def print_out(request: web.Request) -> web.Response:
    clients.spend(request, request.app[CONTEXT].uploads)  # it is as much work
    group, name = await _admit_download(request)
    try:
        printout = msgspec.convert({**request.query, "name": name}, Printout, strict=False)
        wanted = encode(printout)
    except protocol.UNREADABLE as error:
        raise protocol.malformed(error) from None
    entries, most = (await deck_requests.stored(request, group, name)).entries, limits.PRINTED_ENTRIES
    if entries == 0:
        raise Refused("nothing_to_print", "this deck has no entries")
    if entries > most and not printout.starter:
        raise Refused("too_long_to_print", f"at most {most} entries are printed at once", most=most)
    response = _attachment(f"{name}.pdf", "application/pdf")
    return await deck_turns.download(request, response, group, name, "print", wanted)


@routes.get("/api/deck/rows")
async def rows(request: web.Request) -> web.Response:
    group, name = await _admit_download(request)
    response = web.Response(content_type="application/json")
    return await deck_turns.download(request, response, group, name, "rows", b"%d" % MAX_ENTRIES)


@routes.patch("/api/deck/rows")
async def edit_row(request: web.Request) -> web.Response:
    context, group, name = request.app[CONTEXT], await deck_requests.group(request), deck_requests.name(request)
    clients.spend(request, context.edits)
    edit = await bodies.read_json(request, Edit)
    if edit.before is None and edit.after is None:
        raise protocol.malformed(ValueError("an edit has a row `before` it, `after` it, or both"))
    size = (await deck_requests.stored(request, group, name)).size
    async with deck_turns.holding(context, context.uploaders, size), deck_turns.working(context, size):
        for _ in range(EDIT_ATTEMPTS):
            deck, cards = await deck_requests.loaded(request, group, name)
            answer, cards = await workers.run("edit", encode(edit), deck.kind.encode(), cards)
            edited = decode(answer, type=Edited)
            if edited.problems:
                return bodies.json_response(edited, 422)
            info = DeckInfo(name, deck.kind, edited.entries, deck.language)
            if await context.quotas.put_deck(clients.address(request), group, info, cards, deck.revision):
                return bodies.json_response(edited)
    raise deck_requests.changed(name)


def _admit_upload(request: web.Request) -> tuple[bytes, bytes]:
    """Return the kind of deck, which may be empty, and the `Choices`."""
    server_key.require(request)
    kind = deck_requests.checked_kind(request.query["kind"]) if "kind" in request.query else ""
    try:
        choices = decode(request.query.get("choices", "{}"), type=Choices)
    except protocol.UNREADABLE as error:
        raise protocol.malformed(error) from None
    clients.spend(request, request.app[CONTEXT].uploads)
    bodies.check_length(request, MAX_BYTES)
    return kind.encode(), encode(choices)


async def _read_upload(
    request: web.Request, reading: tuple[bytes, bytes], keep: Callable[[Summary, bytes], Awaitable[int]]
) -> web.Response:
    """Answer with the preview, and with the status that `keep` gives."""
    context = request.app[CONTEXT]
    async with deck_turns.holding(context, context.uploaders, request.content_length or MAX_BYTES):
        data = await bodies.read(request, MAX_BYTES)
        async with deck_turns.working(context, len(data)):  # until the cards are gone: a small file can unfold to many
            found, cards = await workers.run("read", *reading, data)
            status = await keep(decode(found, type=Summary), cards)
            del data, cards
        return await deck_turns.send(web.Response(body=found, status=status, content_type="application/json"), request)


async def _admit_download(request: web.Request) -> tuple[str, str]:
    """Return the group and the deck's name."""
    name = deck_requests.name(request)
    clients.spend(request, request.app[CONTEXT].chores)
    return await deck_requests.group(request), name


def _attachment(file_name: str, content_type: str) -> web.Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file_name, safe='')}"
    return web.Response(content_type=content_type, headers={hdrs.CONTENT_DISPOSITION: disposition})
