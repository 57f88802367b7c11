"""Playing Forgery by hand, with answers named by their texts."""

from straightface.engine.cards import Box, Term
from tests.matches import asked, begin, close_until, play, table

BORROW = object()


def deck(count, *first):
    """These cards on top of numbered ones, whose explanations are in the plain style already."""
    return Box((*first, *(Term(f"term {number}", f"meaning {number}") for number in range(len(first), count))))


def forgery(seats=3, cards=60, **options):
    return begin("forgery", seats, **{"box": deck(cards), **options})


def about(explanation, seats=3, **options):
    """A match whose first term means this."""
    return forgery(seats, box=deck(60, Term("smew", explanation)), **options)


def truth(match):
    """In a numbered deck."""
    return table(match).term.replace("term", "meaning")


def write(match, *bluffs):
    """By seat, with None for no bluff. Then the time is up."""
    for seat, bluff in enumerate(bluffs):
        if bluff is BORROW:
            play(match, seat, "borrow")
        elif bluff is not None:
            play(match, seat, "bluff", bluff)
    match.close()
    return match


def ballot(match, actor):
    """The letters, by their texts."""
    return {option.label: option.value for option in asked(match, actor)["vote"].options}


def choose(match, actor, text, ask="vote"):
    play(match, actor, ask, ballot(match, actor)[text])


def vote(match, *texts):
    """By seat, with None for no vote. Then the time is up."""
    for seat, text in enumerate(texts):
        if text is not None:
            choose(match, seat, text)
    match.close()
    return match


def position(match, text):
    """From the reveal on."""
    return [answer.text for answer in table(match).revealed].index(text)


def finish_turn(match):
    """Returns the turn's record."""
    close_until(match, "points")
    match.close()
    return match.record()["turns"][-1]


def texts(turn, kind):
    return {answer["text"] for answer in turn["answers"] if answer["kind"] == kind}
