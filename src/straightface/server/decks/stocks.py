"""Getting from a room's chosen decks to something that can be dealt from, without holding up any other room.

Work on decks waits in one of several lanes, by size, so small decks never queue behind large ones. Small decks go
to the dealer as they are. Large ones are first sifted in a process of their own, and the result is kept, so that the
lobby's questions and the start that follows them cost one sifting.
"""

import asyncio
from bisect import bisect_left
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from itertools import starmap
from typing import NamedTuple, TypeVar

from msgspec.json import decode, encode

from straightface.decks.dealer import Stock
from straightface.decks.deck import Deck
from straightface.decks.sifting import Sifted
from straightface.engine.cards import Half
from straightface.engine.errors import Refused
from straightface.rooms.roster import Roster
from straightface.server import limits
from straightface.server.decks import workers
from straightface.server.decks.packing import unpack
from straightface.store.base import Store

T = TypeVar("T")

# Sizes are in entries. So many bytes of a deck, or so many seen cards, are as much work as one.
BYTES_AN_ENTRY = 250
SEEN_AN_ENTRY = 10
LANES = (1_000, 3_000, 30_000)  # the largest size in each but the last
LARGEST_UNSIFTED = LANES[1]
SIFTINGS_KEPT = 24


class Chosen(NamedTuple):
    """A deck whose cards have not been loaded yet."""

    kind: str
    version: object  # equal for the same cards
    size: int
    load: Callable[[], Awaitable[tuple[str, bytes] | None]]  # its kind and cards, unless it has been deleted
    language: str = ""  # if it is not the room's


class Stocks:
    def __init__(self, store: Store, large_job: asyncio.Lock) -> None:
        self._store = store
        self._lanes = [asyncio.Lock() for _ in range(len(LANES) + 1)]
        self._large_job = large_job
        self._queued: Counter[asyncio.Lock] = Counter()
        self._siftings: dict[object, bytes] = {}

    async def use(
        self,
        work: Callable[[Stock, Sifted | None], T],
        roster: Roster,
        decks: Sequence[Chosen],
        half: Half | None,
        *,
        uses_up: bool,
    ) -> T:
        """Do the work in a thread. A sifting is a random choice, so a deal uses it up."""
        memory = await self._memory(roster, LARGEST_UNSIFTED * SEEN_AN_ENTRY + 1)
        remembered = memory.count(b":")
        size = sum(deck.size for deck in decks) + -(-remembered // SEEN_AN_ENTRY)
        if size <= LARGEST_UNSIFTED:
            loaded = [(*found, deck.language) for deck in decks if (found := await deck.load())]
            async with self._lanes[bisect_left(LANES, size)]:
                return await asyncio.to_thread(lambda: work(_whole(roster, loaded, memory), None))

        sift = partial(self._sift, roster, decks, half)
        if remembered > LARGEST_UNSIFTED * SEEN_AN_ENTRY:  # only a part has been read, so a change would go unseen
            del memory
            async with self._queue(self._lanes[-1]):
                sifting = await sift()
        else:
            key = (tuple(deck.version for deck in decks), half, roster.language, roster.topics, hash(memory))
            del memory
            sifting = await self._kept(key, self._lanes[bisect_left(LANES, size)], sift, uses_up=uses_up)
        async with self._lanes[1]:
            return await asyncio.to_thread(lambda: work(*_sifted(roster, sifting)))

    async def _kept(
        self, key: object, lane: asyncio.Lock, sift: Callable[[], Awaitable[bytes]], *, uses_up: bool
    ) -> bytes:
        if (sifting := self._siftings.pop(key, None)) is None:
            async with self._queue(lane):
                sifting = self._siftings.pop(key, None) or await sift()
        if not uses_up:
            self._siftings[key] = sifting
            if len(self._siftings) > SIFTINGS_KEPT:
                del self._siftings[next(iter(self._siftings))]
        return sifting

    @asynccontextmanager
    async def _queue(self, lane: asyncio.Lock) -> AsyncIterator[None]:
        if self._queued[lane] >= limits.SIFTINGS_QUEUED:
            raise Refused("busy", "too many rooms are choosing from large decks; try again in a moment")
        self._queued[lane] += 1
        try:
            async with lane, self._large_job if lane is self._lanes[-1] else nullcontext():
                yield
        finally:
            self._queued[lane] -= 1

    async def _sift(self, roster: Roster, decks: Sequence[Chosen], half: Half | None) -> bytes:
        async def parts() -> AsyncIterator[bytes]:
            yield await self._memory(roster, limits.SEEN_A_GROUP)
            for deck in decks:
                if found := await deck.load():
                    yield found[0].encode()
                    yield found[1]
                    yield deck.language.encode()

        (sifting,) = await workers.run("sift", encode((half, roster.language, roster.topics)), more=parts())
        return sifting

    async def _memory(self, roster: Roster, most: int) -> bytes:
        return await self._store.last_seen(roster.group, most) if roster.group else b"{}"


def _whole(roster: Roster, loaded: Sequence[tuple[str, bytes, str]], memory: bytes) -> Stock:
    decks = [Deck("chosen", kind, tuple(cards)) for kind, cards in starmap(unpack, loaded)]
    last_seen = decode(memory, type=dict[int, float])
    return Stock(roster.language, decks, roster.fill_up, last_seen, roster.reuse, roster.topics)


def _sifted(roster: Roster, sifting: bytes) -> tuple[Stock, Sifted]:
    sifted = decode(sifting, type=Sifted)
    return sifted.stock(roster.language, fill_up=roster.fill_up, reuse=roster.reuse, topics=roster.topics), sifted
