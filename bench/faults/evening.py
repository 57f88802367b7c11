"""Tables that play game after game while faults are dealt out, and the proof afterwards."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from random import Random
from time import monotonic

from bench.failure import Failed, patiently, until
from bench.faults.audit import discrepancies
from bench.players.party import Party
from bench.players.phone import Phone
from bench.processes import Server
from straightface.store import open_store
from straightface.store.base import Owner, Store, Stored

THINK_SECONDS = 0.08  # at most, before each move


class Evening:
    def __init__(self, port: int, seed: int) -> None:
        self.tally = Counter[str]()
        self._port, self._seed = port, seed
        self._parties: list[Party] = []
        self._last_orders = False

    @property
    def in_play(self) -> list[Party]:
        return [party for party in self._parties if party.in_play]

    @property
    def phones(self) -> list[Phone]:
        return [phone for party in self.in_play for phone in party.phones if phone.stage == "play"]

    @asynccontextmanager
    async def playing(self, tables: int) -> AsyncIterator[None]:
        """Games go on for as long as the block lasts. Then those in play must come to their end."""
        async with asyncio.TaskGroup() as tasks:
            hosts = [tasks.create_task(self._host()) for _ in range(tables)]
            await until(lambda: len(self.in_play) == tables, "the first games")
            yield
            self._last_orders = True
            async with patiently("every game to end"):
                await asyncio.wait(hosts)

    async def any_game(self, chance: Random) -> Party:
        await until(lambda: self.in_play, "a game")
        return chance.choice(self.in_play)

    async def resumed(self) -> None:
        """Wait until every phone in a game has seen it move on. What was already on its way does not count."""
        await asyncio.sleep(0.5)
        since = monotonic()
        await until(lambda: all(phone.progressed > since for phone in self.phones), "play to resume")

    def take_longest_wait(self) -> float:
        """The longest that any phone has seen its game stand still, since this was last asked."""
        phones = [phone for party in self._parties for phone in party.phones]
        longest = max(phone.longest_wait for phone in phones)
        for phone in phones:
            phone.longest_wait = 0
        return longest

    async def prove(self, database: str, servers: Iterable[Server]) -> str:
        """Raise `Failed`, or say what has been shown. The servers must have stopped."""
        tracebacks = (server.log.partition("Traceback")[2] for server in servers)
        problems = [f"a server logged a traceback{text[:3000]}" for text in tracebacks if text]
        store = await open_store(database, Owner("audit", "audit"))
        try:
            for party in self._parties:
                found = discrepancies([phone.ledger for phone in party.phones], await _log(store, party.home.code))
                problems += [f"room {party.home.code}, {problem}" for problem in found]
        finally:
            await store.close()
        if problems:
            raise Failed("\n".join(problems))
        games = ", ".join(f"{count} of {game}" for game, count in Counter(p.game for p in self._parties).items())
        return (
            f"All games ended ({games}). Each of {self.tally['moves']} acknowledged moves is stored once, "
            f"and no other; {self.tally['resent though saved']} commands were sent again after they had been saved. "
            f"Polling phones made {self.tally['polled moves']} of the moves."
        )

    async def _host(self) -> None:
        while not self._last_orders:
            party = Party(self._port, len(self._parties), self._seed, self.tally)
            self._parties.append(party)
            await party.play(THINK_SECONDS)


async def _log(store: Store, code: str) -> list[bytes]:
    async with patiently(f"the lease on room {code}"):
        while isinstance(stored := await store.claim(code), Owner):  # noqa: ASYNC110 - a lease gives no notice
            await asyncio.sleep(0.5)
    return list(stored.log) if isinstance(stored, Stored) else []
