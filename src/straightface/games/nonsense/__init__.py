"""Nonsense: slip secret words into a one-minute story."""

from dataclasses import replace
from functools import partial

from straightface import matching
from straightface.engine.cards import PER_BOX, PER_CARD, Kind, Needs
from straightface.engine.game import Effort, Game
from straightface.games.nonsense import asks, bots, marking, record, rounds, rules, view
from straightface.games.nonsense.bots.wordlists import wordlists_of
from straightface.games.nonsense.briefing import BRIEFING
from straightface.games.nonsense.figures import FIGURES
from straightface.games.nonsense.presets import PRESETS
from straightface.games.nonsense.state import (
    Confirming,
    Guessing,
    Hearing,
    Rulings,
    Settings,
    State,
    tale_of,
    words_in_round,
)

_USUAL_LETTERS = 150  # at most, in all forms of a turn's words
_USUAL_GUESTS = 100


def _needs(settings: Settings, seats: int) -> Needs:
    """A card of each kind for every turn. Swaps, tie-breaks and games longer than a box reshuffle the discards."""
    kinds: tuple[Kind, ...] = ("words", "situations")
    counts = {kind: min(seats * settings.rounds * PER_CARD[kind], PER_BOX[kind]) for kind in kinds}
    return _with_stories(counts, settings)


def _fewest(settings: Settings, seats: int) -> Needs:
    """Two cards of words, so that a swap or a void brings new ones. Situations are no secret, and one card will do."""
    return _with_stories({"words": 2 * PER_CARD["words"], "situations": PER_CARD["situations"]}, settings)


def _with_stories(counts: dict[Kind, int], settings: Settings) -> Needs:
    if not settings.bots_tell:
        return Needs(counts)
    rounds = range(1, settings.rounds + 1)
    return Needs({**counts, "stories": len(rounds)}, secret_words=tuple(map(words_in_round, rounds)))


def _with_bots(settings: Settings, people: int) -> dict[str, object]:
    """Bots cannot hear. So stories are typed, unless the bots have their own to tell and somebody else listens."""
    return {} if settings.bots_tell and people > 1 else {"typed": True}


def _prepare(language: str) -> None:
    matching.prepare(language)
    wordlists_of(language)


def _drawn(state: State) -> dict[Kind, int]:
    return {
        "words": state.words.drawn * PER_CARD["words"],
        "situations": state.situations.drawn * PER_CARD["situations"],
    }


def _effort(state: State) -> Effort:
    """Some steps end with the matching of words, whose cost grows with their forms and with the audience.

    The dictionary of a deck's language may have to be loaded again.
    """
    tale, typed = tale_of(state.phase), state.typed
    if not tale or not (isinstance(state.phase, Guessing | Confirming) or (typed and isinstance(state.phase, Hearing))):
        return "none"
    if any(word.language for word in tale.words.values()):
        return "much"
    letters = sum(len(form) for word in tale.words.values() for form in (word.word, *word.also))
    return "much" if letters > _USUAL_LETTERS or len(tale.guest_guesses) > _USUAL_GUESTS else "some"


NONSENSE_1 = Game[Settings, State](
    name="nonsense",
    version=1,
    figures=FIGURES,
    settings=Settings,
    seats=lambda settings: range(2, 9),
    needs=_needs,
    shorter=lambda settings, seats: {"rounds": settings.rounds - 1} if settings.rounds > 1 else None,
    fewest=_fewest,
    with_every_kind={"bots_tell": True},
    with_bots=_with_bots,
    presets=PRESETS,
    strategy=bots.STRATEGY,
    briefing=BRIEFING,
    prepare=_prepare,
    effort=_effort,
    start=partial(rounds.start, Rulings()),
    status=asks.status,
    play=rules.play,
    close=rules.close,
    table=view.table,
    own=view.own,
    guest_own=view.guest_own,
    record=record.record,
    marking=marking.MARKING,
    drawn=_drawn,
    picked=lambda state: state.told,
)

NONSENSE = replace(
    NONSENSE_1,
    version=2,
    earlier=NONSENSE_1,
    start=partial(rounds.start, Rulings(notes_count=True, hands=True, missed_words=True)),
)
