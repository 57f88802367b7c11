"""The built-in decks are complete, and their terms cannot be guessed without knowing them."""

import random
from collections import Counter
from functools import cache
from importlib.resources import files

import pytest

from straightface.decks.library import builtin_named, builtin_names, languages, pack_decks, pack_of, parts_of
from straightface.decks.reading import read_deck
from straightface.decks.topics import TopicCount
from straightface.engine.cards import Term, fold

ROUNDS = 6000
MOST_FOUND = 0.30  # chance is 0.25

every_deck = pytest.mark.parametrize("name", [name for name in builtin_names() if "stories" not in name])
with_terms = pytest.mark.parametrize("name", [name for name in builtin_names() if parts_of(name)[0] == "terms"])


@every_deck
def test_no_doubles_or_other_problems(name):
    file = files("straightface.decks") / "builtin" / f"{name}.csv"
    assert read_deck(file.read_bytes(), "deck").problems == ()


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_the_packs_are_there(language):
    decks = ("junior/terms", "junior/situations", "office/situations")
    assert pack_decks(language) == tuple(f"{deck}-{language}" for deck in decks)


@every_deck
def test_sizes(name):
    deck = builtin_named(name)
    if deck.kind == "terms":
        half = 75 if pack_of(name) else 456
        assert Counter(term.half for term in deck.cards) == {"yellow": half, "red": half}
    elif deck.kind == "words":
        assert Counter(word.level for word in deck.cards) == {1: 160, 2: 160, 3: 160}
    else:
        assert len(deck.cards) == (128 if pack_of(name) else 320)


@pytest.mark.parametrize("language", languages())
def test_no_card_is_in_two_decks(language):
    cards = [card for name in builtin_names() if parts_of(name)[1] == language for card in builtin_named(name).cards]
    texts = [*(card.text for card in cards), *(card.explanation for card in cards if isinstance(card, Term))]
    assert [text for text, count in Counter(map(fold, texts)).items() if count > 1] == []


@with_terms
def test_explanations_have_three_to_twelve_words(name):
    assert [term for term in builtin_named(name).cards if not 3 <= len(term.explanation.split()) <= 12] == []


@with_terms
def test_every_term_has_a_topic_that_can_be_chosen(name):
    terms = builtin_named(name).cards
    assert sum(TopicCount(terms).counts.values()) == len(terms)


@cache
def runs(text, length):
    """The runs of so many letters within the words of a text."""
    return {word[start : start + length] for word in fold(text).split() for start in range(len(word) - length + 1)}


def shared(length):
    return lambda prompt, answer: len(runs(prompt, length) & runs(answer, length))


GUESSERS = {
    "longest": lambda prompt, answer: len(answer),
    "shortest": lambda prompt, answer: -len(answer),
    "closest in length": lambda prompt, answer: -abs(len(answer) - len(prompt)),
    "shared letters": shared(1),
    "shared pairs of letters": shared(2),
    "shared triples of letters": shared(3),
}


def share_found(terms, guesser, asked):
    """How often the guesser's favourite among four answers is the truth. Ties are split evenly."""
    sides = [
        (term.term, term.explanation) if asked == "explanation" else (term.explanation, term.term) for term in terms
    ]
    chance = random.Random(1)
    found = 0
    for _ in range(ROUNDS):
        table = chance.sample(sides, 4)
        scores = [guesser(table[0][0], answer) for _, answer in table]
        found += (scores[0] == max(scores)) / scores.count(max(scores))
    return found / ROUNDS


@with_terms
@pytest.mark.parametrize("asked", ["explanation", "term"])
@pytest.mark.parametrize("guesser", GUESSERS)
def test_length_and_letters_do_not_give_the_truth_away(name, guesser, asked):
    share = share_found(builtin_named(name).cards, GUESSERS[guesser], asked)
    print(f"{name}, {asked} by {guesser}: {share:.1%}")
    assert share <= MOST_FOUND


@with_terms
def test_the_measure_catches_explanations_that_echo_their_terms(name):
    echoing = [Term(each.term, f"{each.explanation} {each.term[:4]}") for each in builtin_named(name).cards]
    assert share_found(echoing, GUESSERS["shared triples of letters"], "explanation") > 2 * MOST_FOUND
