"""A bot keeps nothing between moves: the same seed, view and asks give the same move in any process."""

from collections.abc import Sequence
from typing import get_args

from straightface.bots.at_random import AT_RANDOM
from straightface.engine.asks import Ask, Move, needed
from straightface.engine.cards import Term
from straightface.engine.errors import Refused
from straightface.engine.game import AnyGame
from straightface.engine.match import View
from straightface.engine.strategy import Level, Mind, Strategy
from straightface.games import game_named

LEVELS: tuple[Level, ...] = get_args(Level)


class Bot:
    def __init__(
        self, level: str, seed: str, language: str, vocabulary: Sequence[Term], *, standing_in: bool = False
    ) -> None:
        self._mind = Mind(level_named(level), seed, language, vocabulary, standing_in)

    def choose(self, view: View, asks: Sequence[Ask]) -> Move | None:
        """The answer to the ask that the table waits for. None if there is none, or if a stand-in passes."""
        ask = needed(asks)
        if ask is None:
            return None
        strategy = strategy_of(game_named(view.game).in_version(view.version))
        values = strategy.answer(self._mind, view.table, view.own, ask) if ask.most else ()
        return None if values is None else Move(ask.name, values)


def level_named(level: str) -> Level:
    if level not in LEVELS:
        raise Refused("unknown_level", f"there is no level {level!r}; choose one of {', '.join(LEVELS)}")
    return level


def strategy_of(game: AnyGame) -> Strategy:
    return game.strategy or AT_RANDOM
