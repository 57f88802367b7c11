from collections import Counter

import pytest

from straightface.bots import LEVELS, Bot
from straightface.decks.library import builtin_terms
from straightface.engine.asks import Move, Option, pick
from straightface.engine.cards import Box, Term
from straightface.engine.match import View
from straightface.engine.memory import Memory
from straightface.games.forgery.asks import BLUFF
from straightface.games.forgery.view import Own, Table
from tests.games.forging import ballot, choose, finish_turn, forgery, texts, truth, write
from tests.matches import ANN, BEN, CY, own, simulated, table

BOAT = Term("coracle", "A round boat of wicker and hide.", topic="boats")
OTHERS = (
    Term("pipkin", "Little earthenware pot", topic="household"),
    Term("wherry", "Light skiff that ferries passengers", topic="boats"),
    Term("gleed", "Glowing coal by an oracle's cauldron", topic="household"),
)
POT, SKIFF, COAL = OFFERS = tuple(card.explanation.lower() for card in OTHERS)


def move(level, seed, ask, offers=(), vocabulary=(BOAT, *OTHERS)):
    shown = Table("write", turn=1, turns=7, worth=1, scores=(0, 0), term=BOAT.term)
    view = View("forgery", ("A", "B"), shown, 1, Own(offers=offers), 1)
    return Bot(level, str(seed), "en", vocabulary).choose(view, [ask])


def knows(seed, card):
    return Memory((card,), 30, str(seed)).recall(card.term) is not None


def hand_in(match, seat, level="hard"):
    chosen = Bot(level, "seed", "en", builtin_terms("en")).choose(match.view(seat), match.asks(seat))
    match.play(seat, chosen)
    return chosen.values[0]


def test_a_bluff_fits_the_meaning_of_a_known_term_and_the_sound_of_any_other():
    fits = {(knows(seed, BOAT), *move("hard", seed, BLUFF, OFFERS).values) for seed in range(20)}
    assert fits == {(True, SKIFF), (False, COAL)}


def test_an_easy_bot_hands_in_any_offer():
    assert {move("easy", seed, BLUFF, OFFERS).values[0] for seed in range(20)} == set(OFFERS)


def test_a_stand_in_thinks_of_another_terms_explanation_and_one_without_a_vocabulary_still_writes():
    assert {move("easy", seed, BLUFF).values[0] for seed in range(20)} == set(OFFERS)
    assert move("hard", 0, BLUFF, vocabulary=()) == Move("bluff", ("elcaroc",))


@pytest.mark.parametrize("level", LEVELS)
def test_an_explanation_that_is_too_long_is_passed_over_or_else_cut_after_a_word(level):
    long = "oracle " * 20 + "coracle"
    assert {move(level, seed, BLUFF, (long, POT)).values for seed in range(10)} == {(POT,)}
    assert move(level, 0, BLUFF, (long,)).values == (" ".join(["oracle"] * 11),)
    assert move(level, 0, BLUFF, ("x" * 160,)).values == ("x" * 80,)


def test_a_bot_votes_for_a_truth_that_it_knows_and_never_for_what_it_knows_of_another_card():
    ask = pick("vote", map(Option, "ABC", ("round boat of wicker and hide", POT, "tiny hat")))
    votes = {(knows(seed, BOAT), knows(seed, OTHERS[0]), *move("hard", seed, ask).values) for seed in range(100)}
    assert {vote for knows_boat, _, vote in votes if knows_boat} == {"A"}
    assert {vote for knows_boat, knows_pot, vote in votes if knows_pot and not knows_boat} == {"A", "C"}
    assert {vote for knows_boat, knows_pot, vote in votes if not knows_pot and not knows_boat} == {"A", "B", "C"}


def test_the_levels_find_the_truth_in_rising_order():
    levels, found = [*LEVELS, "easy"], Counter()
    for game in range(40):
        for turn in simulated("forgery", levels, "en", f"levels/{game}")["turns"]:
            found.update(seat for seat, vote in enumerate(turn["votes"]) if turn["answers"][vote]["kind"] == "truth")
    easy, normal, hard, _ = (100 * found[seat] / 280 for seat in range(4))
    assert 17 < easy < 33
    assert easy + 5 <= normal <= hard - 5 <= 60


def test_offers_are_a_bots_own_and_none_of_them_is_asked_lent_or_a_decoy():
    match = forgery(bots=(BEN, CY))
    offers = [set(own(match, seat).offers) for seat in (ANN, BEN, CY)]
    assert [len(each) for each in offers] == [0, 6, 6]
    assert offers[BEN].isdisjoint(offers[CY])
    match.play(ANN, Move("borrow"))
    others = {*table(write(match)).answers, *(f"meaning {number}" for number in range(7))}
    assert others.isdisjoint(offers[BEN] | offers[CY])


@pytest.mark.parametrize(("seats", "cards"), [(3, 12), (40, 12), (40, 228)])
def test_bots_always_have_a_bluff_that_is_not_the_truth(seats, cards):
    match = forgery(seats, cards, bots=range(1, seats))
    while not match.over:
        bluffs = {hand_in(match, seat, "easy") for seat in range(1, seats)}
        assert truth(match) not in bluffs
        turn = finish_turn(match)
        assert (texts(turn, "bluff"), turn["knew"]) == (bluffs, [])


def test_an_explanation_that_a_bot_has_cut_is_not_beside_it_as_a_decoy():
    cards = tuple(Term(f"term {number}", f"meaning {number:03}" + " and so on" * 12) for number in range(228))
    match = forgery(2, box=Box(cards), bots=(BEN,))
    while not match.over:
        hand_in(match, BEN, "easy")
        assert len({answer["text"][:11] for answer in finish_turn(match)["answers"]}) == 5


def test_a_bots_bluff_scores_as_its_own_and_it_can_win():
    match = forgery(2, bots=(BEN,), turns=1)
    bluff = hand_in(match, BEN)
    assert bluff in ballot(write(match), ANN)
    choose(match, ANN, bluff)
    assert (finish_turn(match)["points"], match.record()["winners"]) == ([0, 50], [BEN])
