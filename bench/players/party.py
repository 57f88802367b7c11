"""Three to six phones that open a room and play one short game to its end."""

import asyncio
from collections import Counter
from random import Random

from aiohttp import ClientError

from bench.client import Refusal
from bench.failure import Failed, patiently
from bench.players.household import NAMES, Household
from bench.players.line import CONNECT_SECONDS
from bench.players.phone import Phone

LENGTH = {"perfect": "short_game", "nonsense": "rounds", "forgery": "turns"}  # the setting that shortens each
GAMES = tuple(LENGTH)
LED_BY_THE_CLOCK = ("forgery",)  # the host skips the waits, which would pass for a game that stands still


class Party:
    def __init__(self, port: int, number: int, seed: int, tally: Counter[str]) -> None:
        self._chance = Random(f"{seed}/{number}")
        self._tally = tally
        self.game = GAMES[number % len(GAMES)]
        self.home = Household(port, number, self._chance)
        self.phones: list[Phone] = []

    @property
    def in_play(self) -> bool:
        return any(phone.stage == "play" for phone in self.phones)

    @property
    def moves(self) -> int:
        return sum(len(phone.ledger.moves) for phone in self.phones)

    async def play(self, think_seconds: float) -> None:
        await self._open_room()
        async with asyncio.TaskGroup() as tasks:
            lines = []
            for seat in range(self._chance.randint(3, len(NAMES))):
                phone = Phone(self.home, seat, Random(self._chance.random()), self._tally)
                self.phones.append(phone)
                lines.append(tasks.create_task(phone.line.hold()))
                await phone.insist("join", name=NAMES[seat])
            await self.phones[0].insist("configure", settings={LENGTH[self.game]: self._chance.randint(1, 2)})
            await self.phones[0].insist("start")
            skip = self.game in LED_BY_THE_CLOCK
            await asyncio.wait([tasks.create_task(phone.play(think_seconds, skip_waits=skip)) for phone in self.phones])
            for line in lines:
                line.cancel()

    async def _open_room(self) -> None:
        async with patiently("a new room"):
            while not self.home.code:
                try:
                    await self.home.open_room(self.game, CONNECT_SECONDS)
                except (ClientError, OSError, Refusal) as error:
                    if isinstance(error, Refusal) and error.code not in ("storage", "restarting"):
                        raise Failed(f"a new room was refused: {error}") from None
                    await asyncio.sleep(0.3)
