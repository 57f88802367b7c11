"""What a game is: its settings and a handful of pure functions.

Rules that have been released never change, because stored matches replay by them. A change is a new version, which
names the one before it and replaces what differs:

    PERFECT = replace(PERFECT_1, version=2, earlier=PERFECT_1, play=rules.play_with_new_voids)

A new version must accept the settings of the earlier ones, since rooms keep theirs from match to match.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from straightface.engine.asks import Actor, Move
from straightface.engine.briefing import Briefing
from straightface.engine.cards import Box, Card, Kind, Needs
from straightface.engine.errors import Refused
from straightface.engine.marking import Marking
from straightface.engine.presets import Presets
from straightface.engine.status import Status
from straightface.engine.strategy import Strategy
from straightface.engine.world import World

S = TypeVar("S", bound=Struct)  # the settings
T = TypeVar("T")  # the state

Effort = Literal["none", "some", "much"]  # well under a millisecond, up to a tenth of a second, and more

RECORD_FORMAT = 1


class Setup(Struct, Generic[S], frozen=True):
    players: tuple[str, ...]
    bots: tuple[int, ...]  # the seats of built-in bots
    language: str
    settings: S
    box: Box
    reuse: bool = False  # the box may be as small as `Game.fewest` allows
    programs: tuple[int, ...] = ()  # the seats in which a program plays as a person does, such as a language model


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, T]):
    name: str
    version: int  # of the rules: a stored match names the version that it was played by
    earlier: "AnyGame | None" = None  # the version before this one
    figures: Struct  # the fixed points and the show's timings, which the screens must not have to repeat

    # Before a match
    settings: type[S]
    seats: Callable[[S], range]  # how many may play
    needs: Callable[[S, int], Needs]  # the cards for so many seats
    shorter: Callable[[S, int], Mapping[str, object] | None]  # the settings for a game one notch shorter
    fewest: Callable[[S, int], Needs] | None = None  # the cards if discards are reused, where the rules can do that
    with_every_kind: Mapping[str, object] = field(default_factory=dict)  # the settings that bring in all its cards
    presets: Presets = field(default_factory=Presets)
    # The settings without which bots cannot play beside so many people
    with_bots: Callable[[S, int], Mapping[str, object]] = lambda settings, people: {}
    strategy: Strategy | None = None  # how bots play; without one, at random
    briefing: Briefing | None = None  # the game in plain English; without one, a program that reads gets the bare view
    prepare: Callable[[str], None] | None = None  # loads what is slow in a language, so that no move has to
    effort: Callable[[T], Effort] = lambda state: "none"  # that the next move, or a bot's thinking, may take

    # The rules. `play` is given legal moves only, and `close` goes on with what has come in.
    start: Callable[[Setup[S], World], T]
    status: Callable[[T], Status]
    play: Callable[[T, Actor, Move, World], T]
    close: Callable[[T, World], T]

    # What may be known, each built field by field
    table: Callable[[T], Struct]  # by everyone
    own: Callable[[T, int], Struct]  # by one seat
    guest_own: Callable[[T, int], Struct]  # by one guest
    record: Callable[[T], Struct]  # by posterity
    drawn: Callable[[T], Mapping[Kind, int]]  # how many entries have left the top of each pile
    picked: Callable[[T], Sequence[Card]] = lambda state: ()  # the entries taken from further down, in order
    marking: Marking[T] | None = None  # for the table of results; without it, that has only the points

    def __post_init__(self) -> None:
        if self.version != (self.earlier.version + 1 if self.earlier else 1):
            raise ValueError(f"version {self.version} of {self.name} must name the one before it as `earlier`")

    @property
    def versions(self) -> tuple["AnyGame", ...]:
        """The rules up to these, oldest first."""
        return (*self.earlier.versions, self) if self.earlier else (self,)

    def in_version(self, version: int) -> "AnyGame":
        if not 1 <= version <= self.version:
            message = f"version {version} of {self.name} is not known to this release, whose newest is {self.version}"
            raise Refused("unknown_rules", message)
        return self.versions[version - 1]

    def read_settings(self, values: Mapping[str, object], *, strict: bool = True) -> S:
        """Unless `strict`, a number or a truth value may be given as a text."""
        try:
            return msgspec.convert(values, self.settings, strict=strict)
        except msgspec.ValidationError as error:
            known = ", ".join(self.settings.__struct_fields__)
            message = f"wrong setting for {self.name}: {error} (the settings are {known})"
            raise Refused("wrong_setting", message, detail=str(error)) from None

    def settings_for(self, values: Mapping[str, object], *, people: int, bots: int, programs: int = 0) -> S:
        """The settings as a table plays them, which is not always as they were chosen."""
        chosen = self.read_settings(values)
        forced = {
            **(self.with_bots(chosen, people) if bots else {}),
            **(self.strategy.for_programs if programs and self.strategy else {}),
        }
        return self.read_settings({**values, **forced}) if forced else chosen

    def nearest_table(self, settings: S, count: int) -> int:
        allowed = self.seats(settings)
        return min(max(count, allowed[0]), allowed[-1])

    def check_seats(self, settings: S, count: int) -> None:
        allowed = self.seats(settings)
        if count not in allowed:
            message = f"{self.name} takes {allowed[0]} to {allowed[-1]} players, not {count}"
            raise Refused("player_count", message, least=allowed[0], most=allowed[-1])


AnyGame = Game[Any, Any]
