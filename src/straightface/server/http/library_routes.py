"""A group's decks as a whole: listing, adding, renaming, copying, sharing and deleting them."""

from itertools import count

from aiohttp import web
from msgspec import Struct
from msgspec.json import decode

from straightface import matching
from straightface.engine.errors import Refused
from straightface.server import tokens
from straightface.server.decks.packing import NO_CARDS
from straightface.server.decks.previews import SAMPLE
from straightface.server.decks.rows import Cells, Rows
from straightface.server.http import bodies, clients, deck_requests, deck_turns, server_key
from straightface.server.http.context import CONTEXT
from straightface.server.http.deck_requests import LONGEST_NAME, library
from straightface.server.sockets.protocol import GroupToken
from straightface.store.library import NEW, DeckInfo, OwnDeck

routes = web.RouteTableDef()


class Listing(Struct, frozen=True):
    decks: list[OwnDeck]
    languages: tuple[str, ...]  # that a deck can have
    keys: int  # besides the one that asks
    by_key: bool


class NewDeck(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    language: str = ""


class Labels(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None
    language: str | None = None


class Share(Struct, frozen=True, forbid_unknown_fields=True):
    share: GroupToken


class SharedDeck(DeckInfo, frozen=True, kw_only=True):
    sample: list[Cells]


@routes.get("/api/library")
async def listing(request: web.Request) -> web.Response:
    group = await _admit(request)
    decks, keys = await library(request).decks(group), await library(request).keys(group)
    by_key = tokens.digest(deck_requests.token(request)) in keys
    return bodies.json_response(Listing(decks, tuple(matching.languages()), len(keys) - by_key, by_key))


@routes.post("/api/deck")
async def create(request: web.Request) -> web.Response:
    group, name = await _admit(request, adds=True), deck_requests.name(request)
    wanted = await bodies.read_json(request, NewDeck)
    info = DeckInfo(name, deck_requests.checked_kind(wanted.kind), 0, deck_requests.checked_language(wanted.language))
    return await _add(request, group, info, NO_CARDS)


@routes.patch("/api/deck")
async def relabel(request: web.Request) -> web.Response:
    group, name = await _admit(request), deck_requests.name(request)
    wanted = await bodies.read_json(request, Labels)
    new_name = name if wanted.name is None else deck_requests.checked_name(wanted.name)
    language = wanted.language and deck_requests.checked_language(wanted.language)
    if not await library(request).relabel_deck(group, name, new_name, language):
        await deck_requests.listed(request, group, name)  # refuses if that is the reason
        raise deck_requests.taken(new_name)
    return bodies.json_response(await deck_requests.listed(request, group, new_name))


@routes.delete("/api/deck")
async def delete(request: web.Request) -> web.Response:
    await library(request).drop_deck(await _admit(request), deck_requests.name(request))
    return web.Response(status=204)


@routes.post("/api/deck/copy")
async def copy(request: web.Request) -> web.Response:
    group = await _admit(request, adds=True)
    return await _copy(request, group, deck_requests.name(request), into=group)


@routes.post("/api/deck/share")
async def share(request: web.Request) -> web.Response:
    group, name = await _admit(request), deck_requests.name(request)
    await library(request).share_deck(group, name, tokens.new())
    return bodies.json_response({"share": (await deck_requests.listed(request, group, name)).share})


@routes.delete("/api/deck/share")
async def unshare(request: web.Request) -> web.Response:
    group, name = await _admit(request), deck_requests.name(request)
    await library(request).unshare_deck(group, name)
    await deck_requests.listed(request, group, name)  # if it has been renamed, its link still works
    return web.Response(status=204)


@routes.post("/api/shared")
async def look_at_shared(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    await _admit(request)
    owner, name = await _shared(request)
    deck = await deck_requests.stored(request, owner, name)
    async with deck_turns.holding(context, context.downloaders, deck.size):
        sample = decode(await deck_turns.work_on(request, owner, name, "rows", b"%d" % SAMPLE), type=Rows).rows
    return bodies.json_response(SharedDeck(name, deck.kind, deck.entries, deck.language, sample=sample))


@routes.post("/api/shared/copy")
async def copy_shared(request: web.Request) -> web.Response:
    group = await _admit(request, adds=True)
    return await _copy(request, *await _shared(request), into=group)


async def _admit(request: web.Request, *, adds: bool = False) -> str:
    """Return the group. Adding a deck counts as an upload."""
    context = request.app[CONTEXT]
    if adds:
        server_key.require(request)
    clients.spend(request, context.uploads if adds else context.chores)
    return await deck_requests.group(request)


async def _shared(request: web.Request) -> tuple[str, str]:
    if found := await library(request).shared_deck((await bodies.read_json(request, Share)).share):
        return found
    raise Refused("unknown_share", "this link has been withdrawn, or its deck deleted")


async def _copy(request: web.Request, owner: str, name: str, into: str) -> web.Response:
    context, size = request.app[CONTEXT], (await deck_requests.stored(request, owner, name)).size
    async with deck_turns.holding(context, context.uploaders, size):
        deck, cards = await deck_requests.loaded(request, owner, name)
        free = _free_name(name, {other.name for other in await library(request).decks(into)})
        return await _add(request, into, DeckInfo(free, deck.kind, deck.entries, deck.language), cards)


async def _add(request: web.Request, group: str, info: DeckInfo, cards: bytes) -> web.Response:
    if not await request.app[CONTEXT].quotas.put_deck(clients.address(request), group, info, cards, NEW):
        raise deck_requests.taken(info.name)
    return bodies.json_response(await deck_requests.listed(request, group, info.name), 201)


def _free_name(name: str, taken: set[str]) -> str:
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(name for name in names if name not in taken)
