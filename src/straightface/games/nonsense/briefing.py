"""Nonsense in plain English."""

from collections.abc import Iterator

from straightface.engine.asks import Ask
from straightface.engine.briefing import Briefing, quoted, seats
from straightface.games.nonsense.figures import FIGURES
from straightface.games.nonsense.state import Objection
from straightface.games.nonsense.view import Own, Table

RULES = f"""\
You are playing Nonsense. The teller chooses secret words from a card, and the next player chooses a situation. \
The teller tells a story about that situation and slips the secret words in. The others then guess which words \
they were. A word that is in the story and that nobody guesses earns the teller {FIGURES.unfound} points. \
Whoever guesses it earns {FIGURES.found}. The most points win."""


def _situation(table: Table, own: Own | None) -> Iterator[str]:
    round_ = "a tie-break" if table.round > table.rounds else f"round {table.round} of {table.rounds}"
    teller = "Everybody prepares a story at once" if table.together else f"The teller is seat {table.teller}"
    yield f"This is {round_}, with {_secret_words(table)} a story. {teller}."
    if own and own.words:
        yield f"Your secret words: {quoted(*(secret.word for secret in own.words))}."
    if own and own.awkward:
        yield f"The words with these numbers earn {FIGURES.daring}: {', '.join(map(str, own.awkward))}."
    if situation := (own and own.situation) or table.situation:
        yield f"The situation is {quoted(situation)}."
    if table.story is not None:
        yield f"The story is {quoted(table.story)}."
    if own and own.notes:
        yield f"Your notes: {quoted(*own.notes)}."
    for shown in table.guesses:
        yield f"Seat {shown.seat} guessed {quoted(*shown.texts) or 'nothing'}."
    for word in table.words:
        fate = f"was found by {seats(word.found_by)}" if word.said else "was not in the story"
        yield f"Secret word {word.number}, {quoted(word.word)}, {fate}."
    if table.objection:
        yield f"Seat {table.objector} objects that {_claim(table.objection)}."


def _secret_words(table: Table) -> str:
    return "1 secret word" if table.count == 1 else f"{table.count} secret words"


def _claim(objection: Objection) -> str:
    if objection.about == "foul":
        return "the story was off its situation, or a mere list"
    if objection.about == "word":
        return f"the program has judged wrongly whether word {objection.word} was in the story"
    should = f"should count as word {objection.word}" if objection.word else "should not count"
    return f"guess {(objection.guess or 0) + 1} of seat {objection.seat} {should}"


def _task(table: Table, own: Own, ask: Ask) -> str:
    situation, words = quoted(own.situation or table.situation), quoted(*(secret.word for secret in own.words))
    return {
        "words": f"Choose your {_secret_words(table)}. Take what is easy to hide in any story.",
        "redraw": "Swap your card of words for another.",
        "situation": "Choose the situation that the player before you must tell a story about.",
        "begin": "Begin your story.",
        "story": f"Write a story of 50 to 100 words about {situation}. It must contain {words}. "
        "Mention other unexpected things too, so that nothing stands out.",
        "finish": "End your spoken story.",
        "draft": "Save your answer without handing it in.",
        "notes": "Note down suspects. They fill the guesses that you leave empty.",
        "guesses": f"Which words of the story look planted? Guess the teller's {_secret_words(table)}.",
        "said": "Say which of your secret words were in your story.",
        "reveal": "Show the next listener's guesses.",
        "next": "Go on.",
        "object": "Object: to a foul, to whether word:NUMBER was said, or to guess:SEAT:PLACE, which should not count "
        "or, with :NUMBER, should count as that word. Places count from 0.",
        "hand": "Make the table wait while you decide whether to object.",
        "judge": "Vote on whether the objection is right.",
    }[ask.name]


BRIEFING = Briefing(rules=RULES, situation=_situation, task=_task)
