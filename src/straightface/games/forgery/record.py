"""Forgery's part of the game record. A turn enters it when its points are shown."""

from msgspec import Struct

from straightface.engine.scores import Correction, GuestScore, Void
from straightface.games.forgery import scoring
from straightface.games.forgery.state import Ballot, Finished, Kind, Poll, State


class AnswerRecord(Struct, frozen=True, omit_defaults=True):
    text: str
    kind: Kind
    by: tuple[int, ...]
    accepted: bool = False  # as also true
    hidden: bool = False  # by the host


class TurnRecord(Struct, frozen=True):
    term: str
    explanation: str
    worth: int
    answers: tuple[AnswerRecord, ...]
    written: tuple[str | None, ...]  # each of them that is a bluff, before it was put into the plain style
    ballots: tuple[Ballot, ...]
    votes: tuple[int | None, ...]
    likes: tuple[int | None, ...]
    borrowed: tuple[int, ...]  # the seats whose bluff was
    knew: tuple[int, ...]  # the seats whose bluff said the same as the truth
    points: tuple[int, ...]


class Record(Struct, frozen=True):
    scores: tuple[int, ...]
    turns: tuple[TurnRecord, ...]
    corrections: tuple[Correction, ...]
    ended_early: bool
    voids: tuple[Void, ...]
    audience: tuple[GuestScore, ...]


def record(state: State) -> Record:
    state = scoring.settled(state)
    return Record(
        scores=state.scores.totals,
        turns=tuple(_turn(state, poll) for poll in state.played),
        corrections=state.scores.corrections,
        ended_early=isinstance(state.phase, Finished) and state.phase.early,
        voids=state.voids,
        audience=state.scores.best_guests(None),
    )


def _turn(state: State, poll: Poll) -> TurnRecord:
    return TurnRecord(
        term=poll.card.term,
        explanation=poll.card.explanation,
        worth=poll.worth,
        answers=tuple(
            AnswerRecord(answer.text, answer.kind, answer.by, at in poll.accepted, state.is_covered(poll, at))
            for at, answer in enumerate(poll.answers)
        ),
        written=tuple(answer.written for answer in poll.answers),
        ballots=poll.ballots,
        votes=poll.votes,
        likes=poll.likes,
        borrowed=tuple(sorted(seat for answer in poll.answers for seat in answer.borrowers)),
        knew=poll.knew,
        points=scoring.points(poll),
    )
