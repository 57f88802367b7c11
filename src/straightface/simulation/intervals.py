"""95% confidence intervals. The unit is a game, because what happens within one is not independent."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.96
# Student's t by degrees of freedom. Between two entries, the wider one holds.
_T = {
    1: 12.71,
    2: 4.30,
    3: 3.18,
    4: 2.78,
    5: 2.57,
    6: 2.45,
    7: 2.36,
    9: 2.26,
    11: 2.20,
    15: 2.13,
    23: 2.07,
    40: 2.02,
    99: 1.98,
}


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None  # None after one game


def mean(by_game: Sequence[float]) -> Estimate:
    """Of points, which are never below zero."""
    middle, games = fmean(by_game), len(by_game)
    if games < 2:
        return Estimate(middle, None)
    reach = _t(games) * stdev(by_game) / sqrt(games)
    return Estimate(middle, (max(0, middle - reach), middle + reach))


def share(by_game: Sequence[Sequence[bool]]) -> Estimate | None:
    """Wilson's interval, over as many trials as would vary this much if they were independent, and at most all."""
    counts = [(sum(trials), len(trials)) for trials in by_game if trials]
    if not counts:
        return None
    games, total = len(counts), sum(tried for _, tried in counts)
    rate = sum(hits for hits, _ in counts) / total
    if games < 2:
        return Estimate(rate, None)
    variance = sum((hits - rate * tried) ** 2 for hits, tried in counts) / total**2 * games / (games - 1)
    worth = min(total, rate * (1 - rate) / variance * (_Z / _t(games)) ** 2) if variance else total
    centre, reach = rate + _Z**2 / (2 * worth), _Z * sqrt(rate * (1 - rate) / worth + (_Z / (2 * worth)) ** 2)
    low, high = ((centre + side * reach) / (1 + _Z**2 / worth) for side in (-1, 1))
    return Estimate(rate, (max(0, low), min(1, high)))


def _t(games: int) -> float:
    return _T[max(freedom for freedom in _T if freedom < games)]
