"""When the people at a real table do what. Times are seconds into the step."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from bench.players.device import Ask
from straightface.games.forgery.state import Settings

DRAFT_EVERY = 5
BORROWERS = 0.1  # shares of the players, in each turn
OUT_OF_TIME = 0.1  # who write to the end, and hand nothing in
ABSTAINERS = 0.02
LIKERS = 0.6
LAST_SECOND = 1  # of a step, in which nobody moves, so that only a slow server makes a move too late
LIKES_WITHIN = 2  # of the vote

_DEFAULTS = Settings()


class Planned(NamedTuple):
    at: float
    ask: str
    values: Sequence[int | str]


def writing(bluff: str, chance: Random) -> Iterator[Planned]:
    """A longer draft every five seconds, until the bluff is handed in or borrowed, or the time is up."""
    end, habit = _DEFAULTS.writing_time - LAST_SECOND, chance.random()
    done = end if habit < OUT_OF_TIME else chance.uniform(end / 3, end)
    at = chance.uniform(0, DRAFT_EVERY)
    while at < done:
        yield Planned(at, "draft", [bluff[: 1 + int(len(bluff) * at / done)]])
        at += DRAFT_EVERY
    if habit >= OUT_OF_TIME + BORROWERS:
        yield Planned(done, "bluff", [bluff])
    elif habit >= OUT_OF_TIME:
        yield Planned(done, "borrow", [])


def voting(ballot: Ask, chance: Random) -> Iterator[Planned]:
    if chance.random() < ABSTAINERS:
        return
    at = chance.uniform(2, _DEFAULTS.voting_time - LAST_SECOND - LIKES_WITHIN)
    yield Planned(at, "vote", ballot.pick(chance, 1))
    if chance.random() < LIKERS:
        yield Planned(at + chance.uniform(0, LIKES_WITHIN), "like", ballot.pick(chance, 1))
