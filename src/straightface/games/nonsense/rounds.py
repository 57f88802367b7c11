"""From turn to turn and round to round: one word to four, the trophy, and the tie-break."""

from typing import TypeVar

from msgspec.structs import replace

from straightface.engine.cards import PER_CARD
from straightface.engine.chance import Chance
from straightface.engine.game import Setup
from straightface.engine.pile import Pile
from straightface.engine.scores import Scores
from straightface.engine.world import World
from straightface.games.nonsense import scoring, storybook, together
from straightface.games.nonsense.figures import FIGURES
from straightface.games.nonsense.loose_pile import LoosePile
from straightface.games.nonsense.state import (
    MOST_TIEBREAKS,
    TIEBREAK_WORDS,
    Browsing,
    Cards,
    Choosing,
    Finished,
    Guessing,
    Outcome,
    Round,
    Rulings,
    Settings,
    Standings,
    State,
    Turn,
    words_in_round,
)

T = TypeVar("T")


def start(rulings: Rulings, setup: Setup[Settings], world: World) -> State:
    authors = tuple(seat for seat in range(len(setup.players)) if seat not in setup.bots)
    state = State(
        settings=setup.settings,
        rulings=rulings,
        language=setup.language,
        authors=authors,
        people=tuple(seat for seat in authors if seat not in setup.programs),
        words=_pile(setup.box.words, PER_CARD["words"], loose=setup.reuse),
        situations=_pile(setup.box.situations, PER_CARD["situations"], loose=setup.reuse),
        stories=setup.box.stories,
        scores=Scores(unit=FIGURES.found, totals=(0,) * len(setup.players)),
        rounds=(),
        phase=Standings(),
    )
    return begin_round(state, world.chance)


def begin_turn(state: State, chance: Chance) -> State:
    """With the story that the teller has ready, or else from the beginning."""
    teller = state.teller
    if teller in state.written:
        tale = state.written[teller]
        state = replace(state, written={seat: other for seat, other in state.written.items() if seat != teller})
        return state.enter(Guessing(tale)) if tale else end_turn(state, None, chance)
    return state.enter(Browsing(storybook.choices(state)[0])) if state.bot_tells else draw_words(state, chance)


def draw_words(state: State, chance: Chance) -> State:
    card, pile = state.words.turn_up(chance)
    return replace(state, words=pile).enter(Choosing(card))


def end_turn(state: State, outcome: Outcome | None, chance: Chance) -> State:
    """Make the points final. Without an outcome the teller has lost the turn."""
    nothing = (0,) * len(state.seats)
    turn = Turn(state.teller, outcome, scoring.points(state, outcome) if outcome else nothing, state.deaf)
    guest_points = scoring.guest_points(outcome) if outcome else {}
    scores = state.scores.add(nothing if state.round.tiebreak else turn.points, guest_points)
    state = replace(state, scores=scores).with_round(replace(state.round, turns=(*state.round.turns, turn)))
    if not state.round.ended:
        return begin_turn(state, chance)
    return award_trophy(state).enter(Standings() if next_round(state) else Finished(early=False))


def award_trophy(state: State) -> State:
    """The trophy moves only between rounds, where it also follows the host's corrections."""
    if not state.round.ended:
        return state
    return state.with_round(replace(state.round, trophy=scoring.trophy_after_round(state)))


def next_round(state: State) -> Round | None:
    """A tie that includes a bot stands, as no bot has a story with five words."""
    played, regular = len(state.rounds), state.settings.rounds
    if played < regular:
        return Round(state.rivals, words=words_in_round(played + 1))
    tied = scoring.contenders(state)
    if len(tied) > 1 and set(tied) <= set(state.authors) and played < regular + MOST_TIEBREAKS:
        return Round(tied, words=TIEBREAK_WORDS, tiebreak=True)
    return None


def begin_round(state: State, chance: Chance) -> State:
    round_ = next_round(state)
    if round_ is None:  # the host has corrected the tie away
        return state.enter(Finished(early=False))
    state = replace(state, rounds=(*state.rounds, round_))
    return together.begin(state, chance) if state.settings.together else begin_turn(state, chance)


def _pile(entries: tuple[T, ...], per_card: int, *, loose: bool) -> Cards[T]:
    if loose:
        return LoosePile(entries, per_card, ahead=entries)
    return Pile(tuple(entries[at : at + per_card] for at in range(0, len(entries) - per_card + 1, per_card)))
