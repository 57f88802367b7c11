"""Guessing and judging in Nonsense. A bot can read a typed story, but hears nothing of a spoken one."""

from difflib import SequenceMatcher
from typing import assert_never

from straightface.engine.asks import Ask
from straightface.engine.cards import fold
from straightface.engine.chance import Chance
from straightface.games.nonsense.bots.suspects import content_words, suspects
from straightface.games.nonsense.state import Objection
from straightface.games.nonsense.view import Table
from straightface.matching import find_in_story, guess_matches

NEAR_MISS = 0.8  # how alike a guess and a word must be for a bot to let it count
LIST = 0.85  # a story with a greater share of content words is a list


def suspected(table: Table, ask: Ask, language: str, whim: float, chance: Chance) -> list[str]:
    """The words of the story, with those that look most planted first."""
    found = suspects(table.story or "", table.situation or "", language)
    suspicion = {text: score + whim * chance.below(1000) / 1000 for text, score in found.items()}
    ranked = sorted(suspicion, key=suspicion.__getitem__, reverse=True)
    return [text for text in ranked if len(text) <= ask.longest]


def guesses(ranked: list[str], count: int, bots_ahead: int) -> tuple[str, ...]:
    """Bots read alike, so each after the first goes one further down the list for its last guess."""
    return (*ranked[: count - 1], *ranked[count - 1 : count + bots_ahead][-1:])


def upholds(table: Table, language: str) -> bool:
    """Whether the objection being heard is right, as far as the table shows. In doubt the verdict stands."""
    objection = table.objection
    assert objection is not None
    match objection.about:
        case "foul":
            return is_list(table.story or "", language)
        case "word":
            word = next(word for word in table.words if word.number == objection.word)
            return table.story is not None and bool(find_in_story(word.word, table.story, language)) != word.said
        case "guess":
            return _is_misjudged(table, objection, language)
        case unknown:
            assert_never(unknown)


def is_list(story: str, language: str) -> bool:
    return len(content_words(story, language)) > LIST * len(story.split())


def _is_misjudged(table: Table, objection: Objection, language: str) -> bool:
    """A guess should count if it is the word or nearly so, and otherwise not."""
    shown = next(shown for shown in table.guesses if shown.seat == objection.seat)
    place = objection.guess or 0
    guess, counts_as = shown.texts[place], shown.hits[place]
    word = next(word.word for word in table.words if word.number == (objection.word or counts_as))
    near = guess_matches(word, guess, language) or SequenceMatcher(None, fold(word), fold(guess)).ratio() > NEAR_MISS
    return near if objection.word else not near
