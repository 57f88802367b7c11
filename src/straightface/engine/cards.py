"""The kinds of entry that a deck can hold.

An entry's `language` is set as it is dealt, and only if its deck has another one than the match.
"""

import unicodedata
from typing import Literal

from msgspec import Struct

Kind = Literal["terms", "words", "situations", "stories"]
Half = Literal["yellow", "red"]

PER_CARD: dict[Kind, int] = {"terms": 1, "words": 6, "situations": 4, "stories": 1}
PER_BOX: dict[Kind, int] = {"terms": 228, "words": 480, "situations": 320, "stories": 80}
MOST_TOPICS = 50  # of terms, to choose from


class Term(Struct, frozen=True, omit_defaults=True, gc=False):
    term: str
    explanation: str
    half: Half | None = None  # an entry without one serves both
    topic: str = ""
    source: str = ""
    language: str = ""  # of the term; the explanation may be in either

    @property
    def text(self) -> str:
        return self.term


class Word(Struct, frozen=True, omit_defaults=True, gc=False):
    word: str
    level: int | None = None  # from 1, easy to slip in, to 3, awkward
    also: tuple[str, ...] = ()  # other accepted forms
    language: str = ""

    @property
    def text(self) -> str:
        return self.word


class Situation(Struct, frozen=True, omit_defaults=True, gc=False):
    situation: str
    language: str = ""

    @property
    def text(self) -> str:
        return self.situation


class Story(Struct, frozen=True, omit_defaults=True, gc=False):
    """What a bot tells. It is known by its situation."""

    situation: str
    words: tuple[str, ...]  # the secret ones
    story: str
    language: str = ""

    @property
    def text(self) -> str:
        return self.situation


Card = Term | Word | Situation | Story

# What to decode a stored pile of each kind into.
CARD_TYPES: dict[str, type[tuple[Card, ...]]] = {
    "terms": tuple[Term, ...],
    "words": tuple[Word, ...],
    "situations": tuple[Situation, ...],
    "stories": tuple[Story, ...],
}


def fold(text: str) -> str:
    """The form in which two texts that read alike are equal: one case, one Unicode form, single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


class Box(Struct, frozen=True, omit_defaults=True):
    """The entries dealt to one match, top first. Six words in a row make a card, and so do four situations."""

    terms: tuple[Term, ...] = ()
    words: tuple[Word, ...] = ()
    situations: tuple[Situation, ...] = ()
    stories: tuple[Story, ...] = ()
    due: tuple[Term, ...] = ()  # Perfect asks these and no others, if there are any. They are not among `terms`

    def pile(self, kind: Kind) -> tuple[Card, ...]:
        cards: tuple[Card, ...] = getattr(self, kind)
        return cards

    def languages(self, kind: Kind) -> set[str]:
        return {card.language for card in self.pile(kind)}


class Needs(Struct, frozen=True):
    """How many entries of each kind a match must be dealt, and from which half, if not from both."""

    counts: dict[Kind, int]
    half: Half | None = None
    secret_words: tuple[int, ...] = ()  # by round, in the story that each bot tells. They say which stories are needed
