"""Who gets to choose from which answers. A ballot has the truth once, and never one's own bluff."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from straightface.engine.chance import Chance
from straightface.games.forgery.state import Answer, Ballot

FEWEST_ANSWERS = 5  # at a small table
BLUFFS_EACH = 3  # on a ballot in a crowd
SHARED_DECOYS = 2  # on every ballot in a crowd, or neighbours would find the truth by comparing their phones
MOST_DECOYS = SHARED_DECOYS + BLUFFS_EACH


class Layout(NamedTuple):
    answers: tuple[Answer, ...]
    ballots: tuple[Ballot, ...]  # by seat
    guest_ballot: Ballot


def for_a_table(
    truth: Answer, bluffs: Sequence[Answer], decoys: Iterable[Answer], seats: range, chance: Chance
) -> Layout:
    """Everybody has all the answers but their own, in one order."""
    fillers = islice(decoys, max(0, FEWEST_ANSWERS - 1 - len(bluffs)))
    answers = tuple(chance.shuffled([truth, *bluffs, *fillers]))
    ballots = (tuple(at for at, answer in enumerate(answers) if seat not in answer.by) for seat in seats)
    return Layout(answers, tuple(ballots), tuple(range(len(answers))))


def for_a_crowd(
    truth: Answer, bluffs: Sequence[Answer], decoys: Iterable[Answer], seats: range, chance: Chance
) -> Layout:
    """Everybody has the truth, the shared decoys and a few bluffs, in an order of their own."""
    shares = [*_share_out(chance.shuffled(bluffs), seats, chance), chance.shuffled(bluffs)[:BLUFFS_EACH]]
    fillers = list(islice(decoys, MOST_DECOYS - min(map(len, shares))))
    answers = tuple(chance.shuffled([truth, *bluffs, *fillers]))
    position = {answer: at for at, answer in enumerate(answers)}
    *ballots, guest_ballot = (
        tuple(position[answer] for answer in chance.shuffled([truth, *share, *fillers[: MOST_DECOYS - len(share)]]))
        for share in shares
    )
    return Layout(answers, tuple(ballots), guest_ballot)


def _share_out(bluffs: Sequence[Answer], seats: range, chance: Chance) -> list[list[Answer]]:
    """The bluffs go round, each taking one more place, until no place is left that any of them can take.

    A bluff that may not have any of the free places takes that of another, which moves on in its turn. So a bluff
    falls behind only if its authors leave it no other way.
    """
    shares: list[list[Answer]] = [[] for _ in seats]
    holders: dict[Answer, set[int]] = {bluff: set(bluff.by) for bluff in bluffs}  # and those who may not hold it

    def give(bluff: Answer, seat: int) -> bool:
        shares[seat].append(bluff)
        holders[bluff].add(seat)
        return True

    def place(bluff: Answer, moved: set[Answer]) -> bool:
        moved.add(bluff)
        barred = holders[bluff]
        allowed = [seat for seat in seats if seat not in barred]
        if free := [seat for seat in allowed if len(shares[seat]) < BLUFFS_EACH]:
            return give(bluff, chance.pick(free))
        for seat, other in [(holder, held) for holder in allowed for held in shares[holder]]:
            if other not in moved and place(other, moved):
                shares[seat].remove(other)
                holders[other].remove(seat)
                return give(bluff, seat)
        return False

    waiting, places = list(bluffs), len(seats) * BLUFFS_EACH
    while waiting and places:
        bluff = waiting.pop(0)
        if place(bluff, set()):
            waiting.append(bluff)
            places -= 1
    return shares
