"""What a game may say about its bots. One that says nothing gets bots that play at random."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import Struct

from straightface.engine.asks import Ask, Move, Value
from straightface.engine.cards import Term
from straightface.engine.chance import Chance

Level = Literal["easy", "normal", "hard"]
Trials = Callable[[Mapping[str, Any], int], Sequence[bool]]  # how a seat did at something, given a record


class Mind(Struct, frozen=True):
    """All that a bot brings to the table."""

    level: Level
    seed: str
    language: str
    vocabulary: Sequence[Term]  # the language's built-in terms, if it has any
    standing_in: bool = False  # for a person, in whose name it makes nothing up. Only then may it pass

    def chance(self, *occasion: object) -> Chance:
        """The same occasion gives the same draws, so nothing needs to be kept between moves."""
        return Chance(self.seed, "/".join(map(str, occasion)))


@dataclass(frozen=True, kw_only=True)
class Strategy:
    # Given the table and the seat's own view: the values for a needed ask that is no button, or None to pass
    answer: Callable[[Mind, Any, Any, Ask], tuple[Value, ...] | None]

    # The settings without which a program cannot play as a person does
    for_programs: Mapping[str, object] = field(default_factory=dict)

    # For `straightface simulate`
    alone: Mapping[str, object] = field(default_factory=dict)  # the settings by which bots play a part of their own
    foul: Callable[[Move, str], str] = lambda move, language: ""  # why people would not let a legal move stand
    found: Trials | None = None  # the truth, each time that it could have
    fooled: Trials | None = None  # somebody, with each of its bluffs
