"""The house rule `together`: a round begins with everyone choosing words, then situations, and then writing.

An answer can be changed until the last one is in. The stories then wait in `State.written`, each for its turn.
"""

from collections.abc import Sequence
from typing import TypeVar, assert_never

from msgspec.structs import replace

from straightface.engine.asks import Move
from straightface.engine.cards import Situation, Story
from straightface.engine.chance import Chance
from straightface.engine.ink import is_visible
from straightface.games.nonsense import storybook
from straightface.games.nonsense.state import (
    LETTERS,
    AllChoosing,
    AllSituating,
    AllWriting,
    Cards,
    SituationCard,
    State,
    Together,
    words_from,
)

T = TypeVar("T")


def begin(state: State, chance: Chance) -> State:
    cards, pile = _deal(state.words, [seat for seat in state.round.tellers if seat in state.authors], chance)
    return replace(state, words=pile).enter(AllChoosing(cards))


def is_complete(phase: Together) -> bool:
    match phase:
        case AllChoosing(cards, words):
            return len(words) == len(cards)
        case AllSituating(_, cards, chosen):
            return len(chosen) == len(cards)
        case AllWriting(tales, done):
            return len(done) == len(tales)
        case unknown:
            assert_never(unknown)


def play(state: State, phase: Together, seat: int, move: Move, chance: Chance) -> State:
    match phase:
        case AllChoosing(cards) if move.ask == "redraw":
            card, pile = state.words.draw(chance)
            state = replace(state, words=pile.discard(cards[seat])).with_round(replace(state.round, swapped=True))
            phase = replace(phase, cards=cards | {seat: card})
        case AllChoosing(cards, words):
            phase = replace(phase, words=words | {seat: words_from(cards[seat], map(int, move.values))})
        case AllSituating(_, cards, chosen):
            teller = next(teller for teller in cards if state.neighbour_of(teller) == seat)
            phase = replace(phase, chosen=chosen | {teller: LETTERS.index(str(move.values[0]))})
        case AllWriting(tales, done):
            tale = replace(tales[seat], story="".join(map(str, move.values)))
            phase = AllWriting(tales | {seat: tale}, done | {seat} if move.ask == "story" else done)
        case unknown:
            assert_never(unknown)
    return replace(state, phase=phase)


def to_situations(state: State, phase: AllChoosing, chance: Chance) -> State:
    """Whoever has no words loses the turn. A bot for which no stories are left over gets them when its turn comes."""
    tellers = state.round.tellers
    situations, pile = _deal(state.situations, [seat for seat in tellers if seat in phase.words], chance)
    bots = (seat for seat in tellers if seat not in state.authors)
    cards: dict[int, SituationCard | tuple[Story, ...]] = {**situations}
    cards.update(zip(bots, storybook.choices(state), strict=False))
    return replace(
        state,
        words=state.words.discard(*phase.cards.values()),
        situations=pile.discard(*situations.values()),
        written=dict.fromkeys(phase.cards),
    ).enter(AllSituating(phase.words, cards))


def to_writing(state: State, phase: AllSituating, chance: Chance) -> State:
    """A situation that is missing is picked by chance."""
    tales = {}
    for teller, card in phase.cards.items():
        chosen: Situation | Story = card[phase.chosen.get(teller, chance.below(len(card)))]
        if isinstance(chosen, Story):
            tales[teller], state = storybook.tell(state, chosen)
        else:
            tales[teller] = state.new_tale(phase.words[teller], chosen.situation)
    return state.enter(AllWriting(tales, done=frozenset(tales).difference(state.authors)))


def collect(state: State, phase: AllWriting) -> State:
    """A draft counts as it stands, and a blank page loses the turn."""
    stories = {teller: tale for teller, tale in phase.tales.items() if is_visible(tale.story)}
    return replace(state, written=state.written | stories)


def skipped(state: State) -> tuple[int, ...]:
    """The tellers who have lost their turn in this round, for want of words or of a story."""
    match state.phase:
        case AllSituating(ready) | AllWriting(ready):
            return tuple(seat for seat in state.written if seat not in ready)
        case _:
            passed = (turn.teller for turn in state.round.turns if turn.outcome is None)
            return (*passed, *(seat for seat, tale in state.written.items() if tale is None))


def _deal(pile: Cards[T], seats: Sequence[int], chance: Chance) -> tuple[dict[int, tuple[T, ...]], Cards[T]]:
    """None is discarded yet, so that not even a reshuffle gives two seats the same card."""
    cards = {}
    for seat in seats:
        cards[seat], pile = pile.draw(chance)
    return cards, pile
