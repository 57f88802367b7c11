"""Forgery: write a false meaning for an obscure word, and then look for the real one."""

from straightface import matching
from straightface.engine.cards import Needs
from straightface.engine.game import Effort, Game
from straightface.games.forgery import asks, bots, marking, record, rules, view
from straightface.games.forgery.ballots import MOST_DECOYS
from straightface.games.forgery.briefing import BRIEFING
from straightface.games.forgery.figures import FIGURES
from straightface.games.forgery.presets import PRESETS
from straightface.games.forgery.sameness import unknown_words
from straightface.games.forgery.state import Settings, State, Writing

_FEWEST_CARDS = 12
_FEWEST_WITH_REUSE = 1 + MOST_DECOYS + 1  # the truth, the decoys, and an explanation to lend
_SPARE_CARDS = 5  # besides those that are asked


def _effort(state: State) -> Effort:
    """For an explanation in its deck's language, the end of the writing may have to load that dictionary again."""
    is_open = isinstance(state.phase, Writing) and state.card.language
    return "much" if is_open and unknown_words(state.stock.truth(state.asked), state.language) else "none"


FORGERY = Game[Settings, State](
    name="forgery",
    version=1,
    figures=FIGURES,
    settings=Settings,
    seats=lambda settings: range(2, 41),
    needs=lambda settings, seats: Needs({"terms": max(_FEWEST_CARDS, settings.turns + _SPARE_CARDS)}),
    shorter=lambda settings, seats: {"turns": settings.turns - 1} if settings.turns > 1 else None,
    fewest=lambda settings, seats: Needs({"terms": _FEWEST_WITH_REUSE}),
    presets=PRESETS,
    strategy=bots.STRATEGY,
    briefing=BRIEFING,
    prepare=matching.prepare,
    effort=_effort,
    start=rules.start,
    status=asks.status,
    play=rules.play,
    close=rules.close,
    table=view.table,
    own=view.own,
    guest_own=view.guest_own,
    record=record.record,
    marking=marking.MARKING,
    drawn=lambda state: {"terms": min(state.asked + 1, len(state.stock.cards))},
)
