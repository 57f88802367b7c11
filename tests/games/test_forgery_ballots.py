"""Forgery's ballots, at a small table and in a crowd."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from tests.games.forging import BORROW, ballot, choose, finish_turn, forgery, texts, truth, write
from tests.matches import ANN, GUESTS, labels, own, play, table


def lies(count):
    return [f"lie {number}" for number in range(count)]


def is_even(counts, values):
    """Within four standard deviations."""
    expected = counts.total() / len(values)
    return all(abs(counts[value] - expected) <= 4 * (expected * (1 - 1 / len(values))) ** 0.5 for value in values)


@pytest.mark.parametrize(("seats", "written"), [(seats, written) for seats in (2, 3, 4, 8) for written in (0, seats)])
def test_a_small_table_shares_the_truth_every_bluff_and_enough_decoys_to_make_five(seats, written):
    match = write(forgery(seats), *lies(written))
    answers = dict(zip(table(match).answers, "ABCDEFGHI", strict=False))
    assert len(answers) == max(5, written + 1)
    assert {truth(match), *lies(written)} <= set(answers)
    assert ballot(match, GUESTS[0]) == answers
    for seat in range(seats):
        assert list(ballot(match, seat).items()) == [item for item in answers.items() if item[0] != f"lie {seat}"]


def crowd(seed):
    """Any size, with missing bluffs, and with some that many have written."""
    chance = Random(seed)
    seats = chance.choice((9, 10, 40, chance.randint(9, 40)))
    missing, shared = chance.choice((0, 0, 0.3, 0.9)), chance.choice((0, 0.3, 0.9, 1))
    favourites = lies(chance.randint(1, 6))

    def bluff(seat):
        if chance.random() < missing:
            return None
        return chance.choice(favourites[: chance.randint(1, 6)]) if chance.random() < shared else f"own {seat}"

    bluffs = [bluff(seat) for seat in range(seats)]
    return write(forgery(seats, seed=seed), *bluffs), bluffs


def can_be_evened(shares, bluffs):
    """Whether a chain of swaps could move a place from some bluff to one that has two fewer."""
    places = Counter(text for share in shares for text in share)
    written = {bluff for bluff in bluffs if bluff}
    takes_from = {
        taker: {
            text for share, mine in zip(shares, bluffs, strict=True) if taker not in (mine, *share) for text in share
        }
        for taker in written
    }
    for poor in written:
        reached = {poor}
        while further := {text for taker in reached for text in takes_from[taker]} - reached:
            reached |= further
        if any(places[rich] > places[poor] + 1 for rich in reached):
            return True
    return False


def test_a_crowds_ballots_are_full_and_as_even_as_the_authors_allow():
    for seed in range(200):
        match, bluffs = crowd(seed)
        true, written = truth(match), {bluff for bluff in bluffs if bluff}
        ballots = [ballot(match, actor) for actor in (*range(len(bluffs)), GUESTS[0])]
        assert table(match).answers == ()
        for offered, mine in zip(ballots, (*bluffs, None), strict=True):
            assert list(offered.values()) == list("ABCDEF"), seed
            assert (true in offered, mine in offered) == (True, False), seed
            assert len(written & set(offered)) == min(3, len(written - {mine})), seed
        assert len(set.intersection(*map(set, ballots)) - written - {true}) >= 2, seed
        assert not can_be_evened([written & set(offered) for offered in ballots[:-1]], bluffs), seed

        turn = finish_turn(match)
        recorded = [[turn["answers"][at]["text"] for at in positions] for positions in turn["ballots"]]
        assert recorded == [list(offered) for offered in ballots[:-1]], seed
        assert {answer["text"] for answer in turn["answers"]} == set().union(*ballots), seed


@pytest.mark.parametrize("seats", [9, 10, 11, 23, 40])
def test_when_everybody_writes_their_own_each_bluff_is_on_three_ballots(seats):
    for seed in range(10):
        match = write(forgery(seats, seed=seed), *lies(seats))
        places = Counter(text for seat in range(seats) for text in ballot(match, seat))
        assert {places[lie] for lie in lies(seats)} == {3}
        assert [places[text] for text in texts(finish_turn(match), "decoy")] == [seats, seats]


def test_in_a_crowd_a_letter_means_the_answer_on_ones_own_ballot():
    match = write(forgery(12), *[BORROW] * 6, *lies(6))
    picked = [labels(match, seat, "vote")[2] for seat in range(12)]
    for seat in range(12):
        play(match, seat, "vote", "C")
        choose(match, seat, truth(match), "like")
        assert (own(match, seat).vote, own(match, seat).letter) == ("C", None)
    turn = finish_turn(match)
    assert [turn["answers"][at]["text"] for at in turn["votes"]] == picked
    assert {turn["answers"][at]["kind"] for at in turn["likes"]} == {"truth"}


def test_the_letters_of_the_truth_and_of_each_seat_are_even_at_a_small_table():
    tables = [table(write(forgery(3, 12, seed=seed), *lies(3))) for seed in range(1000)]
    for text in ("meaning 0", *lies(3)):
        assert is_even(Counter(shown.answers.index(text) for shown in tables), range(5))
    gaps = Counter((shown.answers.index("meaning 0") - shown.answers.index("lie 0")) % 5 for shown in tables)
    assert is_even(gaps, range(1, 5))


def test_in_a_crowd_the_truths_letter_is_even_for_each_seat_and_says_nothing_of_a_neighbours():
    matches = [write(forgery(9, 20, seed=seed), *lies(9)) for seed in range(300)]
    actors = (*range(9), GUESTS[0])
    places = [[labels(match, actor, "vote").index("meaning 0") for actor in actors] for match in matches]
    for at in range(len(actors)):
        assert is_even(Counter(each[at] for each in places), range(6))
        assert is_even(Counter((each[at] - each[at - 1]) % 6 for each in places), range(6))
    met = Counter(text for match in matches for text in ballot(match, ANN) if text.startswith("lie"))
    assert is_even(met, lies(9)[1:])


@pytest.mark.parametrize("seats", [3, 9])
def test_neither_length_nor_order_of_handing_in_moves_any_letter(seats):
    def layout(seed, order, lengths):
        match = forgery(seats, seed=seed)
        for seat in order:
            play(match, seat, "draft", "x")
            play(match, seat, "bluff", "xyz"[seat] * lengths[seat])
        turn = finish_turn(match)
        return [(answer["kind"], answer["by"]) for answer in turn["answers"]], turn["ballots"]

    for seed in range(3):
        layouts = [layout(seed, order, sizes) for order in permutations(range(3)) for sizes in ((1, 9, 80), (80, 2, 1))]
        assert all(each == layouts[0] for each in layouts)
