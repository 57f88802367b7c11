"""What a bot knows of obscure terms, and how it guesses at the others."""

from collections.abc import Sequence

from msgspec import Struct

from straightface.engine.cards import Term
from straightface.engine.chance import Chance
from straightface.engine.strategy import Level

PERCENT_KNOWN: dict[Level, int] = {"easy": 0, "normal": 15, "hard": 30}


class Memory(Struct, frozen=True):
    """A share of the vocabulary. The seed decides which terms are in it, so nothing needs to be stored."""

    vocabulary: Sequence[Term]
    percent: int
    seed: str

    def recall(self, side: str) -> Term | None:
        """The entry with this term or explanation, if it is a known one."""
        entry = self._entry(side) if self.percent else None
        return entry if entry and self._knows(entry) else None

    def topic(self, side: str) -> str:
        """What a text is about. Anyone can tell that of an explanation, but of a term only by knowing it."""
        entry = self._entry(side)
        return entry.topic if entry and (side == entry.explanation or self._knows(entry)) else ""

    def _entry(self, side: str) -> Term | None:
        return next((entry for entry in self.vocabulary if side in (entry.term, entry.explanation)), None)

    def _knows(self, entry: Term) -> bool:
        return Chance(self.seed, f"knows/{entry.term}").below(100) < self.percent


def likeness(one: str, other: str) -> float:
    """The share of the shorter text's letter pairs and triples that the longer has too."""
    shorter, longer = sorted((one.casefold(), other.casefold()), key=len)
    pieces = {shorter[start : start + size] for size in (2, 3) for start in range(len(shorter) - size + 1)}
    return sum(piece in longer for piece in pieces) / max(len(pieces), 1)
