"""The decks that a room can be dealt from: the built-in ones, the operator's, and each group's own."""

import asyncio
import logging
import secrets
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.json import encode

from straightface.decks import dealer, library
from straightface.decks.deck import Deck
from straightface.decks.problems import describe
from straightface.decks.sifting import Sifted
from straightface.engine.cards import Half
from straightface.engine.errors import Refused
from straightface.engine.match import Header
from straightface.rooms.changes import OWN_DECK
from straightface.rooms.roster import DeckChoice, Roster
from straightface.server.decks.stocks import BYTES_AN_ENTRY, Chosen, Stocks
from straightface.store.base import Store
from straightface.store.library import DeckInfo

log = logging.getLogger(__name__)

LANGUAGES_A_KIND = 2  # besides the room's


class Packed(NamedTuple):
    """A deck in the form in which a store keeps one."""

    info: DeckInfo
    cards: bytes


class DeckSource:
    def __init__(self, store: Store, offered: dict[str, Packed]) -> None:
        self.large_job = asyncio.Lock()  # one process at a time works on large decks, for each takes up to 100 MB
        self._library = store.library
        self._offered = offered
        self._stocks = Stocks(store, self.large_job)

    async def listing(self, roster: Roster, group: str | None) -> list[DeckInfo]:
        """The built-in stories are there only for a game in which they are told."""
        needed = dealer.needs_of(roster.rules, roster.game_settings, len(roster.players)).counts
        kinds = (kind for kind in library.kinds_in(roster.language) if kind != "stories" or kind in needed)
        names = [f"{kind}-{roster.language}" for kind in kinds]
        builtin = await asyncio.to_thread(lambda: [_builtin(name) for name in names])
        own = await self._library.decks(await self._library.group_of(group)) if group else ()
        return [
            *(deck.info for deck in (*builtin, *self._offered.values())),
            *(DeckInfo(OWN_DECK + info.name, info.kind, info.entries, info.language) for info in own),
        ]

    async def packs(self, roster: Roster) -> list[DeckInfo]:
        return await asyncio.to_thread(lambda: [_builtin(name).info for name in library.pack_decks(roster.language)])

    async def borrowed(self, roster: Roster, group: str | None) -> list[DeckInfo]:
        """The chosen decks that belong to another group than this one."""
        own = group and await self._library.group_of(group)
        return [
            DeckInfo(choice.name, stored.kind, stored.entries, stored.language)
            for choice in roster.decks
            if choice.group and (owner := await self._library.group_of(choice.group)) != own
            if (stored := await self._library.use_deck(owner, choice.name.removeprefix(OWN_DECK)))
        ]

    async def gone(self, roster: Roster) -> list[str]:
        """The groups' decks that have been renamed, deleted or locked away since they were chosen."""
        return [choice.name for choice in roster.decks if choice.group and not await self._find(choice)]

    async def require_chosen(self, roster: Roster) -> None:
        for name in await self.gone(roster):
            raise Refused("deck_gone", f"the deck {name!r} is no longer there", name=name.removeprefix(OWN_DECK))

    async def check(self, names: Sequence[str], roster: Roster, group: str | None) -> None:
        """Refuse a choice of decks that names one which the group cannot see."""
        known = {*library.builtin_names(), *(deck.name for deck in roster.decks)}
        known |= {info.name for info in await self.listing(roster, group)}
        for name in set(names) - known:
            raise Refused("unknown_deck", f"there is no deck {name!r}", name=name)

    async def advice(self, roster: Roster) -> dealer.Advice:
        def advise(stock: dealer.Stock, sifted: Sifted | None) -> dealer.Advice:
            advice = dealer.advise(
                roster.rules, roster.game_settings, len(roster.players), stock, len(roster.bot_seats)
            )
            return sifted.completed(advice) if sifted else advice

        return await self._stocks.use(advise, roster, *await self._needed(roster), uses_up=False)

    async def deal(self, roster: Roster) -> Header:
        names = [player.name for player in roster.players]
        bots, seed = roster.bot_seats, secrets.token_hex(16)

        def deal(stock: dealer.Stock, _: Sifted | None) -> Header:
            return dealer.deal(roster.rules, roster.game_settings, names, bots, stock, seed, roster.model_seats)

        roster.rules.check_seats(roster.game_settings, len(names))
        return await self._stocks.use(deal, roster, *await self._needed(roster), uses_up=True)

    async def _needed(self, roster: Roster) -> tuple[list[Chosen], Half | None]:
        """The chosen decks of the kinds that the game uses, and its half."""
        needs = dealer.needs_of(roster.rules, roster.game_settings, len(roster.players))
        found = await asyncio.gather(*map(self._find, roster.decks))
        decks = [deck for deck in found if deck and deck.kind in needs.counts]
        return list(_in_few_languages(decks, roster.language)), needs.half

    async def _find(self, choice: DeckChoice) -> Chosen | None:
        """None if it is gone."""
        if choice.group:
            return await self._find_own(await self._library.group_of(choice.group), choice.name.removeprefix(OWN_DECK))
        if choice.name in library.builtin_names():
            return _at_hand(await asyncio.to_thread(_builtin, choice.name), size=0)  # as if none were chosen
        offered = self._offered.get(choice.name)
        return offered and _at_hand(offered, _size(offered.info.entries, len(offered.cards)))

    async def _find_own(self, group: str, name: str) -> Chosen | None:
        async def load() -> tuple[str, bytes] | None:
            found = await self._library.deck(group, name)
            return found and (found[0].kind, found[1])

        stored = await self._library.use_deck(group, name)
        if stored is None:
            return None
        return Chosen(stored.kind, (group, name, stored), _size(stored.entries, stored.size), load, stored.language)


def _in_few_languages(decks: Sequence[Chosen], of_room: str) -> Iterator[Chosen]:
    """Each language takes a dictionary, so the decks of a kind bring in the first few, and others go as the room's."""
    for deck in decks:
        others = dict.fromkeys(d.language for d in decks if d.kind == deck.kind and d.language not in ("", of_room))
        yield deck if deck.language in list(others)[:LANGUAGES_A_KIND] else deck._replace(language="")


def _at_hand(deck: Packed, size: int) -> Chosen:
    async def load() -> tuple[str, bytes]:
        return deck.info.kind, deck.cards

    return Chosen(deck.info.kind, deck.info.name, size, load)


def _size(entries: int, length: int) -> int:
    return max(entries, length // BYTES_AN_ENTRY)


def _pack(deck: Deck) -> Packed:
    return Packed(DeckInfo(deck.name, deck.kind, len(deck.cards)), encode(deck.cards))


@cache
def _builtin(name: str) -> Packed:
    return _pack(library.as_dealt(name))


def read_folder(folder: Path | None) -> dict[str, Packed]:
    """The operator's decks. One that cannot be read is reported and left out."""
    decks: dict[str, Packed] = {}
    for path, reading in library.read_folder(folder) if folder else ():
        if reading.deck is None:
            cause = next(problem for problem in reading.problems if problem.fatal)
            log.warning("The deck %r is left out. %s", path.name, describe(cause))
        elif reading.deck.name in (*library.builtin_names(), *decks) or reading.deck.name.startswith(OWN_DECK):
            log.warning("The deck %r is left out, because its name is taken.", path.name)
        else:
            decks[reading.deck.name] = _pack(reading.deck)
    return decks
