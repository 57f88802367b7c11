from msgspec.structs import replace

from straightface.engine.cards import Situation, Story, Word
from straightface.games.nonsense import state as nonsense
from straightface.games.nonsense.loose_pile import LoosePile
from tests.conformance.cases import OTHER, Cases, other_guests, other_pile, others

OTHER_WORDS = (Word(OTHER),) * 6
OTHER_SITUATIONS = (Situation(OTHER),) * 4


def other_cards(pile, card):
    if isinstance(pile, LoosePile):
        return replace(pile, entries=card, ahead=card, out=card)
    return other_pile(pile, card)


def other_story(story, situation=OTHER):
    return Story(situation, (OTHER,) * len(story.words), OTHER)


def other_choices(card, seen):
    """Whoever chooses sees the situations, but not the stories behind them."""
    if isinstance(card[0], Story):
        return tuple(other_story(story, story.situation if seen else OTHER) for story in card)
    return card if seen else OTHER_SITUATIONS


def other_words(words):
    return dict.fromkeys(words, Word(OTHER))


def other_tale(tale):
    return replace(tale, words=other_words(tale.words), situation=OTHER, story=OTHER)


def disguise_together(state, onlooker):
    def theirs(by_teller, change):
        return {teller: value if teller == onlooker else change(value) for teller, value in by_teller.items()}

    match state.phase:
        case nonsense.AllChoosing(cards, words):
            return nonsense.AllChoosing(theirs(cards, lambda _: OTHER_WORDS), theirs(words, other_words))
        case nonsense.AllSituating(words, cards, chosen):
            sees = {teller: state.neighbour_of(teller) == onlooker for teller in cards}
            cards = {teller: other_choices(card, sees[teller]) for teller, card in cards.items()}
            chosen = {teller: at if sees[teller] else (at + 1) % 4 for teller, at in chosen.items()}
            return nonsense.AllSituating(theirs(words, other_words), cards, chosen)
        case nonsense.AllWriting(tales, done):
            return nonsense.AllWriting(theirs(tales, other_tale), done)


def disguise(state, onlooker):
    phase, is_teller = state.phase, onlooker == state.teller

    def words(chosen):
        return chosen if is_teller else other_words(chosen)

    def scribbled(texts):
        return (*texts, OTHER)

    def private(tale):
        notes, guests = others(tale.notes, onlooker, scribbled), other_guests(tale.guest_guesses, onlooker, scribbled)
        return replace(tale, notes=notes, guest_guesses=guests)

    def unrevealed(tale, shown=()):
        guesses = (texts if seat in (onlooker, *shown) else scribbled(texts) for seat, texts in enumerate(tale.guesses))
        return replace(private(tale), words=words(tale.words), guesses=tuple(guesses))

    match phase:
        case nonsense.AllChoosing() | nonsense.AllSituating() | nonsense.AllWriting():
            phase = disguise_together(state, onlooker)
        case nonsense.Browsing(stories):
            phase = nonsense.Browsing(other_choices(stories, onlooker == state.neighbour))
        case nonsense.Choosing() if not is_teller:
            phase = nonsense.Choosing(OTHER_WORDS)
        case nonsense.Situating(chosen, card):
            phase = nonsense.Situating(words(chosen), other_choices(card, onlooker == state.neighbour))
        case nonsense.Ready(tale) | nonsense.Telling(tale):
            phase = replace(phase, tale=replace(unrevealed(tale), story=tale.story if is_teller else OTHER))
        case nonsense.Guessing(tale) | nonsense.Confirming(tale):
            phase = replace(phase, tale=unrevealed(tale))
        case nonsense.Showing(outcome, shown):
            tale, numbers = unrevealed(outcome.tale, state.listeners[:shown]), frozenset(outcome.tale.words)
            hits = tuple(tuple(None if hit else min(numbers) for hit in hits) for hits in outcome.hits)
            guest_hits = {guest: numbers - hits for guest, hits in outcome.guest_hits.items()}
            phase = replace(phase, outcome=nonsense.Outcome(tale, numbers - outcome.said, hits, guest_hits))
        case nonsense.Verdict(outcome):
            phase = replace(phase, outcome=replace(outcome, tale=private(outcome.tale)))
        case nonsense.Hearing(outcome, votes=votes):
            votes = {seat: vote if seat == onlooker else not vote for seat, vote in votes.items()}
            phase = replace(phase, outcome=replace(outcome, tale=private(outcome.tale)), votes=votes)
    piles = {
        "words": other_cards(state.words, OTHER_WORDS),
        "situations": other_cards(state.situations, OTHER_SITUATIONS),
        "stories": tuple(map(other_story, state.stories)),
        "told": tuple(map(other_story, state.told)),
        "written": {teller: tale and other_tale(tale) for teller, tale in state.written.items()},
    }
    return replace(state, phase=phase, **piles)


CASES = Cases(
    short={"rounds": 2},
    variants={
        "typed": {"typed": True, "rounds": 2},
        "with a bot": {"typed": True, "rounds": 1, "bots": [1]},
        "with a language model": {"typed": True, "rounds": 1, "programs": [1]},
        "together": {"together": True, "rounds": 2},
        "daring": {"daring": True, "rounds": 1},
        "bots tell": {"bots_tell": True, "rounds": 1, "bots": [0]},
        "every house rule": {"together": True, "daring": True, "bots_tell": True, "rounds": 2, "bots": [1]},
        "the fewest cards": {"together": True, "rounds": 2, "reuse": True},
    },
    disguise=disguise,
    secrets={
        "the pile": lambda state: state.words.cards[state.words.top],
        "a card": lambda state: state.phase.card,
        "the words": lambda state: state.phase.tale.words,
        "notes": lambda state: state.phase.tale.notes,
        "guesses": lambda state: state.phase.tale.guesses,
        "an unfinished story": lambda state: state.phase.tale.story,
        "what was said": lambda state: state.phase.outcome.said,
        "a vote": lambda state: state.phase.votes,
        "everybody's cards": lambda state: state.phase.cards,
        "everybody's drafts": lambda state: state.phase.tales,
        "a story before its turn": lambda state: state.written,
        "a bot's stories": lambda state: state.phase.stories,
    },
    bots_can_win=lambda settings: settings.bots_tell,
)
