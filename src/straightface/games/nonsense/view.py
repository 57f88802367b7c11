"""What may be known of a match of Nonsense. The words are known by their numbers until the guesses are out."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from straightface.engine.remarks import Remark
from straightface.engine.scores import Correction, GuestScore
from straightface.games.nonsense import remarks, rounds, scoring, together
from straightface.games.nonsense.record import WordRecord, word_records
from straightface.games.nonsense.state import (
    AllChoosing,
    AllSituating,
    AllWriting,
    Browsing,
    Choosing,
    Confirming,
    Finished,
    Guessing,
    Heard,
    Hearing,
    Objection,
    Outcome,
    Phase,
    Ready,
    Showing,
    Situating,
    Standings,
    State,
    Telling,
    Texts,
    Together,
    Verdict,
    Words,
    tale_of,
)

Step = Literal[
    "words", "situation", "ready", "story", "guesses", "said", "reveal", "verdict", "hearing", "standings", "over"
]
STEPS: dict[type[Phase], Step] = {
    AllChoosing: "words",
    AllSituating: "situation",
    AllWriting: "story",
    Choosing: "words",
    Situating: "situation",
    Browsing: "situation",
    Ready: "ready",
    Telling: "story",
    Guessing: "guesses",
    Confirming: "said",
    Showing: "reveal",
    Verdict: "verdict",
    Hearing: "hearing",
    Standings: "standings",
    Finished: "over",
}


class Guesses(Struct, frozen=True, gc=False):
    seat: int
    texts: Texts
    hits: tuple[int | None, ...]  # the word that each counts as; empty until the words are out


class Lookalike(Struct, frozen=True, gc=False):
    """The passage of a typed story that is most like a word which was not found there."""

    number: int
    text: str


class Table(Struct, frozen=True, omit_defaults=True, gc=False):
    """What everyone knows."""

    step: Step
    round: int  # from 1; tie-breaks count on past `rounds`
    rounds: int
    count: int  # of words in this round
    tellers: tuple[int, ...]  # of this round
    teller: int
    neighbour: int
    scores: tuple[int, ...]
    typed: bool = False  # this turn's story, as a bot's always is
    together: bool = False  # this step is every teller's at once, and `teller` is only the first of them
    skipped: tuple[int, ...] = ()  # with `together`, the tellers who have no story in this round
    deaf: tuple[int, ...] = ()  # the bots that do not guess at this story, as it is spoken
    trophy: int | None = None
    swapped: bool = False  # the holder has swapped a card in this round
    tiebreak: tuple[int, ...] = ()  # in a tie-break, its own points
    numbers: tuple[int, ...] = ()
    situation: str | None = None
    story: str | None = None  # a typed one, once it is finished
    guesses: tuple[Guesses, ...] = ()  # those shown so far
    hidden: tuple[int, ...] = ()  # the seats whose guesses or story the screens must cover
    words: tuple[WordRecord, ...] = ()
    marks: tuple[tuple[int, int, int], ...] = ()  # word, start and end in the story, in code points
    lookalikes: tuple[Lookalike, ...] = ()
    foul: bool = False
    points: tuple[int, ...] = ()  # this turn's, not yet in `scores`; between rounds, the round's
    hands: tuple[int, ...] = ()  # the seats that are about to object
    closing: bool = False  # the verdict waits only for them
    objection: Objection | None = None
    objector: int | None = None
    heard: tuple[Heard, ...] = ()
    former_trophy: int | None = None  # between rounds: who held it during the one just ended
    next_count: int | None = None  # between rounds: the words in the next one
    tied: tuple[int, ...] = ()  # between rounds: who goes into a tie-break
    remark: Remark | None = None
    voids: int = 0  # how often the host has had a turn begin again
    corrections: tuple[Correction, ...] = ()
    audience: tuple[GuestScore, ...] = ()
    winners: tuple[int, ...] = ()


class Secret(Struct, frozen=True, gc=False):
    number: int
    word: str


class Own(Struct, frozen=True, omit_defaults=True, gc=False):
    """What one seat knows besides. The cards to choose from are in its asks."""

    words: tuple[Secret, ...] = ()
    awkward: tuple[int, ...] = ()  # the numbers that pay more, of those words or on the card to choose from
    situation: str | None = None  # while everybody writes
    story: str = ""
    notes: Texts = ()
    guesses: Texts = ()
    bots_ahead: int = 0  # for a bot: how many others listen before it, clockwise from the teller
    vote: bool | None = None  # on the objection being heard


class GuestOwn(Struct, frozen=True, gc=False):
    """What one guest knows besides."""

    points: int
    guesses: Texts


def table(state: State) -> Table:
    known = _always_known(state)
    match state.phase:
        case Situating(words):
            return replace(known, numbers=tuple(words))
        case Showing(outcome, shown):
            guesses = (Guesses(seat, outcome.tale.guesses[seat], ()) for seat in state.listeners[:shown])
            return replace(known, guesses=tuple(guesses))
        case Verdict(outcome, hands, closing):
            return replace(_with_verdict(known, state, outcome), hands=tuple(sorted(hands)), closing=closing)
        case Hearing(outcome, objection, by):
            return replace(_with_verdict(known, state, outcome), objection=objection, objector=by)
        case Standings():
            return _with_standings(known, state)
        case Finished():
            winners = scoring.contenders(state)
            return replace(known, winners=winners, trophy=winners[0] if len(winners) == 1 else None)
        case _:
            return known


def own(state: State, seat: int) -> Own:
    phase, tale = state.phase, tale_of(state.phase)
    if isinstance(phase, Together):
        return _own_together(state, phase, seat)
    vote = phase.votes.get(seat) if isinstance(phase, Hearing) else None
    if seat != state.teller:
        ahead = _bots_ahead(state, seat)
        return Own(notes=tale.notes[seat], guesses=tale.guesses[seat], bots_ahead=ahead, vote=vote) if tale else Own()
    if isinstance(phase, Choosing):
        return Own(awkward=_awkward(state, dict(enumerate(phase.card, 1))))
    words = phase.words if isinstance(phase, Situating) else tale.words if tale else {}
    return replace(_holding(state, words), story=tale.story if tale else "", vote=vote)


def guest_own(state: State, guest: int) -> GuestOwn:
    tale = tale_of(state.phase)
    return GuestOwn(state.scores.audience.get(guest, 0), tale.guest_guesses.get(guest, ()) if tale else ())


def _own_together(state: State, phase: Together, seat: int) -> Own:
    match phase:
        case AllChoosing(cards, words) if seat in cards:
            on_card = _awkward(state, dict(enumerate(cards[seat], 1)))
            return replace(_holding(state, words.get(seat, {})), awkward=on_card)
        case AllSituating(words):
            return _holding(state, words.get(seat, {}))
        case AllWriting(tales) if tale := tales.get(seat):
            return replace(_holding(state, tale.words), situation=tale.situation, story=tale.story)
        case _:
            return Own()


def _bots_ahead(state: State, seat: int) -> int:
    bots = [] if seat in state.authors else [other for other in state.listeners if other not in state.authors]
    return bots.index(seat) if seat in bots else 0


def _holding(state: State, words: Words) -> Own:
    return Own(tuple(Secret(number, word.word) for number, word in words.items()), _awkward(state, words))


def _awkward(state: State, words: Words) -> tuple[int, ...]:
    return tuple(number for number, word in words.items() if scoring.pays_more(state, word))


def _always_known(state: State) -> Table:
    tale = tale_of(state.phase)
    readable = state.typed and not isinstance(state.phase, Ready | Telling)
    return Table(
        step=STEPS[type(state.phase)],
        round=len(state.rounds),
        rounds=state.settings.rounds,
        count=state.round.words,
        tellers=state.round.tellers,
        teller=state.teller,
        neighbour=state.neighbour,
        scores=state.scores.totals,
        typed=state.typed,
        together=isinstance(state.phase, Together),
        skipped=together.skipped(state) if state.settings.together else (),
        deaf=state.deaf if tale else (),
        trophy=scoring.trophy_in_round(state),
        swapped=state.round.swapped,
        tiebreak=scoring.round_points(state, state.round) if state.round.tiebreak else (),
        numbers=tuple(tale.words) if tale else (),
        situation=tale.situation if tale else None,
        story=tale.story if tale and readable else None,
        hidden=tuple(sorted(tale.hidden)) if tale else (),
        remark=remarks.now(state),
        voids=len(state.voids),
        corrections=state.scores.corrections,
        audience=state.scores.best_guests(),
    )


def _with_verdict(known: Table, state: State, outcome: Outcome) -> Table:
    return replace(
        known,
        guesses=tuple(Guesses(seat, outcome.tale.guesses[seat], outcome.hits[seat]) for seat in state.listeners),
        words=word_records(state, outcome),
        marks=outcome.marks,
        lookalikes=tuple(Lookalike(n, text) for n, text in outcome.lookalikes.items() if n not in outcome.said),
        foul=outcome.foul,
        points=scoring.points(state, outcome),
        heard=outcome.heard,
    )


def _with_standings(known: Table, state: State) -> Table:
    upcoming = rounds.next_round(state)
    tied = upcoming.tellers if upcoming and upcoming.tiebreak else ()
    return replace(
        known,
        trophy=None if tied else state.round.trophy,
        points=scoring.round_points(state, state.round),
        former_trophy=known.trophy,
        next_count=upcoming.words if upcoming else None,
        tied=tied,
    )
