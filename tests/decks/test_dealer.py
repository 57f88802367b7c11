from collections import Counter

import pytest

from straightface.decks import dealer
from straightface.decks.dealer import Stock, fingerprint
from straightface.decks.deck import Deck
from straightface.decks.library import builtin
from straightface.engine.cards import Situation, Term, Word
from straightface.engine.errors import Refused
from straightface.engine.match import Match
from straightface.games import GAMES
from tests.matches import NAMES, close_until, play, table


def deal(game, stock, seats=3, seed="1", **settings):
    return dealer.deal(GAMES[game], GAMES[game].read_settings(settings), NAMES[:seats], (), stock, seed)


def advise(game, stock, seats=3, **settings):
    return dealer.advise(GAMES[game], GAMES[game].read_settings(settings), seats, stock)


def terms(count, first=0):
    return Deck("mine", "terms", tuple(Term(f"term {n}", f"meaning {n}") for n in range(first, first + count)))


def words(count):
    return Deck("mine", "words", tuple(Word(f"word {n}") for n in range(count)))


def levels(pile):
    return [sorted(word.level for word in pile[at : at + 6]) for at in range(0, len(pile), 6)]


def test_bots_that_tell_are_dealt_the_fresh_stories_first_and_then_those_seen_longest_ago():
    stories = builtin("stories", "de").cards
    stock = Stock("de", last_seen={fingerprint(story): 100 - at for at, story in enumerate(stories[:10])})
    dealt = deal("nonsense", stock, bots_tell=True).box.stories
    assert (set(dealt[:70]), dealt[70:]) == (set(stories[10:]), stories[9::-1])
    assert deal("nonsense", stock).box.stories == ()
    assert [supply.kind for supply in advise("nonsense", stock, bots_tell=True).supplies] == ["words", "situations"]


def test_the_seed_alone_decides_the_order():
    first, again, other = (deal("perfect", Stock("en"), seed=seed).box for seed in "112")
    assert first == again != other


@pytest.mark.parametrize("language", dealer.languages_for(GAMES["perfect"]))
@pytest.mark.parametrize("half", ["yellow", "red"])
def test_a_match_is_dealt_one_box_of_the_chosen_half_and_nothing_else(language, half):
    box = deal("perfect", Stock(language), half=half).box
    assert Counter(term.half for term in box.terms) == {half: 228}
    assert box.words == box.situations == ()


@pytest.mark.parametrize("language", dealer.languages_for(GAMES["nonsense"]))
def test_a_word_card_holds_two_words_of_each_level_at_any_number(language):
    box = deal("nonsense", Stock(language)).box
    assert levels(box.words) == [[1, 1, 2, 2, 3, 3]] * 80
    assert {word.level for word in box.words[::6]} == {1, 2, 3}
    assert len(set(box.situations)) == 320


@pytest.mark.parametrize(("game", "kind"), [("perfect", "terms"), ("nonsense", "words"), ("nonsense", "situations")])
def test_no_card_comes_back_while_unseen_ones_remain_and_then_the_oldest_come_first(game, kind):
    stock = sum(getattr(card, "half", None) != "red" for card in builtin(kind, "en").cards)
    last_seen, evenings = {}, []
    while sum(map(len, evenings)) < stock + 20:
        match = Match(GAMES[game], deal(game, Stock("en", last_seen=last_seen), seats=4, seed=str(len(evenings))))
        close_until(match, "over") if kind != "situations" else tell_every_story(match)
        evenings.append(match.header.box.pile(kind)[: match.game.drawn(match.state)[kind]])
        last_seen |= {fingerprint(card): len(evenings) for card in evenings[-1]}
    shown = [card for evening in evenings for card in evening]
    assert len(evenings) > 2
    assert len(set(shown[:stock])) == stock
    assert set(shown[stock : stock + 20]) <= set(evenings[0])
    if kind == "words":
        assert levels(shown) == [[1, 1, 2, 2, 3, 3]] * (len(shown) // 6)


def tell_every_story(match):
    for _ in range(16):
        close_until(match, "words")
        teller = match.status.needed[0]
        play(match, teller, "words", *range(1, table(match).count + 1))


def test_the_lobby_learns_which_half_is_fresher():
    seen = deal("perfect", Stock("de")).box.terms[:100]
    advice = advise("perfect", Stock("de", last_seen=dict.fromkeys(map(fingerprint, seen), 1)))
    assert advice.fresh_by_half == {"yellow": 356, "red": 456}
    assert [(supply.entries, supply.fresh, supply.missing) for supply in advice.supplies] == [(456, 356, 0)]


def test_unseen_words_that_fill_no_whole_card_still_come_first():
    deck = words(80)
    stock = Stock("en", [deck], last_seen=dict.fromkeys(map(fingerprint, deck.cards[8:]), 1))
    pile = deal("nonsense", stock).box.words
    assert (set(pile[:8]), len(set(pile))) == (set(deck.cards[:8]), 78)


def test_a_card_is_remembered_by_its_text_whatever_deck_it_is_in():
    assert fingerprint(Term("Caf\u00e9 ", "one thing")) == fingerprint(Term("cafe\u0301", "another", "red"))
    assert fingerprint(Word("café")) != fingerprint(Situation("café"))
    assert fingerprint(Word("sausage")) == 517573374573189324  # stored in databases


def test_no_term_or_explanation_appears_twice_when_decks_overlap():
    twins = Deck("twins", "terms", (Term("TERM 1", "something new"), Term("something new", "Meaning  2")))
    pile = deal("perfect", Stock("en", [terms(60), terms(60, first=30), twins])).box.terms
    assert sorted(pile, key=repr) == sorted(terms(90).cards, key=repr)


def test_a_shortage_is_explained_before_the_start_with_a_shorter_game_that_fits():
    stock = Stock("en", [terms(50)])
    with pytest.raises(Refused, match="lack 31 terms") as refusal:
        deal("perfect", stock)
    advice = advise("perfect", stock)
    assert refusal.value.data == {"kind": "terms", "count": advice.supplies[0].missing}
    assert advice.shorter == {"short_game": 3}
    close_until(Match(GAMES["perfect"], deal("perfect", stock, **advice.shorter)), "over")


def test_too_few_words_mean_fewer_rounds_and_the_situations_stay_built_in():
    advice = advise("nonsense", Stock("en", [words(40)]))
    assert [(supply.kind, supply.missing) for supply in advice.supplies] == [("words", 32), ("situations", 0)]
    assert advice.shorter == {"rounds": 2}


def test_a_deck_that_is_too_small_for_any_game_offers_no_shorter_one():
    assert advise("perfect", Stock("en", [terms(20)])).shorter is None


def test_filling_up_adds_only_what_is_missing_from_unseen_cards_of_the_half():
    borrowed = builtin("terms", "en").cards[:10]
    mine = Deck("mine", "terms", (*terms(30).cards, *(Term(card.term, card.explanation) for card in borrowed)))
    seen = set(map(fingerprint, builtin("terms", "en").cards[:700]))
    stock = Stock("en", [mine], fill_up=True, last_seen=dict.fromkeys(seen, 1))
    pile = deal("perfect", stock, half="red").box.terms
    added = set(pile) - set(mine.cards)
    assert (len({card.term for card in pile}), len(added), {card.half for card in added}) == (81, 41, {"red"})
    assert seen.isdisjoint(map(fingerprint, added))
    assert advise("perfect", stock).supplies[0].missing == 0


def test_an_empty_lobby_is_advised_for_the_smallest_table():
    assert advise("perfect", Stock("en", [terms(80)]), seats=0).supplies[0].missing == 1
