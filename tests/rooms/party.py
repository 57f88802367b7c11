"""A room with a clock that the test turns, and a store that holds what the journal gives it, encoded."""

from copy import copy

import msgspec

from straightface.engine.asks import Move
from straightface.engine.match import Header
from straightface.rooms import commands, door, views
from straightface.rooms.door import Knock
from straightface.rooms.journal import Line, Saved
from straightface.rooms.room import Deal, Room
from tests.matches import NAMES, invented_box

CROWD = (*NAMES, *(f"Pupil {number}" for number in range(len(NAMES), 60)))


def first_option(player, identity, view, asks):
    """The simplest of bots. Like the real ones, it tells no story."""
    ask = next(ask for ask in asks if not ask.optional)
    return None if ask.name in ("words", "story", "said") else least(ask)


def least(ask):
    if ask.kind == "write":
        return Move(ask.name, ("a tiny hat",) * ask.least)
    return Move(ask.name, tuple(option.value for option in ask.options[: ask.least]))


class Party:
    """The TV opens the room, or a leader does. `phones` are the devices of the players who join at once, by seat."""

    def __init__(self, game="perfect", players=3, bots=first_option, lead=False, model=None):
        self.now, self.bots, self.model, self.knocks = 1000.0, bots, model, 0
        saved = Saved(door.open_room("FHKL", game, "en", "hash-of-opener", "hash-of-group", lead=lead))
        self.state, self.log, self.records, self.seen = msgspec.json.encode(saved), [], {}, []
        self.tokens, self.sent = {1: "hash-of-opener"}, 0
        self.room = self.restored()
        self.tv = self.back(1)
        self.phones = [self.join(name) for name in CROWD[:players]]

    # Devices

    def arrive(self, password=None, token=None, name=None):
        self.knocks += 1
        knock = Knock(token, f"hash-of-token-{self.knocks}", password, name=name)
        try:
            device = self.room.connect(knock, self.now)
        finally:
            self.save()
        self.tokens.setdefault(device, self.room.roster.device(device).token)
        return device

    def back(self, device):
        return self.arrive(token=self.tokens[device])

    def drop(self, *devices):
        for device in devices:
            self.room.drop(device, self.now)
        self.save()

    def join(self, name, audience=False):
        device = self.arrive()
        self.send(device, commands.Join, name, audience)
        return device

    # Commands

    def send(self, device, kind, *fields, **named):
        self.sent += 1
        command = kind(self.sent, *fields, **named)
        self.deliver(device, command)
        return command

    def deliver(self, device, command):
        if not isinstance(command, commands.Start):
            self.room.handle(device, command, self.now)
        elif self.room.is_new(device, command):
            self.room.start(device, command, self.deal(self.room.table_for(device, command)), self.now)
        self.save()

    def deal(self, roster):
        names, rules = tuple(player.name for player in roster.players), roster.rules
        bots, programs = roster.bot_seats, roster.model_seats
        settings, seed = msgspec.to_builtins(roster.game_settings), f"secret-seed-{self.sent}"
        header = Header(rules.name, rules.version, names, bots, "en", settings, invented_box(), seed, programs=programs)
        return Deal(roster, header, self.now)

    def host(self, kind, *fields, **named):
        return self.send(self.tv, kind, *fields, **named)

    def configure(self, **named):
        self.host(commands.Configure, **named)
        return self

    def start(self, until=None):
        self.host(commands.Start)
        return self.skip_to(until) if until else self

    def skip_to(self, step):
        """Everyone gives the least that is asked of them until the step has come."""
        while self.table.step != step:
            self.answer(self.waiting[0]) if self.waiting else self.move_on()
        return self

    def move_on(self):
        self.host(commands.MoveOn, self.step)

    def play(self, seat, ask, *values):
        return self.send(self.room.roster.players[seat].device, commands.Play, self.step, seat, ask, values)

    def answer(self, *seats):
        for seat in seats:
            move = least(next(ask for ask in self.match.asks(seat) if not ask.optional))
            self.play(seat, move.ask, *move.values)

    def leave(self, seat):
        player = self.room.roster.players[seat]
        self.send(player.device, commands.Leave, player.id)

    # Time and storage

    def wait(self, seconds):
        until = self.now + seconds
        for _ in range(10_000):
            due = self.room.next_tick(self.now)
            if due is None or due > until + 1e-6:
                self.now = until
                return
            self.now = max(self.now, due)
            self.room.tick(self.now)
            self.save()
        raise AssertionError("the room ticks without end")

    def wait_for_a_tick(self):
        self.wait(max(0, self.room.next_tick(self.now) - self.now))

    def save(self):
        journal = self.room.take_journal()
        if journal.saved:
            self.state = msgspec.json.encode(journal.saved)
        if journal.lines:
            assert journal.position in (0, len(self.log))
            self.log[journal.position :] = map(msgspec.json.encode, journal.lines)
        for position in journal.superseded:
            self.log[position] = None
        if self.room.live is None:
            self.log = []
        self.records |= journal.records
        self.seen += journal.seen

    def restored(self):
        header = msgspec.json.decode(self.log[0], type=Header) if self.log else None
        lines = [msgspec.json.decode(line, type=Line) for line in self.log[1:] if line]
        saved = msgspec.json.decode(self.state, type=Saved)
        return Room(saved, header, lines, self.bots, self.now, self.log.count(None), self.model)

    def restart(self, downtime=0):
        """The server is killed. Nobody is connected when it is back."""
        self.now += downtime
        self.room = self.restored()

    def after_a_restart(self):
        """A party of its own on a copy of what is stored."""
        twin = copy(self)
        twin.log, twin.records, twin.seen = list(self.log), dict(self.records), list(self.seen)
        twin.restart()
        return twin

    # What is shown

    @property
    def view(self):
        return views.of_room(self.room)

    @property
    def table(self):
        return views.of_table(self.room)

    @property
    def clock(self):
        return views.of_clock(self.room, self.now)

    @property
    def step(self):
        return views.of_turn(self.room).step

    @property
    def waiting(self):
        return views.of_turn(self.room).waiting

    @property
    def match(self):
        return self.room.live.match

    @property
    def names(self):
        return [player.name for player in self.view.players]

    def person(self, name):
        return next(person.id for person in self.room.roster.people if person.name == name)

    def you(self, device):
        return views.of_device(self.room, device)

    def seats(self, device):
        return [seat.seat for seat in self.you(device).seats]

    def shown_to(self, device):
        controls = views.of_host(self.room) if self.room.roster.has_controls(device) else None
        return self.view, self.table, views.of_turn(self.room), self.clock, self.you(device), controls
