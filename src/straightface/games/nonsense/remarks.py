"""What the presenter remarks on: the start of a round, the scores between turns, each verdict, and the trophy.

He has nothing to say from the moment a story is told until its words are out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from straightface.engine.cards import fold
from straightface.engine.remarks import STREAK, Remark, Topic, on_standings, remark
from straightface.games.nonsense import rounds, scoring
from straightface.games.nonsense.state import (
    AllChoosing,
    AllWriting,
    Browsing,
    Choosing,
    Heard,
    Outcome,
    Standings,
    State,
    Verdict,
)

HERD = 3  # listeners with the same guess

Told = tuple[int, Outcome]  # a teller, and how the story went


def now(state: State) -> Remark | None:
    match state.phase:
        case AllChoosing():
            return _once_a_round("nonsense.opening", state)
        case AllWriting():
            return _once_a_round("nonsense.writing", state)
        case Choosing() | Browsing() if not state.settings.together:
            return _before_turn(state)
        case Verdict(outcome):
            told = [(turn.teller, turn.outcome) for round_ in state.rounds for turn in round_.turns if turn.outcome]
            return remark(_verdicts(state, [*told, (state.teller, outcome)]))
        case Standings() if len(state.rivals) > 1:
            return remark([_on_trophy(state, ended)] for ended in range(len(state.rounds)))
        case _:
            return None


def _once_a_round(topic: str, state: State) -> Remark:
    return Remark(topic, len(state.rounds) - 1)


def _before_turn(state: State) -> Remark | None:
    """Not where a void or a swap can bring the step back, and only about scores that decide something."""
    is_restarted = any(void.after == state.turns_played for void in state.voids)
    if is_restarted or scoring.trophy_in_round(state) == state.teller:
        return None
    if not state.round.turns:
        return _once_a_round("nonsense.opening", state)
    is_corrected = any(correction.after == state.turns_played for correction in state.scores.corrections)
    if is_corrected or state.round.tiebreak or len(state.rivals) < len(state.seats):
        return None
    return on_standings([turn.points for round_ in state.rounds for turn in round_.turns], state.scores.corrections)


def _verdicts(state: State, told: Sequence[Told]) -> Iterator[list[Topic]]:
    """He speaks as the words come out, and again after each ruling."""
    for count, (teller, outcome) in enumerate(told):
        yield _on_story(state, teller, outcome.undisputed or outcome, told[:count])
        yield from ([_on_ruling(teller, heard)] for heard in outcome.heard)


def _on_story(state: State, teller: int, outcome: Outcome, earlier: Sequence[Told]) -> list[Topic]:
    smuggled = _smuggled(outcome)
    if not outcome.said:
        return [Topic("nonsense.forgot", teller)]
    if any(scoring.pays_more(state, outcome.tale.words[word]) for word in smuggled):
        return [Topic("nonsense.daring", teller)]
    if _is_clean(outcome):
        last = [its for seat, its in earlier if seat == teller][-1:]
        again = [Topic("nonsense.clean_again", teller) for its in last if _is_clean(its)]
        return [*again, Topic("nonsense.clean", teller)]
    return [Topic("nonsense.mixed" if smuggled else "nonsense.busted", teller), *_on_listeners(state, outcome, earlier)]


def _on_listeners(state: State, outcome: Outcome, earlier: Sequence[Told]) -> Iterator[Topic]:
    finders = _finders(outcome)
    for seat in finders:
        heard = [its for teller, its in earlier if teller != seat][1 - STREAK :]
        if len(heard) == STREAK - 1 and all(seat in _finders(its) for its in heard):
            yield Topic("nonsense.streak", seat)
    listening = len(state.authors if state.settings.bots_tell and not outcome.tale.story else state.seats) - 1
    if listening > 1 and len(finders) == 1:
        yield Topic("nonsense.lone_finder", finders[0])
    if listening > 1 and any(len(scoring.finders(outcome, word)) == listening for word in outcome.said):
        yield Topic("nonsense.obvious")
    wrong = Counter(
        text
        for guesses, hits in zip(outcome.tale.guesses, outcome.hits, strict=True)
        for text in {fold(guess) for guess, hit in zip(guesses, hits, strict=True) if hit is None}
    )
    if max(wrong.values(), default=0) >= HERD:
        yield Topic("nonsense.herd")


def _on_ruling(teller: int, heard: Heard) -> Topic:
    if heard.upheld and heard.objection.about == "foul":
        return Topic("nonsense.foul", teller)
    return Topic("nonsense.sustained" if heard.upheld else "nonsense.overruled", heard.by)


def _on_trophy(state: State, ended: int) -> Topic:
    """After the round with that index."""
    following = [*state.rounds, rounds.next_round(state)][ended + 1]
    holder = state.rounds[ended].trophy
    if holder is None or (following and following.tiebreak):
        return Topic("nonsense.dead_heat")
    if ended > 0 and holder == state.rounds[ended - 1].trophy:
        return Topic("nonsense.trophy_stays", holder)
    turns = [turn for round_ in state.rounds[:ended] for turn in round_.turns]
    before = [sum(turn.points[seat] for turn in turns) for seat in state.seats]
    others = [before[seat] for seat in state.rivals if seat != holder]
    was_last = len(others) > 1 and before[holder] < min(others)
    return Topic("nonsense.comeback" if was_last else "nonsense.trophy_moves", holder)


def _smuggled(outcome: Outcome) -> list[int]:
    return [word for word in outcome.said if not scoring.finders(outcome, word)]


def _is_clean(outcome: Outcome) -> bool:
    return len(_smuggled(outcome)) == len(outcome.tale.words) and not outcome.foul


def _finders(outcome: Outcome) -> list[int]:
    return [seat for seat, hits in enumerate(outcome.hits) if not outcome.said.isdisjoint(hits)]
