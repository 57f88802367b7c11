"""A game in plain English, for a player that reads: `straightface.describe`, and so a language model."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from straightface.engine.asks import Ask

# A model's server reads markers such as <|im_end|> and [INST] as the end of a message, even inside quotes.
_DEFUSED = str.maketrans({sign: f"\\u{ord(sign):04x}" for sign in "<["})


@dataclass(frozen=True, kw_only=True)
class Briefing:
    """It is made from a view alone. Every text from a card or a player goes through `quoted`."""

    rules: str
    situation: Callable[[Any, Any], Iterable[str]]  # its lines, given the table and the seat's own view or None
    task: Callable[[Any, Any, Ask], str]  # given the same, what an ask is for


def quoted(*texts: str | None) -> str:
    """As JSON strings on one line, so that no text can pass for a part of the briefing."""
    lines = (" ".join((text or "").split()) for text in texts)
    return ", ".join(json.dumps(line, ensure_ascii=False).translate(_DEFUSED) for line in lines)


def seats(numbers: Iterable[int]) -> str:
    return ", ".join(f"seat {number}" for number in numbers) or "nobody"
