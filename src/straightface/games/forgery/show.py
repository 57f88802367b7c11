"""The reveal, as scenes on a timetable. It is one step, and every screen follows it by that step's clock.

Scenes take their full time where they can, and all but the truth's shrink where a turn has many. A default game then
stays within 14 minutes, even if every step lasts as long as it can: 7 turns of 63 + 28 + 24 + 4.5 s.
"""

from typing import Literal

from msgspec import Struct

from straightface.games.forgery.state import Poll

Act = Literal["flops", "decoys", "funniest", "bluff", "truth"]

LONGEST_REVEAL = 24
POINTS_SECONDS = 4.5
_BEST_OF_A_CROWD = 3
_TRUTH_SECONDS = 5.5


class Scene(Struct, frozen=True, gc=False):
    act: Act
    answers: tuple[int, ...]  # positions
    seconds: float


def scenes(poll: Poll, is_crowd: bool) -> tuple[Scene, ...]:
    """They go by the votes alone, so that nothing the host does can move the timetable."""
    by_haul = sorted(poll.bluffs, key=lambda at: (poll.votes.count(at), poll.likes.count(at)))
    hits = [at for at in by_haul if at in poll.votes]
    opening: list[tuple[Act, list[int]]]
    if is_crowd:
        hits = hits[-_BEST_OF_A_CROWD:]
        opening = [("funniest", [at for at in funniest(poll) if at not in hits])]
    else:
        picked_decoys = [at for at, answer in enumerate(poll.answers) if answer.kind == "decoy" and at in poll.votes]
        opening = [("flops", [at for at in by_haul if at not in hits]), ("decoys", picked_decoys)]
    acts = [(act, answers) for act, answers in opening if answers] + [("bluff", [at]) for at in hits]
    wanted = [_seconds(act, answers, is_best=answers == hits[-1:]) for act, answers in acts]
    pace = min(1, (LONGEST_REVEAL - _TRUTH_SECONDS) / (sum(wanted) or 1))
    timed = zip(acts, wanted, strict=True)
    before = (Scene(act, tuple(answers), int(seconds * pace * 100) / 100) for (act, answers), seconds in timed)
    return (*before, Scene("truth", (poll.truth,), _TRUTH_SECONDS))


def _seconds(act: Act, answers: list[int], *, is_best: bool) -> float:
    if act in ("flops", "decoys"):
        return 3 + 0.6 * len(answers)
    return 6.5 if is_best else 5


def funniest(poll: Poll) -> list[int]:
    """The bluff with the most marks, as a list of one or none. Of equals, the one that fooled the most."""
    marked = [at for at in poll.bluffs if at in poll.likes]
    return sorted(marked, key=lambda at: (poll.likes.count(at), poll.votes.count(at)))[-1:]
