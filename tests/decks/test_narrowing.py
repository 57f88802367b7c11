"""Dealing by topic, and without the terms that a group has put away."""

from collections import Counter
from random import Random

import pytest

from straightface.decks import dealer
from straightface.decks.dealer import Stock, fingerprint, put_away_mark
from straightface.decks.deck import Deck
from straightface.decks.library import builtin
from straightface.decks.sifting import sift
from straightface.engine.cards import MOST_TOPICS, Term
from straightface.games import GAMES
from tests.matches import NAMES, refused

TOPICS = ("Birds", "Boats", "birds", "Hats", "")
SHORT = {"perfect": {"short_game": 1}, "forgery": {}, "nonsense": {}}


def deck_of(count, topics=TOPICS):
    terms = (Term(f"term {n}", f"meaning {n}", topic=topics[n % len(topics)]) for n in range(count))
    return Deck("mine", "terms", tuple(terms))


def deal(game, stock, seed="seed"):
    return dealer.deal(GAMES[game], GAMES[game].read_settings(SHORT[game]), NAMES[:3], (), stock, seed).box


def advise(game, stock):
    return dealer.advise(GAMES[game], GAMES[game].read_settings(SHORT[game]), 3, stock)


@pytest.mark.parametrize("game", ["perfect", "forgery"])
def test_hands_and_decoys_are_of_the_chosen_topics_too(game):
    stock = Stock("en", [deck_of(100)], topics=["BIRDS", "Hats"])
    assert Counter(term.topic for term in deal(game, stock).terms) == {"Birds": 20, "birds": 20, "Hats": 20}
    advice = advise(game, stock)
    assert (advice.supplies[0].entries, advice.topics) == (60, {"Birds": 40, "Boats": 20, "Hats": 20})


def test_topics_leave_other_kinds_alone():
    assert advise("nonsense", Stock("en", topics=["Hats"])) == advise("nonsense", Stock("en"))
    assert advise("nonsense", Stock("en")).topics == {}


def test_only_so_many_topics_are_offered():
    offered = advise("forgery", Stock("en", [deck_of(200, [f"Unit {n}" for n in range(100)])])).topics
    assert offered == {f"Unit {n}": 2 for n in range(MOST_TOPICS)}


@pytest.mark.parametrize(("topic", "missing"), [("Hats", 7), ("no such topic", 12)])
@pytest.mark.parametrize("fill_up", [False, True])
def test_too_few_on_a_topic_are_missed_and_never_topped_up_from_others(topic, missing, fill_up):
    stock = Stock("en", [deck_of(25)], fill_up=fill_up, topics=[topic])
    assert advise("forgery", stock).supplies[0].missing == missing
    with refused("too_few_cards"):
        deal("forgery", stock)


def test_a_term_that_is_put_away_is_not_dealt_even_from_a_deck_that_is_used_up():
    deck = deck_of(15)
    memory = {fingerprint(card): 1 for card in deck.cards} | {put_away_mark("TERM 3"): 1}
    stock = Stock("en", [deck], last_seen=memory)
    assert set(deck.cards) - set(deal("forgery", stock).terms) == {deck.cards[3]}
    advice = advise("forgery", stock)
    assert (advice.supplies[0].entries, advice.topics["Hats"]) == (14, 2)


@pytest.mark.parametrize("sifted", [False, True])
def test_nor_does_it_come_back_as_a_top_up(sifted):
    deck, (*away, last) = deck_of(11), builtin("terms", "en").cards
    memory = {put_away_mark(card.term): 1 for card in away}
    stock = Stock("en", [deck], True, memory)
    if sifted:
        stock = sift([("terms", deck.cards)], None, "en", memory, Random(1)).stock("en", fill_up=True)
    assert set(deal("forgery", stock).terms) == {*deck.cards, last}


@pytest.mark.parametrize("game", ["perfect", "forgery"])
@pytest.mark.parametrize("topics", [(), ("birds",), ("Hats", "Boats")])
def test_a_sifting_narrows_as_the_dealer_does(game, topics):
    random, halves = Random(1), ["yellow", "red", None]
    cards = (Term(f"t{random.randrange(2000)}", f"m{n}", random.choice(halves), TOPICS[n % 5]) for n in range(2000))
    deck = Deck("mine", "terms", tuple(cards))
    memory = {mark: 1 for card in deck.cards for mark in (fingerprint(card), put_away_mark(card.term))}
    memory = {mark: at for mark, at in memory.items() if random.random() < 0.3}
    sifted = sift([("terms", deck.cards)], "yellow" if game == "perfect" else None, "en", memory, random, topics)
    left, whole = sifted.stock("en", fill_up=False, topics=topics), Stock("en", [deck], False, memory, topics=topics)
    assert sifted.completed(advise(game, left)) == advise(game, whole)
    assert not any(put_away_mark(term.term) in memory for term in deal(game, left).terms)
