"""Sifting large decks, card by card, down to the entries that could get into a box.

The dealer deals from what is left by its usual rules, and what has been sifted out is only counted.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import heappush, heappushpop
from random import Random
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from straightface.decks.dealer import Advice, Stock, fingerprint, fingerprint_of, is_put_away
from straightface.decks.deck import Deck
from straightface.decks.library import builtin, kinds_in
from straightface.decks.stacking import STORIES_A_LOT, lot_of
from straightface.decks.topics import TopicCount, among
from straightface.engine.cards import PER_BOX, Box, Card, Half, Kind, Term, Word, fold

# A set of halves is a number with a bit for each. None stands for a game that chooses no half.
_BIT: dict[Half | None, int] = {None: 1, "yellow": 2, "red": 4}
_SERVES = {half: bit | _BIT[None] for half, bit in _BIT.items()} | {None: sum(_BIT.values())}


class Count(Struct, frozen=True):
    entries: int
    fresh: int


class Sifted(Struct, frozen=True):
    left: Box
    taken_out: dict[Kind, Count]  # of each kind that had a deck
    fresh_by_half: dict[Half, int]
    last_seen: dict[int, float]  # of what is left, and of the built-in decks
    topics: dict[str, int] | None  # if there was a deck of terms

    def stock(self, language: str, *, fill_up: bool, reuse: bool = False, topics: Sequence[str] = ()) -> Stock:
        decks = [Deck("sifted", kind, self.left.pile(kind)) for kind in self.taken_out]
        return Stock(language, decks, fill_up, self.last_seen, reuse, topics)

    def completed(self, advice: Advice) -> Advice:
        """The advice on the whole decks, given that on `stock`."""
        supplies = tuple(
            replace(supply, entries=supply.entries + more.entries, fresh=supply.fresh + more.fresh)
            for supply in advice.supplies
            for more in [self.taken_out.get(supply.kind, Count(0, 0))]
        )
        halves = {half: self.fresh_by_half.get(half, fresh) for half, fresh in advice.fresh_by_half.items()}
        topics = advice.topics if self.topics is None else self.topics
        return replace(advice, supplies=supplies, fresh_by_half=halves, topics=topics)


def sift(
    decks: Iterable[tuple[Kind, Iterable[Card]]],
    half: Half | None,
    language: str,
    last_seen: Mapping[int, float],
    random: Random,
    topics: Sequence[str] = (),
) -> Sifted:
    sieves: defaultdict[Kind, _Sieve] = defaultdict(lambda: _Sieve(half, topics, last_seen, random))
    for kind, cards in decks:
        sieves[kind].add(cards, STORIES_A_LOT if kind == "stories" else PER_BOX[kind])

    def unseen(cards: Iterable[Card]) -> int:
        return sum(fingerprint(card) not in last_seen for card in cards)

    left = {kind: sieve.left() for kind, sieve in sieves.items()}
    taken_out = {
        kind: Count(whole.entries - len(left[kind]), whole.fresh - unseen(left[kind]))
        for kind, sieve in sieves.items()
        for whole in [sieve.count(half)]
    }
    fresh_by_half = {each: sieves["terms"].count(each).fresh for each in get_args(Half) if "terms" in sieves}
    piles = (*left.values(), *(builtin(kind, language).cards for kind in kinds_in(language) if last_seen))
    marks = (mark for pile in piles for card in pile for mark in (fingerprint(card), ~fingerprint(card)))
    remembered = {mark: last_seen[mark] for mark in marks if mark in last_seen}
    on_offer = sieves["terms"].topics.counts if "terms" in sieves else None
    return Sifted(Box(**left), taken_out, fresh_by_half, remembered, on_offer)  # type: ignore[arg-type]


def _note(in_use: dict[int, int], halves: int, *keys: int) -> None:
    for key in keys:
        in_use[key] = in_use.get(key, 0) | halves


class _Sieve:
    """For the decks of one kind. It keeps a boxful of each lot, and of each level of words for the dealer to mix."""

    def __init__(
        self, half: Half | None, topics: Sequence[str], last_seen: Mapping[int, float], random: Random
    ) -> None:
        self.topics = TopicCount()
        self._is_on_topic = among(topics)
        self._wanted = _BIT[half]
        self._last_seen = last_seen
        self._draw = random.random
        self._taken: dict[int, int] = {}  # the halves in which each term and explanation is in an earlier deck
        self._counts: defaultdict[tuple[int, bool], int] = defaultdict(int)  # by the halves served, and whether fresh
        # By lot or level, a heap with the entry that was seen last on top. Among equals, chance decides.
        self._freshest: defaultdict[int, list[tuple[float, float, int, Card]]] = defaultdict(list)

    def add(self, cards: Iterable[Card], boxful: int) -> None:
        """One deck. Doubles are told as the dealer tells them."""
        taken, written, marked = self._taken, dict[int, int](), dict[int, int]()
        for card in cards:
            front = back = text = other_text = fingerprint_of(type(card).__name__, card.text)
            halves = _SERVES[None]
            if isinstance(card, Term):
                text, other_text = hash(card.text), ~hash(card.explanation)
                back, halves = hash(fold(card.explanation)), _SERVES[card.half]
            halves &= ~(taken.get(front, 0) | taken.get(back, 0) | written.get(text, 0) | written.get(other_text, 0))
            if not halves:
                continue
            _note(written, halves, text, other_text)
            _note(marked, halves, front, back)
            if is_put_away(front, self._last_seen):
                continue
            if halves & self._wanted:
                self.topics.add(card)
            if not self._is_on_topic(card):
                continue
            at = self._last_seen.get(front)
            self._counts[halves, at is None] += 1
            if halves & self._wanted:
                heap = self._freshest[(card.level or 2) if isinstance(card, Word) else lot_of(card)]
                push = heappush if len(heap) < boxful else heappushpop
                push(heap, (-(at or 0), self._draw(), front, card))
        for mark, halves in marked.items():
            _note(taken, halves, mark)

    def left(self) -> tuple[Card, ...]:
        return tuple(card for heap in self._freshest.values() for *_, card in heap)

    def count(self, half: Half | None) -> Count:
        serving = [(fresh, count) for (halves, fresh), count in self._counts.items() if halves & _BIT[half]]
        return Count(sum(count for _, count in serving), sum(count for fresh, count in serving if fresh))
