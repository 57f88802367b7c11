"""The topics of terms, by which a group can narrow what is dealt. Letter case makes no difference to a topic."""

from collections.abc import Callable, Iterable

from straightface.engine.cards import MOST_TOPICS, Card, Term, fold


def among(topics: Iterable[str]) -> Callable[[Card], bool]:
    """Whether an entry is dealt. Without topics every one is, and only terms are ever narrowed."""
    folded = set(map(fold, topics))
    return lambda card: not (folded and isinstance(card, Term)) or fold(card.topic) in folded


class TopicCount:
    """How many terms there are of each of the first topics met, under its first spelling."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.counts: dict[str, int] = {}
        self._spellings: dict[str, str] = {}
        for card in cards:
            self.add(card)

    def add(self, card: Card) -> None:
        if not (isinstance(card, Term) and card.topic):
            return
        folded = fold(card.topic)
        if folded in self._spellings or len(self._spellings) < MOST_TOPICS:
            topic = self._spellings.setdefault(folded, card.topic)
            self.counts[topic] = self.counts.get(topic, 0) + 1
