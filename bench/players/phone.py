"""A player's phone: it gives one command at a time, sends it again after every break, and keeps a ledger."""

import asyncio
from collections import Counter
from random import Random
from time import monotonic

from msgspec import Struct

from bench.client import Json
from bench.failure import Failed
from bench.players.household import Household
from bench.players.line import Line
from straightface.engine.asks import Move

WORDS = ("kettle", "moon", "owl", "tent", "fork", "ladder")
OVERTAKEN = {"too_late", "not_asked", "not_an_option"}  # by another player's move
TRY_AGAIN = {"storage", "busy"}
POLLS_EVERY = 3  # one phone in so many has no socket
WHIMS = 0.2  # the chance of an optional move: a change of mind, a draft, an objection


class Ledger(Struct):
    """What one phone has been told."""

    device: int = 0
    seat: int = 0
    moves: dict[int, Move] = {}  # the acknowledged ones, by counter
    steps: dict[int, str] = {}  # in which each of them was made
    closes: set[int] = set()  # the counters with which it has ended a step, as the host
    table: Json | None = None  # the last that it saw


class Phone:
    def __init__(self, home: Household, seat: int, chance: Random, tally: Counter[str]) -> None:
        self.ledger = Ledger(seat=seat)
        self.line = Line(home, chance, self._greet, self._hear, polls=seat % POLLS_EVERY == home.number % POLLS_EVERY)
        self.parts: Json = {}
        self.progressed = monotonic()  # when the turn last changed on its screen
        self.longest_wait = 0.0  # between two such changes
        self._hello = home.hello(seat)
        self._chance, self._tally = chance, tally
        self._counter = 0
        self._pending: tuple[Json, asyncio.Future[str | None]] | None = None
        self._welcomed = False
        self._changed = asyncio.Event()

    @property
    def stage(self) -> str:
        return str(self.parts["room"]["stage"]) if self.parts else "lobby"

    @property
    def has_unanswered(self) -> bool:
        return self._pending is not None and self._welcomed and self.line.is_open

    async def insist(self, kind: str, **fields: object) -> None:
        """Give a command, and again for as long as the server asks for patience."""
        while (refusal := await self._command(kind, **fields)) in TRY_AGAIN:  # noqa: ASYNC110 - a retry
            await asyncio.sleep(0.5)
        if refusal:
            raise Failed(f"{kind} was refused: {refusal}")

    async def play(self, think_seconds: float, *, skip_waits: bool) -> None:
        """Play until the game is over. With `skip_waits`, the host ends a step in which only time is awaited."""
        while self.stage != "over":
            if skip_waits and self.stage == "play" and self.parts["host"] and not self.parts["turn"]["waiting"]:
                await self._move_on(think_seconds)
                continue
            if not self._asks():
                self._changed.clear()
                await self._changed.wait()
                continue
            await asyncio.sleep(self._chance.uniform(0, think_seconds))
            if ask := self._choose():
                await self._answer(ask)

    def _asks(self) -> list[Json]:
        return [ask for seat in self.parts["you"]["seats"] for ask in seat["asks"]] if self.parts else []

    def _choose(self) -> Json | None:
        whim = self._chance.random() < WHIMS
        asks = [ask for ask in self._asks() if ask["optional"] == whim]
        return self._chance.choice(asks) if asks else None

    async def _answer(self, ask: Json) -> None:
        pool = [option["value"] for option in ask["options"]] or list(WORDS)
        values = self._chance.sample(pool, self._chance.randint(ask["least"], min(ask["most"], len(pool))))
        step, seat = self.parts["turn"]["step"], self.ledger.seat
        refusal = await self._command("play", step=step, actor=seat, ask=ask["name"], values=values)
        if refusal is None:
            self.ledger.moves[self._counter] = Move(ask["name"], tuple(values))
            self.ledger.steps[self._counter] = step
            self._tally["moves"] += 1
            self._tally["polled moves"] += self.line.polls
        elif refusal not in OVERTAKEN | TRY_AGAIN:
            raise Failed(f"{ask['name']} {values} was refused: {refusal}")

    async def _move_on(self, think_seconds: float) -> None:
        step = self.parts["turn"]["step"]
        await asyncio.sleep(self._chance.uniform(0, think_seconds))
        refusal = await self._command("move_on", step=step)
        if refusal is None:
            self.ledger.closes.add(self._counter)
        elif refusal not in {"too_late", "host_only", *TRY_AGAIN}:
            raise Failed(f"move_on was refused: {refusal}")

    async def _command(self, kind: str, **fields: object) -> str | None:
        """The code of the refusal, or None once the command is acknowledged."""
        self._counter += 1
        command, outcome = self._pending = {"type": kind, "n": self._counter, **fields}, asyncio.Future[str | None]()
        if self._welcomed:
            self.line.send(command)
        return await outcome

    def _greet(self) -> None:
        self._welcomed = False
        self.line.send(self._hello)

    def _hear(self, message: Json) -> None:
        match message:
            case {"type": "welcome"}:
                self._resume(message)
            case {"type": "update"}:
                self._update(message)
            case {"type": "refused", "n": n, "error": {"code": code}} if n == self._counter:
                self._settle(code)
            case {"type": "goodbye", "retry": False}:
                raise Failed(f"a phone was sent away: {message['error']}")

    def _resume(self, welcome: Json) -> None:
        if self.ledger.device not in (0, welcome["device"]):
            raise Failed("a phone has lost its seat")
        self.ledger.device, self._hello["token"], self._welcomed = welcome["device"], welcome["token"], True
        if self._pending:
            self.line.send(self._pending[0])
            self._tally["resent though saved"] += welcome["counter"] >= self._counter

    def _update(self, update: Json) -> None:
        if update.get("turn") not in (None, self.parts.get("turn")):
            now = monotonic()
            if self.stage == "play":
                self.longest_wait = max(self.longest_wait, now - self.progressed)
            self.progressed = now
        self.parts |= update
        self.ledger.table = self.parts["table"]
        if update.get("ack", 0) >= self._counter:
            self._settle(None)
        self._changed.set()

    def _settle(self, refusal: str | None) -> None:
        if self._pending and not self._pending[1].done():
            self._pending[1].set_result(refusal)
        self._pending = None
