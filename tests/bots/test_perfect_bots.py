from collections import Counter

import pytest

from straightface.bots import LEVELS, Bot
from straightface.engine.asks import Move, Option, pick
from straightface.engine.cards import Term
from straightface.engine.match import View
from straightface.games.perfect.bots import Memory
from straightface.games.perfect.view import Face, Own, Table
from tests.matches import simulated

BOAT = Term("coracle", "Round boat of wicker and hide", topic="boats")
HAND = (
    Term("pipkin", "Little earthenware pot", topic="household"),
    Term("wherry", "Light skiff that ferries passengers", topic="boats"),
    Term("gleed", "Glowing coal by an oracle's cauldron", topic="household"),
)


def truth_found(levels: list[str], games: int) -> dict[str, float]:
    """The percentage of each level's votes that went to the truth. No vote may go to the voter's own card."""
    votes, truths = Counter[str](), Counter[str]()
    for game in range(games):
        for turn in simulated("perfect", levels, "en", f"levels/{game}")["turns"]:
            for seat, level in enumerate(levels):
                if seat != turn["perfect"]:
                    by = turn["options"]["ABCD".index(turn["votes"][seat])]["by"]
                    assert by != seat
                    votes[level] += 1
                    truths[level] += by is None
    return {level: 100 * truths[level] / votes[level] for level in votes}


def bluff(level: str, seed: int, prompt: str, side: str) -> Move | None:
    table = Table("bluff", turn=1, turns=18, perfect=0, half="yellow", scores=(0, 0, 0), prompt=prompt)
    own = Own(tuple(Face(card.term, card.explanation) for card in HAND))
    ask = pick("bluff", (Option(place, getattr(card, side)) for place, card in enumerate(HAND)))
    return Bot(level, str(seed), "en", (BOAT, *HAND)).choose(View("perfect", ("A", "B", "C"), table, 1, own, 1), [ask])


def test_the_levels_find_the_truth_in_rising_order() -> None:
    found = truth_found([*LEVELS, "easy"], games=100)
    assert 30 < found["easy"] < 37
    assert found["easy"] + 8 <= found["normal"] <= found["hard"] - 8


def test_hard_bots_can_be_fooled_even_among_themselves() -> None:
    assert truth_found(["hard"] * 4, games=100)["hard"] <= 65


@pytest.mark.parametrize("percent", [0, 15, 30])
def test_a_bot_knows_its_share_of_the_vocabulary_from_either_side(percent: int) -> None:
    vocabulary = [Term(f"term {number}", f"meaning {number}") for number in range(1000)]
    memory = Memory(vocabulary, percent, "seed")
    known = [entry for entry in vocabulary if memory.recall(entry.term)]
    assert len(known) == pytest.approx(10 * percent, rel=0.2)
    assert known == [entry for entry in vocabulary if memory.recall(entry.explanation)]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bluff_is_on_the_topic_of_the_explanation(level: str) -> None:
    assert {bluff(level, seed, BOAT.explanation, "term") for seed in range(20)} == {Move("bluff", (1,))}


def test_a_bluff_fits_the_meaning_of_a_known_term_and_the_sound_of_any_other() -> None:
    for seed in range(20):
        knows = Memory((BOAT,), 30, str(seed)).recall(BOAT.term)
        assert bluff("hard", seed, BOAT.term, "explanation") == Move("bluff", (1 if knows else 2,))


def test_an_easy_bot_hands_in_any_card() -> None:
    assert len({bluff("easy", seed, BOAT.explanation, "term") for seed in range(20)}) == len(HAND)


def test_an_unknown_level_is_refused() -> None:
    with pytest.raises(ValueError, match="easy, normal, hard"):
        Bot("genius", "seed", "en", ())
