"""A turn of Nonsense: words, situation, story, guesses, what was said, the reveal and its objections."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from straightface.engine.asks import Actor, Guest, Move
from straightface.engine.cards import Situation, Story, fold
from straightface.engine.scores import Void
from straightface.engine.seats import put
from straightface.engine.world import World
from straightface.games.nonsense import judging, missed_words, objections, rounds, storybook, together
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
    Tale,
    Telling,
    Texts,
    Together,
    Verdict,
    tale_of,
    words_from,
)


def play(state: State, actor: Actor, move: Move, world: World) -> State:
    match actor:
        case int():
            return _seat(state, actor, move, world)
        case Guest(guest):
            tale = _tale(state)
            return _with_tale(state, replace(tale, guest_guesses=tale.guest_guesses | {guest: _texts(move)}))
        case "host":
            return _host(state, move, world)
        case unknown:
            assert_never(unknown)


def close(state: State, world: World) -> State:
    match state.phase:
        case AllChoosing() as phase:
            return _close_if_complete(together.to_situations(state, phase, world.chance), world)
        case AllSituating() as phase:
            return _close_if_complete(together.to_writing(state, phase, world.chance), world)
        case AllWriting() as phase:
            return rounds.begin_turn(together.collect(state, phase), world.chance)
        case Choosing():
            return rounds.end_turn(state, None, world.chance)
        case Situating() as phase:
            return _situate(state, phase, world.chance.pick(phase.card))
        case Browsing(stories):
            return _tell(state, world.chance.pick(stories))
        case Ready(tale):
            return state.enter(Telling(tale))
        case Telling(tale):
            return state.enter(Guessing(tale))
        case Guessing() as phase:
            tale = _with_notes_as_guesses(phase) if state.rulings.notes_count else phase.tale
            return _judge_typed(state, tale, world) if state.typed else state.enter(Confirming(tale))
        case Confirming(tale):
            return _judge(state, tale, tale.words, world)
        case Showing(outcome, shown):
            return state.enter(Showing(outcome, shown + 1) if shown < len(state.listeners) else Verdict(outcome))
        case Verdict(outcome, hands, closing=False) if hands:
            return state.enter(Verdict(outcome, hands, closing=True))
        case Verdict(outcome):
            return rounds.end_turn(state, outcome, world.chance)
        case Hearing() as phase:
            return state.enter(Verdict(objections.decide(state, phase, world)))
        case Standings():
            return rounds.begin_round(state, world.chance)
        case Finished():
            return state
        case unknown:
            assert_never(unknown)


def _seat(state: State, seat: int, move: Move, world: World) -> State:
    match state.phase, move.ask:
        case phase, _ if isinstance(phase, Together):
            return _close_if_complete(together.play(state, phase, seat, move, world.chance), world)
        case Choosing(), "redraw":
            return rounds.draw_words(state.with_round(replace(state.round, swapped=True)), world.chance)
        case Choosing(card), "words":
            words = words_from(card, map(int, move.values))
            situations, pile = state.situations.turn_up(world.chance)
            return replace(state, situations=pile).enter(Situating(words, situations))
        case Situating() as phase, "situation":
            return _situate(state, phase, phase.card[LETTERS.index(str(move.values[0]))])
        case Browsing(stories), "situation":
            return _tell(state, stories[LETTERS.index(str(move.values[0]))])
        case Telling(tale) | Guessing(tale), "notes":
            return _with_tale(state, replace(tale, notes=put(tale.notes, seat, _texts(move))))
        case Telling(tale), "draft" | "story":
            state = _with_tale(state, replace(tale, story="".join(map(str, move.values))))
            return close(state, world) if move.ask == "story" else state
        case Guessing(tale, locked), "draft" | "guesses":
            locked = locked | {seat} if move.ask == "guesses" else locked
            state = replace(state, phase=Guessing(replace(tale, guesses=put(tale.guesses, seat, _texts(move))), locked))
            return close(state, world) if len(locked) == len(state.listeners) else state
        case Confirming(tale), "said":
            return _judge(state, tale, map(int, move.values), world)
        case Verdict() as phase, "hand" | "next":
            hands = phase.hands | {seat} if move.values == ("up",) else phase.hands - {seat}
            state = replace(state, phase=replace(phase, hands=hands))
            return close(state, world) if move.ask == "next" or (phase.closing and not hands) else state
        case Verdict(outcome), "object":
            return state.enter(Hearing(outcome, objections.still_open(state, outcome)[str(move.values[0])], by=seat))
        case Hearing() as phase, "judge":
            votes = phase.votes | {seat: move.values[0] == "yes"}
            state = replace(state, phase=replace(phase, votes=votes))
            return close(state, world) if len(votes) == len(state.people) else state
        case _:  # a button that only moves the show on
            return close(state, world)


def _host(state: State, move: Move, world: World) -> State:
    match move.ask:
        case "void":
            voids = (*state.voids, Void(state.teller, after=state.turns_played))
            return rounds.begin_turn(replace(state, voids=voids), world.chance)
        case "end":
            return state.enter(Finished(early=True))
        case "hide":
            tale = _tale(state)
            return _with_tale(state, replace(tale, hidden=tale.hidden ^ {int(move.values[0])}))
        case _:
            return rounds.award_trophy(replace(state, scores=state.scores.correct(move, after=state.turns_played)))


def _close_if_complete(state: State, world: World) -> State:
    return close(state, world) if isinstance(state.phase, Together) and together.is_complete(state.phase) else state


def _situate(state: State, phase: Situating, chosen: Situation) -> State:
    return state.enter(Ready(state.new_tale(phase.words, chosen.situation)))


def _tell(state: State, story: Story) -> State:
    tale, state = storybook.tell(state, story)
    return state.enter(Guessing(tale))


def _with_notes_as_guesses(phase: Guessing) -> Tale:
    """Whoever has not locked in has their free guesses filled with notes, in the order of writing."""
    tale = phase.tale

    def filled(seat: int, guesses: Texts) -> Texts:
        for note in () if seat in phase.locked else tale.notes[seat]:
            if len(guesses) < len(tale.words) and fold(note) not in map(fold, guesses):
                guesses += (note,)
        return guesses

    return replace(tale, guesses=tuple(filled(seat, guesses) for seat, guesses in enumerate(tale.guesses)))


def _judge(state: State, tale: Tale, said: Iterable[int], world: World) -> State:
    return state.enter(Showing(judging.judge(tale, said, state.language, world), shown=1))


def _judge_typed(state: State, tale: Tale, world: World) -> State:
    marks = judging.find_marks(tale, state.language, world)
    outcome = replace(judging.judge(tale, (word for word, _, _ in marks), state.language, world), marks=marks)
    if state.rulings.missed_words:
        outcome = missed_words.with_lookalikes(outcome, world)
    return state.enter(Showing(outcome, shown=1))


def _texts(move: Move) -> Texts:
    return tuple(text for value in move.values if (text := " ".join(str(value).split())))


def _tale(state: State) -> Tale:
    tale = tale_of(state.phase)
    assert tale is not None, "asked for only while there is a tale"
    return tale


def _with_tale(state: State, tale: Tale) -> State:
    """Change the tale and stay in the step."""
    phase = state.phase
    if isinstance(phase, Showing | Verdict | Hearing):
        return replace(state, phase=replace(phase, outcome=replace(phase.outcome, tale=tale)))
    return replace(state, phase=replace(phase, tale=tale))
