"""Who gets what."""

from msgspec.structs import replace

from straightface.games.forgery.figures import FIGURES
from straightface.games.forgery.state import Poll, Scored, State


def points(poll: Poll) -> tuple[int, ...]:
    gained, true = [0] * len(poll.votes), _true(poll)
    for voter, vote in enumerate(poll.votes):
        if vote in true:
            gained[voter] += FIGURES.truth
        elif vote is not None:
            answer = poll.answers[vote]
            for author in answer.by:
                gained[author] += FIGURES.borrowed if author in answer.borrowers else FIGURES.bluff
    return tuple(gain * poll.worth for gain in gained)


def guest_points(poll: Poll) -> dict[int, int]:
    true = _true(poll)
    return {guest: FIGURES.truth * poll.worth for guest, vote in poll.guest_votes.items() if vote in true}


def settled(state: State) -> State:
    """With the points that are being shown, if any, as if they were final."""
    if not isinstance(state.phase, Scored):
        return state
    poll = state.phase.poll
    return replace(state, scores=state.scores.add(points(poll), guest_points(poll)), played=(*state.played, poll))


def _true(poll: Poll) -> set[int]:
    return {poll.truth, *poll.accepted}
