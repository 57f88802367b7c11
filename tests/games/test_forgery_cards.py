"""Where Forgery's decoys and borrowed bluffs come from, in decks large and small."""

from collections import Counter

import pytest

from straightface.decks import dealer
from straightface.decks.deck import Deck
from straightface.engine.asks import HOST
from straightface.engine.cards import Box, Term
from straightface.games import GAMES
from tests.games.forging import BORROW, ballot, deck, finish_turn, forgery, texts, truth, vote, write
from tests.matches import ANN, BEN, CY, asked, close_until, labels, own, play, refused, table

FORGERY = GAMES["forgery"]


def deal(cards, players=2, **settings):
    stock = dealer.Stock("en", [Deck("ours", "terms", deck(cards).terms)] if cards else [])
    return dealer.deal(FORGERY, FORGERY.read_settings(settings), [f"P{n}" for n in range(players)], (), stock, "seed")


def borrow(match, seat):
    play(match, seat, "borrow")
    return own(match, seat).bluff


def test_borrowing_shows_the_explanation_counts_as_handing_in_and_works_once_a_turn():
    match = forgery()
    assert borrow(match, ANN).startswith("meaning")
    assert (own(match, ANN).borrowed, match.status.needed) == (True, (BEN, CY))
    play(match, ANN, "bluff", "hat")
    with refused("not_asked"):
        play(match, ANN, "borrow")
    finish_turn(match)
    assert "borrow" in asked(match, ANN)


def test_borrowing_replaces_a_bluff_and_is_not_undone_by_a_draft():
    match = forgery()
    play(match, ANN, "bluff", "hat")
    loan = borrow(match, ANN)
    play(match, ANN, "draft", "ste")
    assert (own(write(match), ANN).bluff, own(match, ANN).borrowed) == (loan, True)


def test_a_loan_that_is_replaced_is_no_decoy_and_the_new_bluff_scores_in_full():
    match = forgery()
    loan = borrow(match, ANN)
    assert loan in table(write(forgery())).answers
    play(match, ANN, "bluff", "hat")
    assert not own(match, ANN).borrowed
    assert loan not in table(write(match)).answers
    turn = finish_turn(vote(match, None, "hat"))
    assert (turn["points"], turn["borrowed"]) == ([50, 0, 0], [])


def test_a_loan_stays_one_however_it_is_typed_again():
    match = forgery()
    loan = borrow(match, ANN)
    play(match, ANN, "bluff", "hat")
    assert finish_turn(vote(write(match, f"The {loan.upper()}!"), None, loan))["points"] == [25, 0, 0]


def test_a_borrower_and_a_writer_of_the_same_bluff_each_score_their_own_rate():
    match = forgery()
    loan = borrow(match, ANN)
    turn = finish_turn(vote(write(match, None, loan), None, None, loan))
    assert (turn["points"], turn["borrowed"]) == ([25, 50, 0], [ANN])


@pytest.mark.parametrize(("seats", "answers"), [(3, 5), (9, 6)])
def test_a_bluff_that_equals_a_decoy_replaces_it(seats, answers):
    for decoy in texts(finish_turn(write(forgery(seats), "hat")), "decoy"):
        match = write(forgery(seats), f"A {decoy}.")
        offered = labels(match, BEN, "vote")
        assert (offered.count(decoy), len(offered)) == (1, answers)
        assert decoy not in ballot(match, ANN)
        assert finish_turn(vote(match, None, decoy))["points"][ANN] == 50


@pytest.mark.parametrize(("seats", "cards", "turns"), [(2, 7 + 7 * 4, 7), (8, 7 + 7 * 8, 7), (40, 228, 5)])
def test_no_card_is_lent_twice_or_asked_while_others_are_left(seats, cards, turns):
    match, met = forgery(seats, cards, turns=turns), []
    while not match.over:
        met += [answer["text"] for answer in finish_turn(write(match, *[BORROW] * seats))["answers"]]
    assert len(set(met)) == len(met) == turns * max(5, seats + 1 + 2 * (seats > 8))


def test_neither_voids_nor_replaced_loans_bring_a_card_back():
    match, met = forgery(2, 120), []
    for turn in range(7):
        met += [truth(match), borrow(match, ANN)]
        if turn % 2:
            met += [text for text in table(write(match)).answers if text not in met[-2:]]
        play(match, HOST, "void")
        met.append(borrow(match, BEN))
        met += [answer["text"] for answer in finish_turn(write(match, None, f"lie {turn}"))["answers"]]
    assert len(set(met)) == len(met)


def test_when_unused_cards_run_out_decoys_come_evenly_from_all_others():
    decoys = Counter()
    for seed in range(220):
        match = forgery(2, 12, seed=seed)
        first, second = (texts(finish_turn(match), "decoy") for _ in range(2))
        unasked = {f"meaning {number}" for number in range(7, 12)}
        assert first < unasked <= first | second
        decoys.update(texts(finish_turn(match), "decoy"))
    assert set(decoys) == {f"meaning {number}" for number in range(12) if number != 2}
    assert all(55 <= count <= 105 for count in decoys.values())  # 80 are expected, give or take 7


@pytest.mark.parametrize("seats", [2, 8, 9, 40])
def test_twelve_cards_serve_however_many_borrow(seats):
    match = forgery(seats, 12)
    while not match.over:
        loans = [borrow(match, seat) for seat in range(seats)]
        assert truth(match) not in loans
        assert max(Counter(loans).values()) - min(Counter(loans).values()) <= 1
        write(match)
        for seat, loan in enumerate(loans):
            offered = labels(match, seat, "vote")
            assert len(set(offered)) == len(offered) >= (6 if seats > 8 else 4)
            assert (truth(match) in offered, loan in offered) == (True, False)
        turn = finish_turn(match)
        assert turn["borrowed"] == list(range(seats))
        assert len(texts(turn, "decoy")) >= 2 * (seats > 8)


@pytest.mark.parametrize("seats", [3, 9])
@pytest.mark.parametrize("different", [1, 2, 3, 6])
def test_explanations_that_are_the_same_in_the_plain_style_are_one(different, seats):
    cards = tuple(Term(f"term {n}", f"The meaning {n % different}" + "!" * n) for n in range(12))
    match = forgery(seats, box=Box(cards), bots=(CY,))
    while not match.over:
        assert ("borrow" in asked(match, ANN)) == bool(own(match, CY).offers) == (different > 1)
        turn = finish_turn(write(match, BORROW if different > 1 else None, "hat"))
        answers = [answer["text"] for answer in turn["answers"]]
        assert len(set(answers)) == len(answers) == min(different + 1, 5 if seats == 3 else 7)
        assert (len(texts(turn, "truth")), turn["knew"]) == (1, [])


def test_a_host_can_void_more_often_than_the_deck_has_cards():
    match, terms = forgery(3, 12), []
    for _ in range(30):
        terms.append(table(match).term)
        assert borrow(match, ANN) != truth(match)
        answers = table(write(match)).answers
        assert (len(set(answers)), answers.count(truth(match))) == (5, 1)
        play(match, HOST, "void")
    assert all(len(set(terms[first : first + 12])) == 12 for first in range(19))
    close_until(match, "over")
    assert (len(match.record()["turns"]), match.game.drawn(match.state)) == (7, {"terms": 12})


def test_only_asked_cards_count_as_drawn():
    match = forgery(turns=2)
    assert match.game.drawn(write(match, BORROW, BORROW).state) == {"terms": 1}
    play(match, HOST, "void")
    close_until(match, "over")
    assert match.game.drawn(match.state) == {"terms": 3}


@pytest.mark.parametrize("players", [2, 40])
@pytest.mark.parametrize(("turns", "cards"), [(1, 12), (7, 12), (8, 13), (20, 25)])
def test_a_deck_needs_12_cards_and_five_more_than_there_are_turns(turns, cards, players):
    assert len(deal(cards, players, turns=turns).box.terms) == cards
    with refused("too_few_cards"):
        deal(cards - 1, players, turns=turns)


@pytest.mark.parametrize(("cards", "shorter"), [(14, {"turns": 9}), (11, None)])
def test_a_shortage_is_met_by_fewer_turns_if_it_can_be(cards, shorter):
    stock = dealer.Stock("en", [Deck("ours", "terms", deck(cards).terms)])
    assert dealer.advise(FORGERY, FORGERY.read_settings({"turns": 20}), 3, stock).shorter == shorter


def test_both_halves_are_dealt():
    assert {card.half for card in deal(None).box.terms} == {"yellow", "red"}
