"""Forgery in plain English."""

from collections.abc import Iterator

from straightface.engine.asks import Ask
from straightface.engine.briefing import Briefing, quoted, seats
from straightface.games.forgery.figures import FIGURES
from straightface.games.forgery.state import LETTERS
from straightface.games.forgery.view import Own, Table

RULES = f"""\
You are playing Forgery. Each turn has an obscure term, and every player writes a false meaning for it, a bluff. \
The bluffs are mixed with the true meaning and perhaps some decoys, and everybody votes for the one that they believe. \
Finding the truth earns {FIGURES.truth} points, and each player who falls for your bluff earns you {FIGURES.bluff}. \
The most points win."""


def _situation(table: Table, own: Own | None) -> Iterator[str]:
    if table.term:
        double = ", and counts double" if table.worth > 1 else ""
        yield f"This is turn {table.turn} of {table.turns}{double}. The term is {quoted(table.term)}."
    if own is None:
        yield from (f"Answer {LETTERS[at]} is {quoted(text)}." for at, text in enumerate(table.answers) if text)
    elif own.bluff:
        yield f"Your bluff is {quoted(own.bluff)}."
    if own and own.vote:
        yield f"You have voted for {own.vote}."
    if table.explanation:
        yield f"The true meaning is {quoted(table.explanation)}."
    for answer in table.revealed:
        if answer.by and answer.text:
            yield f"The bluff {quoted(answer.text)} of {seats(answer.by)} fooled {seats(answer.voters)}."


def _task(table: Table, own: Own, ask: Ask) -> str:
    term = quoted(table.term)
    return {
        "bluff": f"Write a made-up dictionary definition of {term}, in three to eight words and without the term. "
        "It could be a tool, a plant, a dish, a trade or anything else.",
        "draft": "Save a bluff without handing it in.",
        "borrow": f"Hand in the meaning of another card, which earns {FIGURES.borrowed} for each player fooled.",
        "vote": f"Vote for the true meaning of {term}.",
        "like": "Mark the funniest answer. That earns no points.",
    }[ask.name]


BRIEFING = Briefing(rules=RULES, situation=_situation, task=_task)
