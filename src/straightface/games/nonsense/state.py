"""The state of a match of Nonsense, with one type a phase.

A turn gathers as it goes: a `Tale` from the moment the situation is known, and an `Outcome` from the moment the
guesses have been compared with the words. Words are known by their numbers, 1 to 6.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from straightface.engine.cards import Situation, Story, Word
from straightface.engine.pile import Pile
from straightface.engine.scores import Scores, Void
from straightface.games.nonsense.loose_pile import LoosePile

T = TypeVar("T")

Cards = Pile[tuple[T, ...]] | LoosePile[T]
WordCard = tuple[Word, ...]
SituationCard = tuple[Situation, ...]
Words = dict[int, Word]  # by number
Texts = tuple[str, ...]

AWKWARD = 3  # the level
MOST_WORDS = 4
TIEBREAK_WORDS = 5
MOST_TIEBREAKS = 3
LETTERS = "ABCD"  # of the situations on a card


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=20)] = 4
    hourglass: Annotated[int, Meta(ge=10, le=600)] = 60  # seconds
    # The variant without a voice
    typed: bool = False
    typing_time: Annotated[int, Meta(ge=30, le=1200)] = 180
    # House rules
    together: bool = False  # typed stories, which everyone writes at the same time
    daring: bool = False  # awkward words pay more
    bots_tell: bool = False


class Rulings(Struct, frozen=True):
    """What the versions of the rules differ in. The first has none of these."""

    notes_count: bool = False  # they fill the free guesses of a listener who has not locked in
    hands: bool = False  # the verdict waits a moment for whoever is about to object
    missed_words: bool = False  # a word that the table finds in a typed story is found by those who guessed it there


class Tale(Struct, frozen=True):
    """One story: what it must hold, and what its listeners make of it."""

    words: Words
    situation: str
    notes: tuple[Texts, ...]
    guesses: tuple[Texts, ...]
    guest_guesses: dict[int, Texts] = {}
    story: str = ""  # if it is typed
    hidden: frozenset[int] = frozenset()  # the seats whose text the host has taken off the screens


class Objection(Struct, frozen=True, omit_defaults=True, gc=False):
    """What would change: a foul, whether `word` was said, or which `word` (if any) a seat's guess counts as."""

    about: Literal["foul", "word", "guess"]
    seat: int | None = None
    guess: int | None = None
    word: int | None = None


class Heard(Struct, frozen=True, gc=False):
    objection: Objection
    by: int
    ayes: int
    noes: int
    upheld: bool


class Outcome(Struct, frozen=True):
    tale: Tale
    said: frozenset[int]
    hits: tuple[tuple[int | None, ...], ...]  # by seat and guess: the word that it counts as
    guest_hits: dict[int, frozenset[int]]
    marks: tuple[tuple[int, int, int], ...] = ()  # word, start and end in a typed story
    lookalikes: dict[int, str] = {}  # for a word that was not found there, the passage most like it
    foul: bool = False
    heard: tuple[Heard, ...] = ()
    undisputed: "Outcome | None" = None  # as it was before the first objection


class Choosing(Struct, frozen=True):
    card: WordCard


class Situating(Struct, frozen=True):
    words: Words
    card: SituationCard


class Browsing(Struct, frozen=True):
    """A bot's neighbour chooses its story, by the situation alone."""

    stories: tuple[Story, ...]


class Ready(Struct, frozen=True):
    tale: Tale


class Telling(Struct, frozen=True):
    tale: Tale


class Guessing(Struct, frozen=True):
    tale: Tale
    locked: frozenset[int] = frozenset()


class Confirming(Struct, frozen=True):
    tale: Tale


class Showing(Struct, frozen=True):
    outcome: Outcome
    shown: int  # how many listeners' guesses


class Verdict(Struct, frozen=True):
    outcome: Outcome
    hands: frozenset[int] = frozenset()  # the seats that are about to object
    closing: bool = False  # it would be over but for them


class Hearing(Struct, frozen=True):
    outcome: Outcome
    objection: Objection
    by: int
    votes: dict[int, bool] = {}


class AllChoosing(Struct, frozen=True):
    """This step and the next two are everybody's. What they hold goes by teller."""

    cards: dict[int, WordCard]
    words: dict[int, Words] = {}


class AllSituating(Struct, frozen=True):
    words: dict[int, Words]
    cards: dict[int, SituationCard | tuple[Story, ...]]
    chosen: dict[int, int] = {}  # places on the cards


class AllWriting(Struct, frozen=True):
    tales: dict[int, Tale]
    done: frozenset[int]


class Standings(Struct, frozen=True):
    """Between two rounds."""


class Finished(Struct, frozen=True):
    early: bool


Together = AllChoosing | AllSituating | AllWriting
Alone = Choosing | Situating | Browsing | Ready | Telling
Phase = Together | Alone | Guessing | Confirming | Showing | Verdict | Hearing | Standings | Finished


class Turn(Struct, frozen=True):
    teller: int
    outcome: Outcome | None  # None if the turn was lost
    points: tuple[int, ...]
    deaf: tuple[int, ...] = ()


class Round(Struct, frozen=True):
    tellers: tuple[int, ...]
    words: int
    tiebreak: bool = False
    turns: tuple[Turn, ...] = ()
    swapped: bool = False
    trophy: int | None = None  # who holds it once this round has ended

    @property
    def ended(self) -> bool:
        return len(self.turns) == len(self.tellers)


class State(Struct, frozen=True):
    settings: Settings
    rulings: Rulings
    language: str
    authors: tuple[int, ...]  # the seats that tell stories of their own: all but the built-in bots
    people: tuple[int, ...]  # those of them that are no programs. Only they object, vote on it, and hurry the show
    words: Cards[Word]
    situations: Cards[Situation]
    stories: tuple[Story, ...]  # for bots, the freshest first
    scores: Scores
    rounds: tuple[Round, ...]
    phase: Phase
    written: dict[int, Tale | None] = {}  # by teller, the stories that wait for their turn; None if it is lost
    told: tuple[Story, ...] = ()
    voids: tuple[Void, ...] = ()
    step: int = 0

    @property
    def seats(self) -> range:
        return range(len(self.scores.totals))

    @property
    def rivals(self) -> tuple[int, ...]:
        """The seats that tell and can win."""
        return tuple(self.seats) if self.settings.bots_tell else self.authors

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def turns_played(self) -> int:
        return sum(len(round_.turns) for round_ in self.rounds)

    @property
    def teller(self) -> int:
        """Whose turn it is or, between rounds, was last."""
        return self.round.tellers[-1 if self.round.ended else len(self.round.turns)]

    @property
    def bot_tells(self) -> bool:
        return self.teller not in self.authors

    @property
    def typed(self) -> bool:
        """Whether this turn's story is there to be read."""
        return self.settings.typed or self.settings.together or self.bot_tells

    @property
    def listeners(self) -> list[int]:
        """Clockwise from the teller. Bots that tell leave a spoken story to those who can hear it."""
        teller, count = self.teller, len(self.seats)
        others = [(teller + ahead) % count for ahead in range(1, count)]
        if self.settings.bots_tell and not self.typed:
            return [seat for seat in others if seat in self.authors] or others
        return others

    @property
    def deaf(self) -> tuple[int, ...]:
        """The bots that sit this story out."""
        return tuple(sorted(set(self.seats) - {self.teller, *self.listeners}))

    @property
    def neighbour(self) -> int:
        return self.neighbour_of(self.teller)

    def neighbour_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def new_tale(self, words: Words, situation: str, story: str = "") -> Tale:
        blank: tuple[Texts, ...] = ((),) * len(self.seats)
        return Tale(words, situation, notes=blank, guesses=blank, story=story)

    def enter(self, phase: Phase) -> "State":
        return replace(self, phase=phase, step=self.step + 1)

    def with_round(self, round_: Round) -> "State":
        return replace(self, rounds=(*self.rounds[:-1], round_))


def words_in_round(number: int) -> int:
    """Rounds count from 1."""
    return min(number, MOST_WORDS)


def words_from(card: WordCard, numbers: Iterable[int]) -> Words:
    return {number: card[number - 1] for number in sorted(numbers)}


def tale_of(phase: Phase) -> Tale | None:
    if isinstance(phase, Ready | Telling | Guessing | Confirming):
        return phase.tale
    return phase.outcome.tale if isinstance(phase, Showing | Verdict | Hearing) else None
