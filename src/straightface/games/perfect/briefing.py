"""Perfect in plain English."""

from collections.abc import Iterator

from straightface.engine.asks import Ask
from straightface.engine.briefing import Briefing, quoted, seats
from straightface.games.perfect.state import LETTERS
from straightface.games.perfect.view import Own, Table

RULES = """\
You are playing Perfect. Each card pairs an obscure term with its meaning. In each turn one player, Mr. Perfect, \
reads out one side of a new card. Everybody else bluffs with a card from their hand, to pass it off as the other side. \
The bluffs are mixed with the true answer, and the bluffers vote. Finding the truth earns 1 point, and so does each \
other player who falls for your bluff. The most points win."""


def _sides(table: Table) -> tuple[str, str]:
    """The one that is read out, and the one that is asked for."""
    return ("term", "meaning") if (table.roll or "").startswith("ABC") else ("meaning", "term")


def _situation(table: Table, own: Own | None) -> Iterator[str]:
    double = ", and counts double" if table.worth > 1 else ""
    yield f"This is turn {table.turn} of {table.turns}{double}. Mr. Perfect is seat {table.perfect}."
    if own and own.card:
        yield f"Your card as Mr. Perfect: {quoted(own.card.term)} means {quoted(own.card.explanation)}."
    if table.prompt:
        yield f"The {_sides(table)[0]} {quoted(table.prompt)} has been read out."
    if own and table.step == "bluff":
        yield from (f"You hold a card: {quoted(card.term)} means {quoted(card.explanation)}." for card in own.hand)
    if table.step == "read" or (table.step == "vote" and (own is None or own.card)):  # a voter has them as options
        yield from (f"Answer {LETTERS[at]} is {quoted(text)}." for at, text in enumerate(table.answers))
    if own and own.letter:
        yield f"Answer {own.letter} is your own bluff, so it is not the truth."
    if own and own.vote:
        yield f"You have voted for {own.vote}."
    for card in table.revealed:
        whose = "the truth" if card.by is None else f"the bluff of seat {card.by}"
        sides = f"{quoted(card.term)} means {quoted(card.explanation)}"
        yield f"Answer {card.letter} was {whose}: {sides}. It was chosen by {seats(card.voters)}."


def _task(table: Table, own: Own, ask: Ask) -> str:
    wanted = f"{_sides(table)[1]} for {quoted(table.prompt)}"
    return {
        "roll": "Throw the die, which decides the side that is read out.",
        "bluff": f"Play the card that makes the most believable {wanted}.",
        "read": "Read out the next answer.",
        "vote": f"Vote for the true {wanted}.",
        "reveal": "Go on with the reveal.",
        "next": "End the turn.",
    }[ask.name]


BRIEFING = Briefing(rules=RULES, situation=_situation, task=_task)
