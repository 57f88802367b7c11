"""The decks that a program or a command line names: built-in ones and files."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from straightface.decks import dealer, library
from straightface.decks.deck import Deck
from straightface.decks.problems import describe
from straightface.engine.cards import Kind
from straightface.engine.errors import Refused
from straightface.engine.game import AnyGame

Source = str | os.PathLike[str]


def stock_of(sources: Sequence[Source], game: AnyGame, language: str) -> tuple[dealer.Stock, list[str]]:
    """Also what the reader has to say of the files, such as a row that it has left out."""
    is_a_list = isinstance(sources, Sequence) and not isinstance(sources, str)
    if not is_a_list or not all(isinstance(source, str | os.PathLike) for source in sources):
        raise Refused("not_decks", f"decks must be a list of files and built-in names, not {sources!r}")
    notices: list[str] = []
    decks = [
        _builtin(str(source), language) if source in library.builtin_names() else _read(Path(source), notices)
        for source in sources
    ]
    used = kinds_of(game)
    unused = [
        f"{source} holds {deck.kind}, and {game.name} takes {' or '.join(used)}"
        for source, deck in zip(sources, decks, strict=True)
        if deck.kind not in used
    ]
    if decks and len(unused) == len(decks):  # or built-in cards would pass for private ones
        raise Refused("deck_unused", unused[0])
    return dealer.Stock(language, decks), [*notices, *(f"{why}, so it is left out." for why in unused)]


def kinds_of(game: AnyGame) -> list[Kind]:
    """All that it can use."""
    return list(dealer.needs_of(game, game.read_settings(game.with_every_kind), players=0).counts)


def _builtin(name: str, language: str) -> Deck:
    deck, own = library.as_dealt(name), library.parts_of(name)[1]
    return deck if own == language else replace(deck, cards=tuple(replace(card, language=own) for card in deck.cards))


def _read(path: Path, notices: list[str]) -> Deck:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        message = f"there is no deck or file called {path}; `straightface deck list` shows the decks"
        raise Refused("unknown_deck", message, name=str(path))
    reading = library.read_file(path)
    if reading.deck is None:
        cause = next(problem for problem in reading.problems if problem.fatal)
        raise Refused("deck_unreadable", f"{path} cannot be played. {describe(cause).removesuffix('.')}")
    notices += (f"{path}: {describe(problem)}" for problem in reading.problems)
    return reading.deck
