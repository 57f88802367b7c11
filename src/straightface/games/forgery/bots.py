"""Forgery's bots hand in the explanation of another card that fits best, and vote by what they know."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from straightface.engine.asks import Ask, Option, Value
from straightface.engine.cards import Term
from straightface.engine.chance import Chance
from straightface.engine.memory import PERCENT_KNOWN, Memory, likeness
from straightface.engine.strategy import Mind, Strategy
from straightface.games.forgery.style import plain
from straightface.games.forgery.view import Own, Table

_RECALLED = 6  # explanations that come to mind where none are offered, as to a bot that stands in for somebody


def answer(mind: Mind, table: Table, own: Own, ask: Ask) -> tuple[Value]:
    memory = Memory(_in_plain_style(tuple(mind.vocabulary), mind.language), PERCENT_KNOWN[mind.level], mind.seed)
    term, chance = table.term or "", mind.chance(table.turn, table.term, ask.name)
    if ask.name == "vote":
        return (vote(term, ask.options, memory, chance),)
    choice = own.offers or _recalled(term, memory, chance) or (term[::-1],)
    fitting = [text for text in choice if len(text) <= ask.longest] or [_cut(text, ask.longest) for text in choice]
    return (chance.pick(fitting) if mind.level == "easy" else bluff(term, fitting, memory),)


def bluff(term: str, choice: Sequence[str], memory: Memory) -> str:
    """First by the term's topic, if the bot knows it, and then by sounding like the term."""
    topic = memory.topic(term)
    return max(choice, key=lambda text: (bool(topic) and memory.topic(text) == topic, likeness(term, text)))


def vote(term: str, options: Sequence[Option], memory: Memory, chance: Chance) -> Value:
    """The truth if it is known. Otherwise any answer that is not known to belong to another card."""
    entry = memory.recall(term)
    true = [option for option in options if entry and option.label == entry.explanation]
    return chance.pick(true or [option for option in options if not memory.recall(option.label)] or options).value


def _cut(text: str, longest: int) -> str:
    """After a word, if it can be."""
    return text[: longest + 1].rpartition(" ")[0] or text[:longest]


def _recalled(term: str, memory: Memory, chance: Chance) -> list[str]:
    others = [entry.explanation for entry in memory.vocabulary if entry.term != term]
    return [chance.pick(others) for _ in range(_RECALLED)] if others else []


@lru_cache(maxsize=8)
def _in_plain_style(vocabulary: tuple[Term, ...], language: str) -> tuple[Term, ...]:
    return tuple(replace(entry, explanation=plain(entry.explanation, language)) for entry in vocabulary)


def _truth_found(record: Mapping[str, Any], seat: int) -> list[bool]:
    voted = (turn["answers"][vote] for turn in record["turns"] if (vote := turn["votes"][seat]) is not None)
    return [answer["kind"] == "truth" for answer in voted]


def _fooled(record: Mapping[str, Any], seat: int) -> list[bool]:
    answers = ((turn, at, answer) for turn in record["turns"] for at, answer in enumerate(turn["answers"]))
    return [at in turn["votes"] for turn, at, answer in answers if seat in answer["by"]]


STRATEGY = Strategy(answer=answer, found=_truth_found, fooled=_fooled)
