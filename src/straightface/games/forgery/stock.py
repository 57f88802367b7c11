"""The cards of a match: those on top are asked, and the others lend their explanations as decoys and bluffs."""

from collections.abc import Container, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from straightface.engine.cards import Term
from straightface.engine.chance import Chance
from straightface.games.forgery.style import plain

_KEPT_FOR_VOIDS = 10  # the cards that would be asked next are lent last


class Stock(Struct, frozen=True):
    cards: tuple[Term, ...]
    explanations: tuple[str, ...]  # theirs, in the plain style
    unused: tuple[str, ...]  # the different ones that the match neither asks nor has used, in the order of their use

    def card(self, asked: int) -> Term:
        """The one after so many. Only a host who voids and voids again gets round to the top."""
        return self.cards[asked % len(self.cards)]

    def truth(self, asked: int) -> str:
        return self.explanations[asked % len(self.cards)]

    def without(self, used: Container[str]) -> Self:
        return replace(self, unused=tuple(text for text in self.unused if text not in used))

    def spare(self, asked: int, wanted: int, chance: Chance) -> tuple[str, ...]:
        """The unused explanations and, if they are too few, all others alike. So to have been seen marks nothing."""
        if len(self.unused) >= wanted:
            return self.unused[:wanted]
        taken = {self.truth(asked), *self.unused}
        others = dict.fromkeys(text for text in self.explanations if text not in taken)
        return (*self.unused, *chance.shuffled(others))[:wanted]


def stock_of(cards: Sequence[Term], turns: int, language: str) -> Stock:
    texts = tuple(plain(card.explanation, language) for card in cards)
    asked, rest = texts[:turns], texts[turns:]
    in_order = dict.fromkeys(rest[_KEPT_FOR_VOIDS:] + rest[:_KEPT_FOR_VOIDS][::-1])
    return Stock(tuple(cards), texts, tuple(in_order)).without(set(asked))
