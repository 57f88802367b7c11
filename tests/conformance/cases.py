"""What the tests of every game cannot know of one. It is the `CASES` of a file here that has the game's name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from msgspec.structs import replace

from straightface.engine.asks import Guest

OTHER = "something else altogether"


@dataclass(frozen=True)
class Cases:
    short: dict  # the settings for a short match that still has every step
    variants: dict  # by title: settings to be played besides the book's, and any "bots", "programs" and "reuse"
    # What the rules keep from whom. Given a state and an onlooker (a seat, the host, a guest, or None for the TV), it
    # gives another state that the onlooker could not tell from this one.
    disguise: Callable
    secrets: dict  # by title: a function that reads one from a state. Each is leaked, to see that the disguise shows it
    lucky: Callable = lambda state: ()  # texts that a player might hit upon, and that the rules treat specially
    bots_can_win: Callable = lambda settings: False


NO_CASES = Cases(short={}, variants={}, disguise=lambda state, onlooker: state, secrets={})


@cache
def cases_of(game):
    exists = Path(__file__).with_name(f"{game}.py").exists()
    return import_module(f"tests.conformance.{game}").CASES if exists else NO_CASES


# For disguises


def others(by_seat, onlooker, change):
    return tuple(value if seat == onlooker else change(value) for seat, value in enumerate(by_seat))


def other_guests(by_guest, onlooker, change):
    return {guest: value if Guest(guest) == onlooker else change(value) for guest, value in by_guest.items()}


def other_pile(pile, card):
    return replace(pile, cards=(card,) * len(pile.cards), discards=(card,) * len(pile.discards))
