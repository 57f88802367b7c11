"""A room: the people, their match, and the time that passes for them.

A room does no I/O and has no clock. It is told what happened and when; it changes, and notes in its journal what
must be stored before anyone may see the result. A command that raises `Refused` has changed nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from straightface.engine.asks import Actor, Ask, Guest, Move
from straightface.engine.errors import Refused
from straightface.engine.match import Entry, Header, View
from straightface.engine.presets import PRACTICE
from straightface.rooms import changes, commands, door, hosting, missed, model_seats, pacing, records, seating, turns
from straightface.rooms.journal import Journal, Line, Played, Saved
from straightface.rooms.live_match import LiveMatch
from straightface.rooms.model_seats import ModelOffer, Question
from straightface.rooms.pacing import Deadline, Stopwatch
from straightface.rooms.presence import GRACE, Presence
from straightface.rooms.receipts import Receipts
from straightface.rooms.roster import Person, Roster, Stage

_EARLY = 0.005  # timers may fire this much before their time

Bots = Callable[[Person, str, View, Sequence[Ask]], Move | None]  # given whom it plays for, and a name for itself


class Deal(Struct, frozen=True):
    """A new match, ready to be played."""

    table: Roster  # as `Room.table_for` gave it
    header: Header
    date: float  # in seconds, by the store's calendar
    unix_time: int = 0  # for people to read, as that calendar can fall behind


class Room:
    def __init__(
        self,
        saved: Saved,
        header: Header | None,
        log: Sequence[Line],
        bots: Bots,
        now: float,
        dropped: int = 0,
        model: ModelOffer | None = None,
    ) -> None:
        self.roster = saved.roster
        self.model = model
        self.receipts = Receipts(saved, log)
        self.live = LiveMatch(self.roster.matches, header, log, dropped, seen_already=True) if header else None
        self.presence = Presence(now)
        self.deadline: Deadline | None = None
        self.overdue = False
        self._bots = bots
        self._journal = Journal()
        self._roster_unsaved = False
        self._attended = False
        self._hold_up, self._held_since = hosting.hold_up(self.roster, self.stage), now
        self._settle(now)

    # What happens to a room

    def connect(self, knock: door.Knock, now: float) -> int:
        """A device that is refused may still have left a request for the host."""
        if heard := door.hear(self.roster, knock, self.presence.connected):
            self._adopt(heard)
        roster, device = door.admit(self.roster, knock, self.presence.connected)
        self.presence.connect(device)
        self._adopt(seating.welcome_back(roster, device))
        self._settle(now)
        return device

    def drop(self, device: int, now: float) -> None:
        self.presence.drop(device, now)
        self._settle(now)

    def handle(self, device: int, command: commands.Immediate, now: float) -> None:
        """Carry out a command, unless it has been already."""
        self._require_connected(device)
        if not self.is_new(device, command):
            return
        if isinstance(command, commands.Play):
            self._play(device, command)
        elif isinstance(command, commands.MoveOn):
            self._move_on(device, command)
        elif isinstance(command, commands.OwnChange):
            self._adopt(changes.by_anyone(self.roster, device, command, self.presence.connected, self.stage))
        elif isinstance(command, commands.ToLobby):
            self._to_lobby(device)
        else:
            self._control(device, command, now)
        if self.roster.has_controls(device):
            self._wait_anew_for_host(now)
        self.receipts.accept(device, command.n)
        self._settle(now)

    def table_for(self, device: int, command: commands.Start) -> Roster:
        """The first half of a start, which changes nothing: who would play what, so that the cards can be dealt."""
        self._require_connected(device)
        self.roster.require_controls(device)
        self._require_no_match_in_play()
        seat = turns.after_match if self.live else turns.from_lobby
        table = seat(self.roster, command.game or self.roster.game, self.presence.connected)
        if not table.playing_devices:
            raise Refused("nobody_seated", "a game needs at least one person")
        return table

    def start(self, device: int, command: commands.Start, deal: Deal, now: float) -> None:
        """The second half. Nothing else may have happened to the room since the first."""
        live = LiveMatch(deal.table.matches + 1, deal.header)
        self._put_match_away()
        self.live = live
        register = deal.table.register.begun(live.number, deal.unix_time)
        self._adopt(replace(deal.table, matches=live.number, started=deal.date, paused=False, register=register))
        self._journal.position, self._journal.lines = 0, [deal.header]
        self._journal.seen += live.newly_seen()
        while self.roster.preset == PRACTICE and live.waiting and live.waiting.tempo.beat is not None:
            self._log(Played(live.match.close()))  # practice opens with a decision, not with the show
        self.receipts.accept(device, command.n)
        self._settle(now)

    def acknowledge(self, device: int, command: commands.PutAway) -> None:
        """It has been carried out in the store, and changes nothing in the room."""
        self.receipts.accept(device, command.n)
        self._roster_unsaved = True  # the counters are saved with it

    def suggest(self, question: Question, move: Move | None) -> None:
        """A legal answer to one of `questions`, or None for the built-in bot's. A later tick plays it."""
        if self.live and self.live.step == question.step:
            self.live.suggested[question.seat] = move

    def tick(self, now: float) -> None:
        """Do what has fallen due. Call it at `next_tick`."""
        heir = self._heir()
        if heir and heir[0] <= now + _EARLY:
            self._adopt(hosting.deputise(self.roster, heir[1]))
        elif (idle := self._host_idle_at()) is not None and idle <= now + _EARLY:
            self._adopt(replace(self.roster, host_idle=True))
        elif (end := self._pause_ends_at()) is not None and end <= now + _EARLY:
            self._adopt(replace(self.roster, paused=False))
            self.presence.start_afresh(now)
        live = self.live
        if live and live.waiting and live.stopwatch.running:
            reading = live.stopwatch.read(now) + _EARLY
            bot = self._next_bot(live)
            if bot and bot[0] <= reading:
                self._log(Played(self._bot_move(live, seat=bot[1])))
            elif self.deadline and self.deadline.at <= reading:
                self._log(Played(self._close(live, by_clock=True)))
            elif live.next_mark is not None and live.next_mark <= reading:
                self._log(live.mark(now))
        self._settle(now)

    # What a room tells its runner

    @property
    def stage(self) -> Stage:
        return "lobby" if self.live is None else "play" if self.live.waiting else "over"

    def is_new(self, device: int, command: commands.Command) -> bool:
        return command.n > self.receipts.counter(device)

    def next_tick(self, now: float) -> float | None:
        """When something falls due, if nothing else happens first."""
        return min(self._due_times(now), default=None)

    def questions(self) -> list[Question]:
        """What the language model should be thinking about. Nothing, while time stands still."""
        live = self.live
        return model_seats.questions(self.roster, live) if self.model and live and live.stopwatch.running else []

    def take_journal(self) -> Journal:
        journal, self._journal = self._journal, Journal()
        if self._roster_unsaved or self.receipts.unsaved:
            journal.saved, self._roster_unsaved = self.receipts.saved_with(self.roster), False
        return journal

    def record(self) -> dict[str, Any] | None:
        """The match's record, as any device may read it."""
        return records.public(self.roster, self.live) if self.live else None

    def full_record(self) -> dict[str, Any] | None:
        return records.full(self.roster, self.live) if self.live else None

    # Commands

    def _play(self, device: int, command: commands.Play) -> None:
        live = self._live_at(command.step)
        actor = self._actor(device, command.actor)
        if self.roster.paused and actor != "host":
            raise Refused("paused", "the game is paused")
        self._log(Played(live.play(actor, Move(command.ask, command.values)), device, command.n))

    def _move_on(self, device: int, command: commands.MoveOn) -> None:
        live = self._live_at(command.step)
        if not (self.overdue and self.roster.seats_of(device)):
            self.roster.require_controls(device)
        while live.step == command.step:
            # In practice it is the wait for the bots that is skipped, and not their moves.
            bot = self._next_bot(live) if self.roster.preset == PRACTICE else None
            entry = self._bot_move(live, seat=bot[1]) if bot else self._close(live, by_clock=False)
            self._log(Played(entry, device, command.n))

    def _actor(self, device: int, claimed: int | str) -> Actor:
        if claimed == "host":
            self.roster.require_controls(device)
            return "host"
        if claimed == "guest" and (guest := self.roster.guest_on(device)):
            return Guest(guest.id)
        if isinstance(claimed, int) and claimed in self.roster.seats_of(device):
            return claimed
        raise Refused("not_yours", f"this device cannot act as {claimed!r}")

    def _control(self, device: int, command: commands.HostChange, now: float) -> None:
        self.roster.require_controls(device)
        if isinstance(command, commands.AddBot) and command.model:
            model_seats.require_place(self.roster, self.model)
        before, live = self.roster, self.live
        self._adopt(changes.by_host(before, device, command, self.presence.connected, self.stage))
        if before.paused and not self.roster.paused:
            self.presence.start_afresh(now)  # phones fall asleep during a break
        new_pace = (before.pace, before.quizmaster) != (self.roster.pace, self.roster.quizmaster)
        if new_pace and live and live.next_mark is None:
            live.stopwatch = Stopwatch()  # a new limit counts from now

    def _to_lobby(self, device: int) -> None:
        self.roster.require_controls(device)
        self._require_no_match_in_play()
        table = turns.after_match(self.roster, self.roster.game, self.presence.connected) if self.live else self.roster
        self._put_match_away()
        self._adopt(replace(table, paused=False))

    def _put_match_away(self) -> None:
        if record := self.full_record():
            self._journal.records[self.roster.matches] = record
        self.live, self._journal.lines, self._journal.superseded = None, [], []

    def _live_at(self, step: str) -> LiveMatch:
        if self.live is None or self.live.step != step:
            raise Refused("too_late", f"step {step!r} is not the current one")
        return self.live

    def _require_connected(self, device: int) -> None:
        if device not in self.presence.connected:
            raise Refused("kicked", "the host has sent this device away")

    def _require_no_match_in_play(self) -> None:
        if self.stage == "play":
            raise Refused("match_in_play", "a match is being played; end it first")

    # Time

    def _due_times(self, now: float) -> Iterator[float]:
        if heir := self._heir():
            yield heir[0]
        if (idle := self._host_idle_at()) is not None:
            yield idle
        if (end := self._pause_ends_at()) is not None:
            yield end
        live = self.live
        if not (live and live.waiting and live.stopwatch.running):
            return
        step_began = now - live.stopwatch.read(now)
        if bot := self._next_bot(live):
            yield step_began + bot[0]
        if self.deadline:
            yield step_began + self.deadline.at
        elif not self.overdue:
            yield step_began + pacing.OVERDUE
        if live.next_mark is not None:
            yield step_began + live.next_mark

    def _close(self, live: LiveMatch, *, by_clock: bool) -> Entry:
        step, waiting, entry = live.step, live.waiting, live.match.close()
        if waiting is None:
            return entry
        if noted := missed.note(self.roster, waiting, step, self.presence.connected, by_clock=by_clock):
            self._adopt(noted)
        if self.deadline and self.deadline.reason != "quizmaster":
            for device in (self.roster.players[seat].device for seat in waiting.needed):
                if device is not None and device not in self.presence.connected:
                    self.presence.play_around(device)
        return entry

    def _next_bot(self, live: LiveMatch) -> tuple[float, int] | None:
        thinking = model_seats.thinking(self.roster, live) if self.model else ()
        return pacing.next_bot(live.waiting, self.roster, thinking, self.deadline) if live.waiting else None

    def _bot_move(self, live: LiveMatch, seat: int) -> Entry:
        """A bot is handed its seat's view and asks. A stand-in that has no answer, as when it should tell, passes."""
        player, match = self.roster.players[seat], live.match
        identity = f"{self.roster.code}/{player.id}"
        move = live.suggested.pop(seat, None) or self._bots(player, identity, match.view(seat), match.asks(seat))
        return self._close(live, by_clock=True) if move is None else match.play(seat, move)

    def _heir(self) -> tuple[float, int] | None:
        """If the host has dropped: when the controls pass on, and to which device."""
        host, connected = self.roster.host, self.presence.connected
        if host is None or host in connected or not self._attended:
            return None
        heir = next(device for device in self.roster.playing_devices if device in connected)
        return self.presence.dropped_at(host) + hosting.HOST_GRACE, heir

    def _host_idle_at(self) -> float | None:
        is_counting = self._hold_up and self._attended and not self.roster.host_idle
        return self._held_since + hosting.HOST_IDLE if is_counting else None

    def _pause_ends_at(self) -> float | None:
        """No player can end a leader's pause, so it ends by itself if the leader stays away."""
        leader = self.roster.leader
        if leader is None or leader in self.presence.connected or not (self.roster.paused and self._attended):
            return None
        return self.presence.dropped_at(leader) + hosting.LEADER_GONE

    def _leader_can_look(self, now: float) -> bool:
        """One who has only just dropped is given the time to come back."""
        leader = self.roster.leader
        if leader is None or not self.roster.has_private_leader:
            return False
        return leader in self.presence.connected or self.roster.paused or now < self.presence.dropped_at(leader) + GRACE

    def _wait_anew_for_host(self, now: float) -> None:
        self._hold_up, self._held_since = hosting.hold_up(self.roster, self.stage), now
        if self.roster.host_idle:
            self._adopt(replace(self.roster, host_idle=False))

    # Keeping the books

    def _adopt(self, roster: Roster) -> None:
        roster = roster if self.live else seating.reseat(roster, self.presence.connected)
        self.presence.keep_only({device.id for device in roster.devices})
        roster = hosting.with_a_host(roster, self.presence.connected)
        roster = records.registered(self.roster, roster, self.live)
        self.roster, self._roster_unsaved = door.without_stale_knocks(roster, self.presence.connected), True

    def _log(self, line: Line | None) -> None:
        if line is None or self.live is None:
            return
        if not self._journal.lines:
            self._journal.position = self.live.log_index.end
        self._journal.lines.append(line)
        if (superseded := self.live.log_index.add(line)) is not None:
            self._journal.superseded.append(superseded)
        if self.live.follow_step():
            self._journal.seen += self.live.newly_seen()

    def _settle(self, now: float) -> None:
        """Bring the stopwatch and the deadline in line with whatever has just changed."""
        attended = not self.presence.connected.isdisjoint(self.roster.playing_devices)
        if attended and not self._attended:
            self.presence.start_afresh(now)
            self._held_since = now
        if hosting.hold_up(self.roster, self.stage) != self._hold_up:
            self._wait_anew_for_host(now)
        self._attended, self.deadline, self.overdue = attended, None, False
        live = self.live
        if live and live.waiting and live.waiting.for_leader and not self._leader_can_look(now):
            self._log(Played(live.match.close()))
        if live and live.waiting:
            live.stopwatch.run(now, running=attended and not self.roster.paused)
            if not live.stopwatch.running:
                self._log(live.mark(now))
            reading = live.stopwatch.read(now)
            self.deadline = pacing.deadline(live.waiting, self.roster, self.presence, live.stopwatch, now)
            self.overdue = reading + _EARLY >= pacing.OVERDUE and live.stopwatch.running and not self.deadline
