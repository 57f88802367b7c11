"""How long a game takes, and how much of that a player spends waiting.

No figure of a game is repeated here. A match is dealt from the built-in cards and played through with answers picked by
chance, and each step is timed by its `Tempo` and by the room's own `pacing`. Only people's thinking has to be assumed.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import repeat
from typing import Any

from msgspec import Struct

from straightface.decks import dealer
from straightface.decks.deck import Deck
from straightface.engine.asks import HOST, Ask, Move
from straightface.engine.chance import Chance
from straightface.engine.game import Setup
from straightface.engine.status import Tempo, Waiting
from straightface.engine.world import World
from straightface.games import game_named
from straightface.rooms import pacing, presets, turns
from straightface.rooms.presence import Presence
from straightface.rooms.roster import Pace, Person, Roster

# The thinking time
OF_A_BRISK_LIMIT = 0.5
OF_AN_HOURGLASS = 0.75


class Table(Struct, frozen=True):
    """All that the length of a game depends on."""

    game: str
    settings: Any
    pace: Pace
    quizmaster: bool
    devices: tuple[int | None, ...]  # by seat: the first seat on the same device, or None for a bot
    has_leader: bool = False  # one who can take the steps that are for a leader
    models: tuple[int, ...] = ()  # the bots that take their turns as people do. They are timed as any bot

    @classmethod
    def of(cls, roster: Roster) -> "Table":
        """Without those who would watch, and with as many more people as the game needs."""
        watching = turns.sitting_out(roster, roster.playing_devices)
        roster = roster.without(lambda person: person in watching)
        players = roster.players[: roster.seats[-1]]
        if all(player.device is None for player in players):
            players = (Person(roster.next_id, "", roster.next_id), *players)[: roster.seats[-1]]
        held = [player.device for player in players]
        devices = [None if device is None else held.index(device) for device in held]
        devices += range(len(devices), roster.seats[0])
        models = tuple(seat for seat, player in enumerate(players) if player.model)
        settings, has_leader = roster.game_settings, roster.has_private_leader
        return cls(roster.game, settings, roster.pace, roster.quizmaster, tuple(devices), has_leader, models)

    @property
    def people(self) -> list[int]:
        return [seat for seat, device in enumerate(self.devices) if device is not None]


class Step(Struct, frozen=True):
    ask: str | None  # the one that the table waits for
    seconds: float
    engaged: dict[int, float]  # by seat: for how long, from its start, there is something to do or a person to hear
    is_show: bool = False


class Estimate(Struct, frozen=True):
    seconds: float
    engaged: float  # the share of them, for the average person
    longest_wait: float  # anybody's


def minutes_by_preset(roster: Roster) -> dict[str, int]:
    return {name: minutes(presets.choose(roster, name)) for name in roster.rules.presets.offered}


def minutes(roster: Roster) -> int:
    return max(1, round(estimate(Table.of(roster)).seconds / 60))


@lru_cache(maxsize=1024)
def estimate(table: Table) -> Estimate:
    """It takes some milliseconds the first time, which is too long for an event loop."""
    steps = list(walk(table))
    seconds = sum(step.seconds for step in steps)
    engaged = sum(sum(step.engaged.values()) for step in steps) / len(table.people)
    return Estimate(seconds, engaged / seconds, max(max(_waits(steps, seat)) for seat in table.people))


def walk(table: Table, *, dawdling: bool = False, seed: str = "", decks: Sequence[Deck] = ()) -> Iterator[Step]:
    """A match without objections or a tie-break. A `dawdling` table lets every clock run out."""
    game, seats, clock = game_named(table.game), range(len(table.devices)), _Clock(table, dawdling=dawdling)
    names, bots = tuple(map(str, seats)), tuple(seat for seat in seats if seat not in (*table.people, *table.models))
    stock = dealer.Stock(dealer.languages_for(game)[0], decks)
    box, chance = dealer.deal(game, table.settings, names, bots, stock, seed).box, Chance(seed)

    def world() -> World:
        return World(chance, logged=repeat(()))  # every look-up finds nothing, so no dictionary is opened

    state = game.start(Setup(names, bots, stock.language, table.settings, box, programs=table.models), world())
    status = game.status(state)
    if any(ask.name == "award" for ask in status.host):
        state = game.play(state, HOST, Move("award", (table.people[0],)), world())  # or all might tie on nothing
    while isinstance(status, Waiting):
        if table.has_leader or not status.for_leader:
            yield clock.time(status)
        step = status.step
        for seat in status.needed:
            state = game.play(state, seat, _any_answer(_needed_ask(status, seat), seat, chance), world())
        if (status := game.status(state)).step == step:
            state = game.close(state, world())
            status = game.status(state)


class _Clock:
    """A room in which everybody is there."""

    def __init__(self, table: Table, *, dawdling: bool) -> None:
        players = (Person(s, "", d, bot="normal" if d is None else None) for s, d in enumerate(table.devices))
        self._roster = Roster("", table.game, "", pace=table.pace, quizmaster=table.quizmaster, players=tuple(players))
        self._presence = Presence(0)
        for device in self._roster.playing_devices:
            self._presence.connect(device)
        self._people, self._dawdling = table.people, dawdling

    def time(self, status: Waiting) -> Step:
        tempo, deadline = status.tempo, pacing.deadline(status, self._roster, self._presence, pacing.Stopwatch(), 0)
        limit = deadline.at if deadline else float("inf")
        asked = [seat for seat in status.needed if seat in self._people]
        ask = _needed_ask(status, status.needed[0]).name if status.needed else None
        if tempo.beat is not None:
            # A person who leads the show is as fast as the automatic quizmaster, and is listened to.
            seconds = limit if self._dawdling else tempo.beat
            listening = self._people if asked and not self._roster.quizmaster else ()
            return Step(ask, seconds, dict.fromkeys(listening, seconds), is_show=True)
        if not status.needed:
            return Step(ask, limit, {seat: limit for seat in self._people if status.seats[seat]})
        queue = max(Counter(self._roster.players[seat].device for seat in asked).values(), default=1)
        thinking = limit if self._dawdling else min(limit, _thinking_time(tempo) * queue)
        answers = (thinking if seat in asked else pacing.bot_delay(status, seat) for seat in status.needed)
        return Step(ask, max(answers) + (tempo.after_last or 0), dict.fromkeys(asked, thinking / queue))


def _thinking_time(tempo: Tempo) -> float:
    return tempo.hourglass * OF_AN_HOURGLASS if tempo.hourglass else (tempo.brisk or pacing.OVERDUE) * OF_A_BRISK_LIMIT


def _needed_ask(status: Waiting, seat: int) -> Ask:
    return next(ask for ask in status.seats[seat] if not ask.optional)


def _any_answer(ask: Ask, seat: int, chance: Chance) -> Move:
    if ask.kind == "write":
        return Move(ask.name, (f"text {seat}",) * max(ask.least, 1))
    return Move(ask.name, tuple(option.value for option in chance.shuffled(ask.options)[: ask.least]))


def _waits(steps: Sequence[Step], seat: int) -> Iterator[float]:
    waited = 0.0
    for step in steps:
        if seat in step.engaged:
            yield waited
            waited = 0
        waited += step.seconds - step.engaged.get(seat, 0)
    yield waited
