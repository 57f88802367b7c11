"""The lasting part of a room: who is in it, on which device, and what they have chosen.

A *device* is one browser with one token. A *person* is a name: a player, who has a seat, or a guest. A device
holds any number of players, or one guest, or nobody, which makes it a screen. A roster never changes, so a
command that is refused halfway leaves nothing behind.
"""

from collections.abc import Callable, Container
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from straightface.engine import names
from straightface.engine.errors import Refused
from straightface.engine.game import AnyGame
from straightface.engine.strategy import Level
from straightface.games import game_named
from straightface.rooms.register import Register

Pace = Literal["off", "relaxed", "brisk"]
Stage = Literal["lobby", "play", "over"]

OPENER = 1  # the id of the device that opened the room
COLOURS = 40  # each is a mark of its own on the screens


class Device(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    token: str  # its hash
    group: str | None = None  # the hash of the token under which this browser keeps its decks
    asks_for: int | None = None  # the player whose seat it would like the host to hand over
    tv: bool = False  # it says that it is a shared screen
    given_name: str | None = None  # the last one that the leader gave to somebody on it


class Missed(Struct, frozen=True, gc=False):
    """An ask that the table went on without, and the last step in which it did."""

    ask: str
    step: str


class Person(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    name: str
    device: int | None = None  # None for a bot, and for a seat whose player was sent away
    colour: int | None = None  # None for a guest, unless they have given up a seat to take turns
    bot: Level | None = None
    stand_in: Level | None = None  # a bot plays this seat until its player is back
    left: bool = False  # the seat is vacant
    wants_seat: bool = False  # a guest who plays as soon as there is room
    hidden: bool = False  # the name is kept off the shared screens
    named_by_leader: bool = False
    seated_after: int = 0  # so many of the room's matches had been started
    lent_by: int | None = None  # the player's own device, from which the host moved the seat while it was away
    taken_from: int | None = None  # the device of whoever had this seat earlier in the match
    next_name: str | None = None  # of the guest who was given this seat when its match was over
    missed: tuple[Missed, ...] = ()  # in this match
    turns: int = 0  # matches played while others waited for a seat
    model: bool = False  # a language model plays this bot's seat, and `bot` moves only where it fails

    def is_here(self, connected: Container[int]) -> bool:
        """False for a bot."""
        return not self.left and self.device is not None and self.device in connected


class DeckChoice(Struct, frozen=True, omit_defaults=True):
    name: str
    group: str | None = None  # whose it is; None if it is built in or the operator's


class Roster(Struct, frozen=True, dict=True):
    code: str
    game: str
    language: str
    group: str | None = None  # whose memory of seen cards this room uses
    preset: str | None = None  # in any game that has one of this name; otherwise, the game's default
    settings: dict[str, dict[str, Any]] = {}  # by game, what the host has changed
    decks: tuple[DeckChoice, ...] = ()
    topics: tuple[str, ...] = ()  # of the terms to deal; without any, all are
    fill_up: bool = False
    reuse: bool = False
    pace: Pace = "off"
    quizmaster: bool = False  # the automatic one
    locked: bool = False
    password: str | None = None  # its hash
    hide_code: bool = False
    reactions: bool = True
    generated_names: bool = False
    paused: bool = False

    devices: tuple[Device, ...] = ()
    knocking: tuple[Device, ...] = ()  # outside the locked door; one that asks for no seat has been turned down
    players: tuple[Person, ...] = ()  # by seat
    guests: tuple[Person, ...] = ()
    opener: int | None = None  # the device that opened the room; as a screen it has the controls too
    led: bool = False  # the opener does not play, and alone has the controls, for good
    host: int | None = None  # the player's device that has the controls
    usual_host: int | None = None  # the device from which the controls are borrowed, if they are
    host_idle: bool = False  # the host has kept the table waiting for so long that any player may take over
    next_id: int = 1  # devices and people are numbered together

    matches: int = 0  # started so far
    started: float = 0  # when the latest one was, in seconds by the store's calendar
    register: Register = Register()

    @property
    def rules(self) -> AnyGame:
        """The newest, which the next match takes. A match under way has its own rules, settings and seats."""
        return game_named(self.game)

    @property
    def game_settings(self) -> Any:
        rules, values = self.rules, self.settings.get(self.game, {})
        if self.preset:
            own = rules.read_settings(values)
            without_turns = 0 if rules.presets.bots_take_turns(own) else len(self.bot_seats)
            seats = rules.nearest_table(own, len(self.players) - without_turns)
            values = {**rules.presets.named(self.preset).settings(seats), **values}
        people = len(self.players) - self.bots
        return rules.settings_for(values, people=people, bots=len(self.bot_seats), programs=len(self.model_seats))

    @property
    def bots(self) -> int:
        """Language models included."""
        return sum(bool(player.bot) for player in self.players)

    @property
    def bot_seats(self) -> tuple[int, ...]:
        """Those that the rules take for bots'. A language model plays as a person does."""
        return tuple(seat for seat, player in enumerate(self.players) if player.bot and not player.model)

    @cached_property
    def model_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.model)

    @property
    def seats(self) -> range:
        """How many may play."""
        return self.rules.seats(self.game_settings)

    @property
    def people(self) -> tuple[Person, ...]:
        return self.players + self.guests

    @cached_property
    def playing_devices(self) -> dict[int, tuple[int, ...]]:
        """Each with its seats, in the order of their first ones."""
        devices: dict[int, tuple[int, ...]] = {}
        for seat, player in enumerate(self.players):
            if player.device is not None and not player.left:
                devices[player.device] = (*devices.get(player.device, ()), seat)
        return devices

    @property
    def leader(self) -> int | None:
        """The device of whoever leads the room without playing."""
        return self.opener if self.led else None

    @property
    def has_private_leader(self) -> bool:
        """Whether there is a device that can be shown what neither a player nor a TV may see."""
        return self.leader is not None and not self.device(self.leader).tv

    def has_controls(self, device: int) -> bool:
        return device in (self.host, self.opener)

    def require_controls(self, device: int) -> None:
        if not self.has_controls(device):
            raise Refused("host_only", "only the host can do that")

    def require_may_play(self, device: int) -> None:
        if device == self.leader:
            raise Refused("leading", "whoever leads the room does not play")

    def device(self, device: int) -> Device:
        found = next((known for known in self.devices if known.id == device), None)
        if found is None:
            raise Refused("no_such_device", f"there is no device {device} in this room")
        return found

    def person(self, person: int) -> Person:
        found = next((known for known in self.people if known.id == person), None)
        if found is None:
            raise Refused("no_such_person", f"there is no person {person} in this room")
        return found

    def player(self, person: int) -> Person:
        found = self.person(person)
        if found not in self.players:
            raise Refused("not_a_player", f"{found.name} has no seat")
        return found

    def seat_of(self, player: Person) -> int:
        return [other.id for other in self.players].index(player.id)

    def seats_of(self, device: int) -> tuple[int, ...]:
        return self.playing_devices.get(device, ())

    def guest_on(self, device: int) -> Person | None:
        return next((guest for guest in self.guests if guest.device == device), None)

    def is_on_loan(self, player: Person) -> bool:
        """Whether another player is looking after this seat."""
        return player.lent_by is not None and sum(other.device == player.device for other in self.players) > 1

    def is_missing(self, player: Person, connected: Container[int]) -> bool:
        """Whether this player may turn up on a new phone."""
        return player.device is not None and (not player.is_here(connected) or self.is_on_loan(player))

    def missing_player(self, name: str, connected: Container[int]) -> Person | None:
        """The one whom somebody who types this name may be."""
        fitted = names.fitted(name)
        namesakes = (player for player in self.players if names.is_taken(fitted, [player.name]))
        return next((player for player in namesakes if self.is_missing(player, connected)), None)

    def with_preset(self, name: str | None) -> "Roster":
        preset = self.rules.presets.named(name)
        return replace(self, preset=name, pace="brisk" if preset.brisk else "off", quizmaster=preset.quizmaster)

    def with_person(self, changed: Person) -> "Roster":
        def swap(people: tuple[Person, ...]) -> tuple[Person, ...]:
            return tuple(changed if person.id == changed.id else person for person in people)

        return replace(self, players=swap(self.players), guests=swap(self.guests))

    def with_device(self, changed: Device) -> "Roster":
        return replace(self, devices=tuple(changed if device.id == changed.id else device for device in self.devices))

    def without_guest_on(self, device: int) -> "Roster":
        return replace(self, guests=tuple(guest for guest in self.guests if guest.device != device))

    def without(self, goes: Callable[[Person], bool]) -> "Roster":
        players = tuple(player for player in self.players if not goes(player))
        return replace(self, players=players, guests=tuple(guest for guest in self.guests if not goes(guest)))
