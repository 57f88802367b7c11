"""Who may do what in each phase of Nonsense, and how long it should take."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import assert_never

from msgspec.structs import replace

from straightface.engine.asks import Ask, Option, button, pick, write
from straightface.engine.cards import Situation, Story
from straightface.engine.status import Over, Status, Tempo, Waiting
from straightface.games.nonsense import objections, scoring
from straightface.games.nonsense.figures import FIGURES
from straightface.games.nonsense.state import (
    LETTERS,
    AllChoosing,
    AllSituating,
    AllWriting,
    Browsing,
    Choosing,
    Confirming,
    Finished,
    Guessing,
    Hearing,
    Ready,
    Showing,
    Situating,
    Standings,
    State,
    Telling,
    Together,
    Verdict,
    WordCard,
    tale_of,
)

LONGEST_GUESS = 48  # room for an article before the longest word that a deck may hold
LONGEST_STORY = 1500
TIME_TO_READ = 30  # seconds for a typed story, at a brisk table
TIME_TO_LISTEN = 60  # and for a bot's, which is read aloud
TIME_TO_OBJECT = 16.7  # seconds, once the last word has had its turn
TIME_FOR_HANDS = 12  # seconds for which the end of the verdict waits for them
NOTES = write("notes", most=40, longest=LONGEST_GUESS, optional=True)
STORY = write("story", most=1, longest=LONGEST_STORY)
DRAFT = write("draft", most=1, longest=LONGEST_STORY, optional=True)
CHOOSING, SITUATING = Tempo(brisk=30, forfeit=True), Tempo(brisk=30)
AYE_OR_NO = (Option("yes", "yes"), Option("no", "no"))
UP, DOWN = Option("up", "up"), Option("down", "down")

BySeat = Mapping[int, tuple[Ask, ...]]


def status(state: State) -> Status:
    if isinstance(state.phase, Finished):
        return Over(state.step, scoring.contenders(state), state.scores.asks())
    tempo, asks = _step(state)
    playing_along = isinstance(state.phase, Telling | Guessing | Confirming)
    guests = (_guesses(state, "guesses", optional=True),) if playing_along else ()
    return Waiting(state.step, tempo, tuple(asks.get(seat, ()) for seat in state.seats), _host(state), guests)


def _step(state: State) -> tuple[Tempo, BySeat]:
    teller, count = state.teller, state.round.words
    match state.phase:
        case AllChoosing(cards, words):
            return CHOOSING, {seat: _words(state, seat, card, chosen=seat in words) for seat, card in cards.items()}
        case AllSituating(_, offers, chosen):
            return SITUATING, {state.neighbour_of(s): _situation(on, chosen=s in chosen) for s, on in offers.items()}
        case AllWriting(tales, done):
            writing, rewriting = (STORY, DRAFT), (replace(STORY, optional=True),)
            tempo = Tempo(hourglass=state.settings.typing_time, in_turns=True, forfeit=True)
            return tempo, {seat: rewriting if seat in done else writing for seat in tales if seat in state.authors}
        case Choosing(card):
            return CHOOSING, {teller: _words(state, teller, card)}
        case Situating(_, situations):
            return SITUATING, {state.neighbour: _situation(situations)}
        case Browsing(stories):
            return SITUATING, {state.neighbour: _situation(stories)}
        case Ready():
            return Tempo(brisk=20), {teller: (button("begin"),)}
        case Telling() if state.typed:
            return Tempo(hourglass=state.settings.typing_time, forfeit=True), {teller: (STORY, DRAFT)}
        case Telling():
            listening: BySeat = dict.fromkeys(state.listeners, (NOTES,))
            return Tempo(hourglass=state.settings.hourglass), {**listening, teller: (button("finish", optional=True),)}
        case Guessing(_, locked):
            unlocked = (_guesses(state, "guesses"), _guesses(state, "draft", optional=True), NOTES)
            change = (_guesses(state, "guesses", optional=True), NOTES)
            reading = TIME_TO_LISTEN if state.bot_tells else TIME_TO_READ if state.typed else 0
            tempo = Tempo(brisk=20 + 10 * count + reading, typing=True)
            return tempo, {seat: change if seat in locked else unlocked for seat in state.listeners}
        case Confirming(tale):
            said = pick("said", (Option(n, word.word) for n, word in tale.words.items()), least=0, most=count)
            return Tempo(brisk=20), {teller: (said,)}
        case Showing():
            return _show(state, brisk=15, beat=3 + count), _moving_on(state, "reveal")
        case Verdict() as verdict:
            return _verdict(state, verdict)
        case Hearing(votes=votes):
            return Tempo(brisk=20), {seat: (pick("judge", AYE_OR_NO, optional=seat in votes),) for seat in state.people}
        case Standings() | Finished():
            return Tempo(brisk=15, beat=7), _moving_on(state, "next")
        case unknown:
            assert_never(unknown)


def _words(state: State, seat: int, card: WordCard, *, chosen: bool = False) -> tuple[Ask, ...]:
    options, count = (Option(n, word.word) for n, word in enumerate(card, 1)), state.round.words
    words = pick("words", options, least=count, most=count, optional=chosen)
    may_swap = scoring.trophy_in_round(state) == seat and not state.round.swapped and not chosen
    return (words, button("redraw", optional=True)) if may_swap else (words,)


def _situation(card: Iterable[Situation | Story], *, chosen: bool = False) -> tuple[Ask, ...]:
    options = (Option(letter, entry.situation) for letter, entry in zip(LETTERS, card, strict=False))
    return (pick("situation", options, optional=chosen),)


def _show(state: State, brisk: float, beat: float) -> Tempo:
    """Where one story follows straight on another, a brisk table dwells no longer than the quizmaster would."""
    return Tempo(brisk=beat if state.settings.together else brisk, beat=beat)


def _moving_on(state: State, name: str) -> BySeat:
    """The teller leads the show. The first person after a bot need not wait for it."""
    asks = {state.teller: (button(name),)}
    if state.teller not in state.people:
        people = (seat for seat in state.listeners if seat in state.people)
        asks.update(dict.fromkeys(islice(people, 1), (button(name, optional=True),)))
    return asks


def _verdict(state: State, verdict: Verdict) -> tuple[Tempo, BySeat]:
    disputable = [Option(value, value) for value in objections.still_open(state, verdict.outcome)]
    offer: tuple[Ask, ...] = (pick("object", disputable, optional=True),) if disputable else ()
    if verdict.closing:
        waited_for: BySeat = dict.fromkeys(verdict.hands, (*offer, pick("hand", (DOWN,), optional=True)))
        return Tempo(hourglass=TIME_FOR_HANDS), {**dict.fromkeys(state.people, offer), **waited_for}
    if disputable and state.rulings.hands:
        offer += (pick("hand", (UP, DOWN), optional=True),)
    beat = FIGURES.drumroll + TIME_TO_OBJECT + FIGURES.each_word * state.round.words
    leading = _moving_on(state, "next")
    asks = {seat: leading.get(seat, ()) + (offer if seat in state.people else ()) for seat in state.seats}
    return _show(state, brisk=30, beat=beat), asks


def _guesses(state: State, name: str, *, optional: bool = False) -> Ask:
    return write(name, most=state.round.words, longest=LONGEST_GUESS, optional=optional)


def _host(state: State) -> tuple[Ask, ...]:
    asks = [button("end", optional=True), *state.scores.asks()]
    if not isinstance(state.phase, Together | Verdict | Hearing | Standings):
        asks.append(button("void", optional=True))
    if tale_of(state.phase):
        asks.append(pick("hide", (Option(seat, str(seat)) for seat in state.seats), optional=True))
    return tuple(asks)
