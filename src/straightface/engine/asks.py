"""Asks describe the legal moves.

A game never validates a move. It says what each actor may do, and `check` holds every move to that. The same
asks drive the phone's controls, the bots and the load generator.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final, Literal

from msgspec import Struct

from straightface.engine.errors import IllegalMove
from straightface.engine.ink import is_visible

Value = int | str


class Guest(Struct, frozen=True, gc=False):
    """Someone in the audience."""

    id: int


HOST: Final = "host"
Actor = int | Literal["host"] | Guest  # a seat, the host, or a guest


class Option(Struct, frozen=True, gc=False):
    value: Value
    label: str


class Ask(Struct, frozen=True, gc=False):
    """A choice of `least` to `most` options, or as many texts of up to `longest` characters.

    Where `least` demands a text, it must be a visible one.
    """

    name: str
    kind: Literal["pick", "write"]
    options: tuple[Option, ...]
    least: int
    most: int
    optional: bool
    longest: int = 0


class Move(Struct, frozen=True, array_like=True, gc=False):
    ask: str
    values: tuple[Value, ...] = ()


def button(name: str, *, optional: bool = False) -> Ask:
    return Ask(name, "pick", (), 0, 0, optional)


def pick(name: str, options: Iterable[Option], *, least: int = 1, most: int = 1, optional: bool = False) -> Ask:
    return Ask(name, "pick", tuple(options), least, most, optional)


def write(name: str, *, least: int = 0, most: int, longest: int, optional: bool = False) -> Ask:
    return Ask(name, "write", (), least, most, optional, longest)


def needed(asks: Iterable[Ask]) -> Ask | None:
    """The one that the table waits for. An actor never has two."""
    return next((ask for ask in asks if not ask.optional), None)


def check(move: Move, asks: Sequence[Ask]) -> None:
    """Raise `IllegalMove` unless one of the asks allows the move."""
    ask = next((ask for ask in asks if ask.name == move.ask), None)
    if ask is None:
        offered = ", ".join(ask.name for ask in asks) or "nothing"
        raise IllegalMove("not_asked", f"{move.ask!r} is not asked now; on offer: {offered}")
    if not ask.least <= len(move.values) <= ask.most:
        message = f"{ask.name!r} takes {ask.least} to {ask.most} values, not {len(move.values)}"
        raise IllegalMove("wrong_count", message, least=ask.least, most=ask.most)
    if ask.kind == "pick":
        _check_picks(ask, move.values)
    else:
        _check_texts(ask, move.values)


def _check_picks(ask: Ask, values: tuple[Value, ...]) -> None:
    offered = [option.value for option in ask.options]
    for value in values:
        if type(value) not in (int, str) or value not in offered:  # True and 1.0 equal 1, but are not options
            raise IllegalMove("not_an_option", f"{value!r} is not an option of {ask.name!r}")
    if len(set(values)) < len(values):
        raise IllegalMove("picked_twice", f"an option of {ask.name!r} was picked twice")


def _check_texts(ask: Ask, values: tuple[Value, ...]) -> None:
    for value in values:
        if not isinstance(value, str) or not _is_text(value):
            raise IllegalMove("not_text", f"{ask.name!r} takes text without control characters")
        if len(value) > ask.longest:
            message = f"{ask.name!r} takes texts of up to {ask.longest} characters"
            raise IllegalMove("too_long", message, longest=ask.longest)
        if ask.least and not is_visible(value):
            raise IllegalMove("blank", f"{ask.name!r} takes a text with at least one visible character")


def _is_text(text: str) -> bool:
    return text.isprintable() or all(c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs") for c in text)
