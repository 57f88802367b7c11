"""Nonsense's bots pick situations, guess and judge. In seats of their own, they tell stories from a deck."""

from collections.abc import Iterator, Mapping
from typing import Any

from straightface.engine.asks import Ask, Move, Value
from straightface.engine.strategy import Level, Mind, Strategy
from straightface.games.nonsense.bots import listener, teller
from straightface.games.nonsense.view import Own, Table

WHIM: dict[Level, float] = {"easy": 6, "normal": 1.5, "hard": 0.2}  # the most that chance adds to a suspicion


def answer(mind: Mind, table: Table, own: Own, ask: Ask) -> tuple[Value, ...] | None:
    match ask.name:
        case "situation":
            return (mind.chance(*(option.label for option in ask.options)).pick(ask.options).value,)
        case "guesses":
            ranked = listener.suspected(table, ask, mind.language, WHIM[mind.level], mind.chance(table.situation))
            return listener.guesses(ranked, ask.most, own.bots_ahead)
        case "judge":
            return ("yes" if listener.upholds(table, mind.language) else "no",)
        # A stand-in lets the person's turn go, unless all tell at once, as passing would close the step for them all.
        case _ if mind.standing_in and not table.together:
            return None
        case "story" if mind.standing_in:
            return (own.story,)
        case "story":
            words = [secret.word for secret in own.words]
            return (teller.improvise(words, mind.language, mind.chance(*words)),)
        case _:  # its words, and which of them it has said
            return tuple(option.value for option in ask.options[: ask.most])


def _foul(move: Move, language: str) -> str:
    is_a_list = move.ask == "story" and listener.is_list("".join(map(str, move.values)), language)
    return "its story was a mere list of words" if is_a_list else ""


def _words(record: Mapping[str, Any]) -> Iterator[tuple[int, Mapping[str, Any]]]:
    """Each with its teller."""
    turns = (turn for round_ in record["rounds"] for turn in round_["turns"])
    return ((turn["teller"], word) for turn in turns for word in turn["words"])


def _found(record: Mapping[str, Any], seat: int) -> list[bool]:
    return [seat in word["found_by"] for told_by, word in _words(record) if told_by != seat and word["said"]]


def _smuggled(record: Mapping[str, Any], seat: int) -> list[bool]:
    return [word["said"] and not word["found_by"] for told_by, word in _words(record) if told_by == seat]


STRATEGY = Strategy(
    answer=answer, for_programs={"typed": True}, alone={"bots_tell": True}, foul=_foul, found=_found, fooled=_smuggled
)
