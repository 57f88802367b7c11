"""How each player has done, summed up as the games come in, and the two tables that show it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from rich.table import Column, Table
from rich.text import Text

from straightface.engine.strategy import Strategy
from straightface.simulation import intervals
from straightface.simulation.intervals import Estimate
from straightface.simulation.playing import Played


@dataclass
class Tally:
    """One player's. The lists are by game."""

    name: str
    wins: int = 0  # shared ones too
    points: list[int] = field(default_factory=list)
    found: list[Sequence[bool]] = field(default_factory=list)
    fooled: list[Sequence[bool]] = field(default_factory=list)
    moves: int = 0
    illegal: int = 0
    replaced: int = 0

    def add(self, played: Played, seat: int, strategy: Strategy) -> None:
        record, conduct = played.record, played.conduct[seat]
        self.wins += seat in record["winners"]
        self.points.append(record["scores"][seat])
        self.found.append(strategy.found(record, seat) if strategy.found else ())
        self.fooled.append(strategy.fooled(record, seat) if strategy.fooled else ())
        self.moves += conduct.moves
        self.illegal += conduct.illegal
        self.replaced += conduct.replaced


def by_seat(tallies: Sequence[Tally], strategy: Strategy) -> Table:
    headings = ("Wins", "Mean points", *(["Truth found"] if strategy.found else []))
    table = Table("Seat", "Level", *(Column(heading, justify="right") for heading in headings), box=None)
    for seat, tally in enumerate(tallies):
        found = intervals.share(tally.found)
        figures = (str(tally.wins), f"{fmean(tally.points):.1f}", f"{found.value:.1%}" if found else "")
        table.add_row(str(seat), Text(tally.name), *figures[: len(headings)])
    return table


def of_tournament(tallies: Sequence[Tally]) -> Table:
    """The best first."""
    headings = ("Wins", "Mean points", "Truth found", "Fooled someone", "Illegal", "Replaced")
    figures = (Column(heading, justify="right", overflow="fold") for heading in headings)
    table = Table(Column("Player", overflow="fold"), *figures, box=None)
    points_form = ".0f" if max(fmean(tally.points) for tally in tallies) >= 100 else ".1f"
    for tally in sorted(tallies, key=lambda tally: -sum(tally.points)):
        table.add_row(
            Text(tally.name),
            str(tally.wins),
            _with_interval(intervals.mean(tally.points), points_form),
            _with_interval(intervals.share(tally.found), ".0%"),
            _with_interval(intervals.share(tally.fooled), ".0%"),
            str(tally.illegal),
            f"{tally.replaced}/{tally.moves}",
        )
    return table


def _with_interval(estimate: Estimate | None, form: str) -> str:
    if estimate is None:
        return ""
    ends = "-".join(format(end, form).removesuffix("%") for end in estimate.interval or ())
    return format(estimate.value, form) + (ends and f" ({ends})")
