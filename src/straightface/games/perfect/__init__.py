"""Perfect: pass off a card from your hand as the meaning of an obscure word."""

from dataclasses import replace

from msgspec import structs

from straightface.engine.cards import Needs
from straightface.engine.game import Game
from straightface.games.perfect import asks, bots, marking, record, rules, view
from straightface.games.perfect.briefing import BRIEFING
from straightface.games.perfect.figures import FIGURES
from straightface.games.perfect.presets import PRESETS
from straightface.games.perfect.state import HAND, Settings, State


def _needs(settings: Settings, seats: int) -> Needs:
    """The hands, one card a player each turn, and a plus on every roll."""
    turns = seats * settings.turns_each(seats)
    return Needs({"terms": HAND * seats + turns * seats + turns}, settings.half)


def _fewest(settings: Settings, seats: int) -> Needs:
    """The hands, the card that is asked, and a new card for every seat, which the end of a turn or a void takes."""
    return Needs({"terms": HAND * seats + 1 + seats}, settings.half)


def _shorter(settings: Settings, seats: int) -> dict[str, object] | None:
    turns_each = settings.turns_each(seats)
    return {"short_game": turns_each - 1} if turns_each > 1 else None


PERFECT_1 = Game[Settings, State](
    name="perfect",
    version=1,
    figures=structs.replace(FIGURES, void_replaces=False),
    settings=Settings,
    seats=lambda settings: range(3, 9 if settings.big_table else 7),
    needs=_needs,
    shorter=_shorter,
    fewest=_fewest,
    presets=PRESETS,
    strategy=bots.STRATEGY,
    briefing=BRIEFING,
    start=rules.start,
    status=asks.status,
    play=rules.play_1,
    close=rules.close,
    table=view.table,
    own=view.own,
    guest_own=view.guest_own,
    record=record.record,
    marking=marking.MARKING,
    drawn=lambda state: {"terms": state.pile.drawn},
)
PERFECT = replace(PERFECT_1, version=2, earlier=PERFECT_1, play=rules.play, figures=FIGURES)
