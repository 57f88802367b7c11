"""Runs one room: its queue, its clock and its saves.

A `Room` is a state machine that does no I/O. Its runner feeds it events from a queue: a device arrives, leaves or
sends a command, a language model answers, or an alarm rings. One task works through the queue, so nothing in a room
happens at the same time as anything else. The task exists only while there is work.

A move goes this way:

1. Its socket's `Conversation` decodes it and calls `Runner.submit`.
2. `_work` applies every event that is waiting. The room changes in memory, and notes in its journal what to store.
   Where the game says that this may take long, it happens in a thread, and only this room waits.
3. `_save` hands the journal to the store, and waits until it is on disk.
4. `_tell` gives the answers that were held back, and `Broadcast` leaves each device's changed views with its
   `Connection`. That never waits: each socket has a writer of its own.

Between steps 2 and 4 the room is ahead of the database, and nobody may see it. So whatever is to be said goes into
`_once_saved`, and whoever wants to read the room waits in `look`.

If a save fails, the room stands still, clock and all, and the same change is tried again. If anything else goes
wrong, the runner ends and its devices connect again, which loads the room as it was last saved. What was lost had
not been acknowledged, so its senders send it again.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar, assert_never

from straightface.decks.dealer import put_away_mark
from straightface.engine.errors import Refused
from straightface.rooms.commands import Command, DeleteRoom, PutAway, Start
from straightface.rooms.door import Knock
from straightface.rooms.journal import RefusedCommand
from straightface.rooms.room import Room
from straightface.rooms.roster import Roster
from straightface.server import limits, threads
from straightface.server.runtime import dealing, refusals, storage
from straightface.server.runtime.alarm import Alarm
from straightface.server.runtime.broadcast import Broadcast
from straightface.server.runtime.connection import Connection, Feeling
from straightface.server.runtime.consulting import Consultations
from straightface.server.runtime.events import Arrival, Departure, Event, Submission, Suggestion, Tick, Welcome
from straightface.server.runtime.reactions import Reactions
from straightface.server.runtime.services import Services
from straightface.store.base import Change, LeaseLost, Unavailable

log = logging.getLogger(__name__)
T = TypeVar("T")

RETRY_SECONDS = 0.5


class Runner:
    def __init__(self, room: Room, services: Services, retire: Callable[["Runner"], None]) -> None:
        self.code = room.roster.code
        self.estimating = asyncio.Lock()  # a room works out one length at a time, however many devices ask
        self._room = room
        self._services = services
        self._retire = retire
        self._connections: dict[int, Connection] = {}
        self._broadcast = Broadcast()
        self._reactions = Reactions()
        self._consultations = Consultations(services.model) if services.model else None
        self._queue: list[Event] = []
        self._once_saved: list[Callable[[], object]] = []
        self._awaited: set[asyncio.Future[object]] = set()
        self._task: asyncio.Task[None] | None = None
        self._next_tick = Alarm()
        self._idle = Alarm()
        self._time_lost = 0.0
        self._stalled = False
        self._ended: Refused | None = None
        self._set_alarms()

    # For sockets

    @property
    def roster(self) -> Roster:
        """As it stands, which may be ahead of the database. What is to be shown comes from `look`."""
        return self._room.roster

    async def arrive(self, knock: Knock, connection: Connection, welcome: Welcome) -> int:
        """Let a device in and return its number. A socket that it already has is closed."""
        answer: asyncio.Future[int] = self._new_answer()
        self._enqueue(Arrival(knock, connection, welcome, answer))
        return await answer

    def depart(self, device: int, connection: Connection) -> None:
        self._enqueue(Departure(device, connection))

    def submit(self, submission: Submission) -> None:
        if len(self._queue) >= limits.QUEUED_IN_A_ROOM:
            raise Refused("busy", "this room has too many commands waiting")
        self._enqueue(submission)

    async def look(self, read: Callable[[Room], T]) -> T:
        """Read the room at a moment when all of it is saved."""
        answer: asyncio.Future[T] = self._new_answer()
        self._once_saved.append(lambda: _resolve(answer, read(self._room)))
        self._tick()
        return await answer

    def refresh(self, device: int) -> None:
        if not self._stalled:
            self._once_saved.append(partial(self._broadcast.forget, device))
            self._tick()

    def react(self, device: int, feeling: Feeling) -> None:
        self._reactions.pass_on(device, feeling, self.roster, self._connections)

    # For the registry

    @property
    def stalled(self) -> bool:
        """Whether it waits for the database."""
        return self._stalled

    async def drain(self, reason: Refused) -> None:
        """Send everyone away, and save the hourglass as it stands."""
        for device, connection in self._connections.items():
            self.depart(device, connection)
            self._once_saved.append(partial(connection.dismiss, reason))
        if self._task:
            await asyncio.wait([self._task], timeout=3)
        self.end(reason)

    def end(self, reason: Refused) -> None:
        """Stop at once. Whatever is unsaved was never acknowledged, and its senders will send it again."""
        if self._ended:
            return
        self._ended = reason
        self._next_tick.cancel()
        self._idle.cancel()
        if self._consultations:
            self._consultations.break_off()
        if self._task:
            self._task.cancel()
        for connection in self._connections.values():
            connection.dismiss(reason)
        for answer in self._awaited:
            _reject(answer, reason)
        self._retire(self)

    # The queue

    def _new_answer(self) -> asyncio.Future[T]:
        if self._ended or self._stalled:
            raise self._ended or refusals.cannot_save()
        answer = asyncio.get_running_loop().create_future()
        self._awaited.add(answer)
        answer.add_done_callback(self._awaited.discard)
        return answer

    def _enqueue(self, event: Event) -> None:
        if not self._ended:
            self._queue.append(event)
            self._task = self._task or asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                for event in batch:
                    await self._apply(event)
                    if self._ended:
                        return
                if journal := self._room.take_journal():
                    await self._save(storage.change_of(self._room, journal))
                self._tell()
                if self._consultations:
                    self._consultations.follow(self._room.questions(), self._enqueue)
        except LeaseLost as reason:
            self.end(refusals.lost(reason))
        except Exception:
            log.exception("Room %s failed, and will be loaded again from the database", self.code)
            self.end(refusals.internal())
        else:
            self._task = None
            self._set_alarms()

    async def _apply(self, event: Event) -> None:
        match event:
            case Submission(device, connection, command, refused_before) if self._connections.get(device) is connection:
                for refused in refused_before:
                    self._room.receipts.refuse(device, refused)
                await self._carry_out(device, connection, command)
            case Departure(device, connection) if self._connections.get(device) is connection:
                self._remove(device)
                self._room.drop(device, self._now())
            case Submission() | Departure():
                pass  # from a socket that another has replaced
            case Arrival():
                self._admit(event)
            case Suggestion(question, move):
                self._room.suggest(question, move)
            case Tick():
                await self._change(partial(self._room.tick, self._now()))
            case unknown:
                assert_never(unknown)

    async def _carry_out(self, device: int, connection: Connection, command: Command) -> None:
        if not self._room.is_new(device, command):
            return
        try:
            if isinstance(command, Start):
                await self._start(device, command)
            elif isinstance(command, PutAway):
                await self._put_away(device, command)
            elif isinstance(command, DeleteRoom):
                await self._delete(device)
            else:
                await self._change(partial(self._room.handle, device, command, self._now()))
            self._services.metrics.commands.inc()
        except Refused as refusal:
            self._services.metrics.refusals.labels(refusal.code).inc()
            self._room.receipts.refuse(device, RefusedCommand(command.n, refusal.code, refusal.data))
            self._once_saved.append(partial(connection.refuse, command.n, refusal))
        except Exception:  # unless it is refused, it will be sent again and bring the room down again
            connection.refuse(command.n, refusals.internal())
            raise

    async def _change(self, change: Callable[[], None]) -> None:
        effort = self._room.live.effort if self._room.live else "none"
        if effort == "none":
            change()
        else:
            await threads.run(change, large=effort == "much")

    def _admit(self, arrival: Arrival) -> None:
        try:
            device = self._room.connect(arrival.knock, self._now())
        except Refused as refusal:
            _reject(arrival.answer, refusal)
            return
        if stale := self._connections.get(device):
            # The hello of an attempt that a page has given up can arrive after that of its next one.
            if stale.page is not None and stale.page == arrival.connection.page:
                stale.dismiss(refusals.moved("another socket of the same page has taken over"))
            else:
                stale.dismiss(Refused("replaced", "this seat has been opened somewhere else"))
        self._idle.cancel()
        self._connections[device] = arrival.connection
        receipts = self._room.receipts
        self._once_saved += (
            partial(
                arrival.welcome, self._room.roster.device(device), receipts.counter(device), receipts.refused(device)
            ),
            partial(_resolve, arrival.answer, device),
            partial(self._broadcast.forget, device),
        )

    def _remove(self, device: int) -> Connection:
        self._broadcast.forget(device)
        return self._connections.pop(device)

    async def _start(self, device: int, command: Start) -> None:
        """The queue waits for the deal, so the table is still the same when the cards come."""
        deal = await dealing.deal(self._room, self._services, device, command)
        self._room.start(device, command, deal, self._now())
        self._services.metrics.matches.labels(deal.header.game).inc()

    async def _put_away(self, device: int, command: PutAway) -> None:
        self.roster.require_controls(device)
        if self.roster.group is None:
            raise Refused("no_group", "this room has no group to remember that for; name one when you open a room")
        marks = self._services.store.put_away
        try:
            await (marks.remove if command.undo else marks.add)(self.roster.group, put_away_mark(command.term))
        except Unavailable:
            raise refusals.cannot_save() from None
        self._room.acknowledge(device, command)

    async def _delete(self, device: int) -> None:
        """If the store fails, the command has not been acknowledged, and its sender repeats it on a new socket."""
        if device != self.roster.leader:
            raise Refused("leader_only", "only whoever leads the room can delete it")
        try:
            await self._services.store.delete(self.code)
        except Unavailable:
            self.end(refusals.cannot_save())
        except LeaseLost:
            self.end(refusals.moved())
        else:
            self.end(refusals.deleted())

    # Saving and telling

    async def _save(self, change: Change) -> None:
        services = self._services
        began = services.clock()
        while True:
            try:
                await services.store.save(change)
                break
            except Unavailable as error:
                services.metrics.failed_saves.inc()
                if not self._stalled:
                    log.warning("Room %s waits for the database: %s", self.code, error)
                    self._set_stalled(True)
                await asyncio.sleep(RETRY_SECONDS)
        took = services.clock() - began
        services.metrics.save_seconds.observe(took / services.tempo)
        if self._stalled:
            self._time_lost += took
            self._broadcast.resend_clock()
            self._set_stalled(False)

    def _set_stalled(self, stalled: bool) -> None:
        self._stalled = stalled
        for connection in self._connections.values():
            connection.report_saving(ok=not stalled)

    def _tell(self) -> None:
        actions, self._once_saved = self._once_saved, []
        for action in actions:
            action()
        if len(self._connections) > len(self._room.presence.connected):
            for device in self._connections.keys() - self._room.presence.connected:
                self._remove(device).dismiss(Refused("kicked", "the host has sent this device away"))
        self._broadcast.show(self._room, self._connections, self._now())

    # Time

    def _now(self) -> float:
        return self._services.clock() - self._time_lost

    def _tick(self) -> None:
        self._enqueue(Tick())

    def _set_alarms(self) -> None:
        """A tick that comes too early does nothing, so an alarm need not be put back when a deadline is."""
        now, tempo = self._now(), self._services.tempo
        if not self._connections:
            self._idle.ring_within(limits.IDLE_ROOM_SECONDS / tempo, self._leave_memory)
        elif (due := self._room.next_tick(now)) is not None:
            self._next_tick.ring_within((due - now) / tempo, self._tick)

    def _leave_memory(self) -> None:
        if not (self._connections or self._task):
            self.end(refusals.moved("the room was idle, and is being loaded again"))


def _resolve(answer: asyncio.Future[T], value: T) -> None:
    if not answer.done():
        answer.set_result(value)


def _reject(answer: asyncio.Future[T], reason: Refused) -> None:
    if not answer.done():
        answer.set_exception(reason)
