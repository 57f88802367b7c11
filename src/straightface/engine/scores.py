"""The score pad: totals, the host's corrections, and the audience's own board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from straightface.engine.asks import Ask, Move, Option, pick
from straightface.engine.seats import put

GUESTS_SHOWN = 5
MOST_CORRECTIONS = 200  # far more than a table needs; it keeps views and records small whatever a host does


class Correction(Struct, frozen=True, gc=False):
    seat: int
    points: int
    after: int  # how many turns had been played


class Void(Struct, frozen=True, gc=False):
    """The host had a turn begin again."""

    seat: int | None  # whose turn it was, unless it was everybody's
    after: int  # how many turns had been played


class GuestScore(Struct, frozen=True, gc=False):
    guest: int
    points: int


class Scores(Struct, frozen=True):
    unit: int  # the smallest amount that the game awards
    totals: tuple[int, ...]
    corrections: tuple[Correction, ...] = ()
    audience: dict[int, int] = {}

    def add(self, points: Sequence[int], guest_points: Mapping[int, int]) -> Self:
        totals = tuple(total + gain for total, gain in zip(self.totals, points, strict=True))
        return replace(self, totals=totals, audience=dict(Counter(self.audience) + Counter(guest_points)))

    def asks(self) -> tuple[Ask, ...]:
        """The host corrects a total one unit at a time, and never below zero."""
        return _asks(self.unit, tuple(map(bool, self.totals))) if len(self.corrections) < MOST_CORRECTIONS else ()

    def correct(self, move: Move, after: int) -> Self:
        seat = int(move.values[0])
        points = self.unit if move.ask == "award" else -self.unit
        return replace(
            self,
            totals=put(self.totals, seat, self.totals[seat] + points),
            corrections=(*self.corrections, Correction(seat, points, after)),
        )

    def best_guests(self, most: int | None = GUESTS_SHOWN) -> tuple[GuestScore, ...]:
        """The guests who have scored, best first."""
        if not self.audience:
            return ()
        return tuple(GuestScore(*entry) for entry in Counter(self.audience).most_common(most))


@lru_cache(maxsize=1024)
def _asks(unit: int, has_points: tuple[bool, ...]) -> tuple[Ask, ...]:
    seats = [Option(seat, str(unit)) for seat in range(len(has_points))]
    scoring = [option for option, scored in zip(seats, has_points, strict=True) if scored]
    award = pick("award", seats, optional=True)
    return (award, pick("deduct", scoring, optional=True)) if scoring else (award,)
