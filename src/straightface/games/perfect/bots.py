"""Perfect's bots bluff and vote by the share of the vocabulary that they know."""

from collections.abc import Mapping, Sequence
from typing import Any

from straightface.engine.asks import Ask, Option, Value
from straightface.engine.chance import Chance
from straightface.engine.memory import PERCENT_KNOWN, Memory, likeness
from straightface.engine.strategy import Mind, Strategy
from straightface.games.perfect.state import LETTERS
from straightface.games.perfect.view import Own, Table


def answer(mind: Mind, table: Table, own: Own, ask: Ask) -> tuple[Value]:
    memory = Memory(mind.vocabulary, PERCENT_KNOWN[mind.level], mind.seed)
    if ask.name == "vote":
        return (vote(table, own, ask.options, memory, mind.chance(table.turn, table.prompt)),)
    if mind.level == "easy":
        return (mind.chance(*(option.label for option in ask.options)).pick(ask.options).value,)
    return (bluff(table, own, ask.options, memory),)


def bluff(table: Table, own: Own, options: Sequence[Option], memory: Memory) -> Value:
    """The card that fits the prompt best: first by its topic, then by sounding like it."""
    prompt = table.prompt or ""
    topic = memory.topic(prompt)

    def fit(option: Option) -> tuple[bool, float]:
        card = own.hand[int(option.value)]
        return bool(topic) and memory.topic(card.explanation) == topic, likeness(prompt, option.label)

    return max(options, key=fit).value


def vote(table: Table, own: Own, options: Sequence[Option], memory: Memory, chance: Chance) -> Value:
    """The truth if it is known. Otherwise any answer that is not known to belong to another card."""
    others = [option for option in options if option.value != own.letter]
    entry = memory.recall(table.prompt or "")
    true = [option for option in others if entry and option.label in (entry.term, entry.explanation)]
    return chance.pick(true or [option for option in others if not memory.recall(option.label)] or others).value


def _truth_found(record: Mapping[str, Any], seat: int) -> list[bool]:
    voted = (turn["options"][LETTERS.index(letter)] for turn in record["turns"] if (letter := turn["votes"][seat]))
    return [option["by"] is None for option in voted]


def _fooled(record: Mapping[str, Any], seat: int) -> list[bool]:
    return [
        any(vote == letter for voter, vote in enumerate(turn["votes"]) if voter != seat)
        for turn in record["turns"]
        for letter, option in zip(LETTERS, turn["options"], strict=False)
        if option["by"] == seat
    ]


STRATEGY = Strategy(answer=answer, found=_truth_found, fooled=_fooled)
