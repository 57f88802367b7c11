"""What a device says after its hello. Commands go to the room's queue, and questions are answered here."""

from collections import deque
from functools import partial

import msgspec
from msgspec.structs import replace

from straightface import pace
from straightface.decks import dealer, library
from straightface.engine.errors import Refused
from straightface.results.spreadsheet import to_csv
from straightface.results.table import table_of
from straightface.rooms.commands import Command, Configure, PutAway, Start
from straightface.rooms.journal import RefusedCommand
from straightface.rooms.receipts import REFUSALS_KEPT
from straightface.rooms.room import Room
from straightface.rooms.roster import Roster
from straightface.server import limits, threads, tokens
from straightface.server.allowances import Allowance
from straightface.server.runtime import archive, refusals
from straightface.server.runtime.archive import Archive
from straightface.server.runtime.events import Submission
from straightface.server.runtime.runner import Runner
from straightface.server.runtime.services import Services
from straightface.server.sockets import protocol
from straightface.server.sockets.outbox import Outbox
from straightface.store.base import Unavailable


class Conversation:
    def __init__(self, services: Services, runner: Runner, device: int, outbox: Outbox) -> None:
        self._services = services
        self._runner = runner
        self._device = device
        self._outbox = outbox
        self._messages = Allowance(limits.MESSAGES)
        self._overrun = Allowance(limits.OVERRUN)
        self._queries = Allowance(limits.QUERIES)
        self._refused: deque[RefusedCommand] = deque(maxlen=REFUSALS_KEPT)  # here, and so unknown to the room

    async def hear(self, data: str | bytes) -> None:
        """Deal with one message. Raises `Refused` only if the connection must end."""
        if not self._messages.spend():
            if not self._overrun.spend():
                raise _too_fast()
            self._refuse(data, _too_fast())
            return
        try:
            await self._act_on(protocol.decode(data))
        except Unavailable:
            self._refuse(data, refusals.cannot_save())
        except Refused as refusal:
            self._refuse(data, refusal)

    def end(self) -> None:
        self._runner.depart(self._device, self._outbox)

    def _refuse(self, data: str | bytes, refusal: Refused) -> None:
        self._services.metrics.refusals.labels(refusal.code).inc()
        reply = protocol.Refusal.of_message(data, refusal)
        self._outbox.reply(reply)
        if reply.n is not None:
            self._refused.append(RefusedCommand(reply.n, refusal.code, refusal.data))

    def _submit(self, command: Command) -> None:
        self._runner.submit(Submission(self._device, self._outbox, command, tuple(self._refused)))
        self._refused.clear()

    async def _act_on(self, message: protocol.Incoming) -> None:
        match message:
            case protocol.Ping():
                self._outbox.reply(protocol.Pong())
            case protocol.Hello():
                raise Refused("hello_twice", "this socket has already said hello")
            case protocol.Refresh():
                self._spend_query()
                self._runner.refresh(self._device)
            case protocol.GetRecords():
                self._spend_query()
                self._outbox.reply(await self._records())
            case protocol.GetResults(number, language):
                self._outbox.reply(await self._results(number, language))
            case protocol.GetCards(forget, bring_back):
                self._outbox.reply(await self._cards(forget=forget, bring_back=bring_back))
            case protocol.React(feeling):
                self._runner.react(self._device, feeling)
            case protocol.GetLengths():
                self._outbox.reply(await self._lengths())
            case Configure():
                self._submit(await self._vetted(message))
            case _:
                if isinstance(message, Start | PutAway):
                    self._spend_query()
                self._submit(message)

    async def _records(self) -> protocol.Records:
        is_host = self._runner.roster.has_controls(self._device)
        current = await self._runner.look(Room.full_record if is_host else Room.record)
        stored = await self._services.store.records(self._runner.code)
        earlier = [msgspec.Raw(record if is_host else archive.public_part(record)) for record in stored]
        return protocol.Records([*earlier, current] if current else earlier)

    async def _results(self, number: int | None, language: str) -> protocol.Results:
        def work_out(kept: Archive) -> protocol.Results:
            matches = kept.matches()
            if number is None and not matches:
                return protocol.Results(matches)
            record = kept.record(matches[-1].number if number is None else number)
            table = table_of(record, kept.register)
            return protocol.Results(matches, record["number"], table, to_csv(table, language))

        await self._roster_for_host()
        kept = await self._runner.look(Archive.of)
        stored = await self._services.store.records(self._runner.code)
        return await threads.run(partial(work_out, kept._replace(stored=stored)), large=True)

    async def _cards(self, *, forget: bool, bring_back: bool) -> protocol.Cards:
        roster, source, store = await self._roster_for_host(), self._services.decks, self._services.store
        if forget and roster.group:
            await store.forget(roster.group)
        if bring_back and roster.group:
            await store.put_away.clear(roster.group)
        group = roster.device(self._device).group
        return protocol.Cards(
            decks=await source.listing(roster, group),
            advice=await source.advice(roster),
            borrowed=await source.borrowed(roster, group),
            gone=await source.gone(roster),
            packs=await source.packs(roster),
            put_away=await store.put_away.use(roster.group) if roster.group else 0,
        )

    async def _lengths(self) -> protocol.Lengths:
        """Every device in a lobby asks at once. The first has them worked out, and the others find them kept."""

        def work_out(roster: Roster) -> protocol.Lengths:
            return protocol.Lengths(roster.game, pace.minutes(roster), pace.minutes_by_preset(roster))

        async with self._runner.estimating:
            return await threads.run(partial(work_out, self._runner.roster), large=True)

    async def _vetted(self, command: Configure) -> Configure:
        """Check what a room cannot, and hash the password before it gets there."""
        if isinstance(command.language, str):
            dealer.check_language(command.language)
        if isinstance(command.language, str) or isinstance(command.decks, tuple):
            command = await self._with_vetted_decks(command)
        if isinstance(command.password, str):
            await self._roster_for_host()
            hashed = await tokens.digest_password(command.password, self._runner.code)
            return replace(command, password=hashed if command.password.strip() else None)
        return command

    async def _with_vetted_decks(self, command: Configure) -> Configure:
        """The packs among them follow the language."""
        roster = await self._roster_for_host()
        if isinstance(names := command.decks, tuple):
            await self._services.decks.check(names, roster, roster.device(self._device).group)
        else:
            names = tuple(deck.name for deck in roster.decks)
        language = command.language if isinstance(command.language, str) else roster.language
        return replace(command, decks=tuple(library.with_packs_in(language, names, instead_of=roster.language)))

    async def _roster_for_host(self) -> Roster:
        self._spend_query()
        roster = await self._runner.look(lambda room: room.roster)
        roster.require_controls(self._device)
        return roster

    def _spend_query(self) -> None:
        if not self._queries.spend():
            raise _too_fast()


def _too_fast() -> Refused:
    return Refused("too_fast", "too many messages on this socket; slow down")
