"""A match as a room plays it: with a number, a log, and a stopwatch on every step."""

from collections.abc import Sequence
from typing import get_args

from straightface.engine.asks import Actor, Guest, Move
from straightface.engine.cards import Card, Kind
from straightface.engine.errors import Refused
from straightface.engine.game import Effort
from straightface.engine.match import Entry, Header, Match
from straightface.engine.status import Waiting
from straightface.games import game_named
from straightface.rooms.journal import Line, Mark, Played
from straightface.rooms.log_index import LogIndex
from straightface.rooms.pacing import Stopwatch

MARK_EVERY = 5  # seconds of an hourglass
LONGEST_LOG = 50_000  # in short lines; past it a match takes only the moves that bring it to its end
LONGEST_WITH_GUESTS = 40_000  # the rest is kept for the table, so that no audience can use it up
MOST_GUESTS_PLAYING = 500  # in one match, however they come and go; each one's guesses cost time to judge


class LiveMatch:
    def __init__(
        self, number: int, header: Header, log: Sequence[Line] = (), dropped: int = 0, *, seen_already: bool = False
    ) -> None:
        entries = [line.entry for line in log if isinstance(line, Played)]
        self.match = Match(game_named(header.game), header, entries)
        self.number = number
        by_kind = {kind: header.box.languages(kind) for kind in get_args(Kind)}
        self.deck_languages: dict[Kind, str] = {
            kind: code for kind, codes in by_kind.items() for code in codes if code and len(codes) == 1
        }
        self.log_index = LogIndex(log, dropped)
        self.guests = {entry.actor for entry in entries if isinstance(entry.actor, Guest)}  # who have played
        self.suggested: dict[int, Move | None] = {}  # by a language model, for the seats that it plays in this step
        self._step = self.match.status.step
        marks = [line.reading for line in log if isinstance(line, Mark) and line.step == self._step]
        self._marked = marks[-1] if marks else 0.0
        self.stopwatch = Stopwatch(self._marked)
        self._drawn: dict[Kind, int] = dict(self.match.game.drawn(self.match.state)) if seen_already else {}
        self._picked = len(self.match.game.picked(self.match.state)) if seen_already else 0

    @property
    def step(self) -> str:
        """The name of this step, which no other step in the room has had."""
        return f"{self.number}.{self.match.status.step}"

    @property
    def waiting(self) -> Waiting | None:
        status = self.match.status
        return status if isinstance(status, Waiting) else None

    @property
    def effort(self) -> Effort:
        return self.match.game.effort(self.match.state)

    @property
    def next_mark(self) -> float | None:
        waiting = self.waiting
        return self._marked + MARK_EVERY if waiting and waiting.tempo.hourglass else None

    def play(self, actor: Actor, move: Move) -> Entry:
        if not self._has_room_for(actor, move):
            raise Refused("too_many_moves", "this match has had too many moves; only needed ones count now")
        entry = self.match.play(actor, move)
        if isinstance(actor, Guest):
            self.guests.add(actor)
        return entry

    def follow_step(self) -> bool:
        """Give a new step a new stopwatch, and say whether there was one."""
        if self._step == self.match.status.step:
            return False
        self._step, self._marked, self.stopwatch = self.match.status.step, 0, Stopwatch()
        self.log_index.begin_step()
        self.suggested.clear()
        return True

    def mark(self, now: float) -> Mark | None:
        """The hourglass's reading, if there is one and it has run since the last mark."""
        reading = round(self.stopwatch.read(now), 3)
        if self.next_mark is None or reading <= self._marked:
            return None
        self._marked = reading
        return Mark(self._step, reading)

    def newly_seen(self) -> list[Card]:
        before, self._drawn = self._drawn, dict(self.match.game.drawn(self.match.state))
        box = self.match.header.box
        drawn = [card for kind, count in self._drawn.items() for card in box.pile(kind)[before.get(kind, 0) : count]]
        picked = self.match.game.picked(self.match.state)[self._picked :]
        self._picked += len(picked)
        return [*drawn, *picked]

    def _has_room_for(self, actor: Actor, move: Move) -> bool:
        if isinstance(actor, Guest):
            welcome = actor in self.guests or len(self.guests) < MOST_GUESTS_PLAYING
            return welcome and self.log_index.size < LONGEST_WITH_GUESTS
        if self.log_index.size < LONGEST_LOG or move.ask == "end":
            return True
        return any(ask.name == move.ask and not ask.optional for ask in self.match.asks(actor))
