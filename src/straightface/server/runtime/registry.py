"""The rooms that this server runs. One is loaded when somebody comes for it, and let go when all have left."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from straightface.decks import dealer
from straightface.engine.chance import Chance
from straightface.engine.errors import Refused
from straightface.games import game_named
from straightface.rooms import codes, door
from straightface.rooms.journal import Saved
from straightface.rooms.roster import Roster
from straightface.server import limits, threads, tokens
from straightface.server.runtime import bot_seats, refusals, storage
from straightface.server.runtime.runner import Runner
from straightface.server.runtime.services import Services
from straightface.store.base import Owner, Stored, Unavailable

log = logging.getLogger(__name__)

RENEW_SECONDS = 1.5
UPKEEP_SECONDS = 30 * 60  # also before the first, so that a short run with a wrong clock changes nothing
LARGE_LOG = 250_000  # bytes


class Registry:
    def __init__(self, services: Services) -> None:
        self.draining = False
        self._services = services
        self._store = services.store
        self._runners: dict[str, Runner] = {}
        self._loading: dict[str, asyncio.Task[Runner | Owner | None]] = {}
        self._releasing: set[asyncio.Task[None]] = set()
        self._chores = [
            asyncio.create_task(_every(RENEW_SECONDS, self._renew)),
            asyncio.create_task(_every(UPKEEP_SECONDS, self.expire)),
        ]
        services.metrics.rooms.set_function(lambda: len(self._runners))

    @property
    def any_stalled(self) -> bool:
        return any(runner.stalled for runner in self._runners.values())

    async def create(self, game: str, language: str, group: str | None, *, lead: bool = False) -> tuple[str, str]:
        """Open a room, and return its code and the opener's token."""
        dealer.check_language(language, game_named(game))
        token = tokens.new()
        for code in codes.candidates(Chance(tokens.new())):
            roster = door.open_room(code, game, language, tokens.digest(token), group, lead=lead)
            if await self._store.create(code, storage.state_of(Saved(roster))):
                return code, token
        raise Refused("too_many_rooms", "this server has no free room code; try again later")

    async def peek(self, code: str) -> tuple[Roster, bool] | None:
        """A room's roster as last saved, and whether it has left the lobby."""
        found = await self._store.peek(code)
        return (storage.read_state(found[0]).roster, found[1] > 0) if found else None

    async def find(self, code: str) -> Runner | Owner | None:
        """The room's runner, or the server that has it."""
        if self.draining:
            raise refusals.restarting()
        if code in self._runners:
            return self._runners[code]
        if code not in self._loading:
            if len(self._runners) + len(self._loading) >= limits.ROOMS_IN_MEMORY:
                raise Refused("too_many_rooms", "this server is full; try again later")
            self._loading[code] = asyncio.create_task(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def expire(self) -> None:
        """Let the stored things grow older, all but the rooms in use, and delete those that are too old."""
        await self._store.advance_calendar()
        in_use: defaultdict[float, list[str]] = defaultdict(list)
        for code, runner in self._runners.items():
            in_use[storage.kept_for(runner.roster)].append(code)
        for seconds, rooms in in_use.items():
            await self._store.prolong(rooms, seconds)
        now = self._store.now()
        await self._store.expire(now, unused_since=now - limits.GROUP_SECONDS)

    async def drain(self) -> None:
        """Save every room and give it up, so that this server's successor can take it at once."""
        self.draining = True
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(runner.drain(refusals.restarting()) for runner in list(self._runners.values())))
        await asyncio.gather(*self._releasing)

    async def _load(self, code: str) -> Runner | Owner | None:
        stored = await self._store.claim(code)
        if not isinstance(stored, Stored):
            return stored
        try:
            offer = self._services.model.offer if self._services.model else None
            restore = partial(storage.restore, stored, bot_seats.bot_move, self._services.clock(), offer)
            room = await threads.run(restore, large=sum(map(len, stored.log)) > LARGE_LOG)
            if room.live:
                await self._services.warm_up.for_match(room.live.match.header)
        except Exception as error:  # damage can trip the rules anywhere
            log.error("Room %s cannot be read, and is left as it is: %r", code, error.__cause__ or error)
            await self._release(code)
            raise refusals.unreadable() from None
        self._runners[code] = Runner(room, self._services, self._retire)
        return self._runners[code]

    def _retire(self, runner: Runner) -> None:
        del self._runners[runner.code]
        task = asyncio.create_task(self._release(runner.code))
        self._releasing.add(task)
        task.add_done_callback(self._releasing.discard)

    async def _release(self, code: str) -> None:
        with suppress(Unavailable):  # then the lease runs out by itself
            await self._store.release(code)

    async def _renew(self) -> None:
        for code, reason in (await self._store.renew()).items():
            if runner := self._runners.get(code):
                runner.end(refusals.lost(reason))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Unavailable as error:
            log.warning("The database did not answer: %s", error)
        except Exception:
            log.exception("A chore failed, and will be tried again")
