"""The decks that are there without an upload: the built-in ones, and those in the operator's folder."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import cast, get_args

from msgspec.structs import replace

from straightface.decks.choices import PROPOSED, Choices
from straightface.decks.deck import Deck
from straightface.decks.problems import Unreadable
from straightface.decks.reading import MAX_BYTES, Reading, describe, read_deck
from straightface.engine.cards import Kind, Term
from straightface.engine.errors import Refused

KINDS: tuple[Kind, ...] = get_args(Kind)
PACKS = ("junior", "office")  # each is a folder among the built-in decks
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")

_BUILTIN = files("straightface.decks") / "builtin"


@cache
def builtin_names() -> tuple[str, ...]:
    """Such as `terms-en`, and then the packs', such as `junior/terms-en`.

    English comes first, and a language's decks are in the order of `KINDS`.
    """
    stems = (path.name.removesuffix(".csv") for path in _BUILTIN.iterdir() if path.name.endswith(".csv"))
    codes = sorted({parts_of(stem)[1] for stem in stems}, key=lambda code: (code != "en", code))
    folders = ("", *(f"{pack}/" for pack in PACKS))
    names = (f"{folder}{kind}-{code}" for folder in folders for code in codes for kind in KINDS)
    return tuple(name for name in names if (_BUILTIN / f"{name}.csv").is_file())


def parts_of(name: str) -> tuple[Kind, str]:
    """The kind and the language of a built-in deck."""
    kind, _, language = name.rpartition("/")[2].partition("-")
    return cast(Kind, kind), language


def pack_of(name: str) -> str:
    """The pack that a built-in deck belongs to, or nothing."""
    return name.rpartition("/")[0]


def pack_decks(language: str) -> tuple[str, ...]:
    return tuple(name for name in builtin_names() if pack_of(name) and parts_of(name)[1] == language)


def with_packs_in(language: str, names: Iterable[str], *, instead_of: str) -> Iterator[str]:
    """A choice of decks after a change of language. A pack that the new language lacks is dropped."""
    for name in names:
        if name not in pack_decks(instead_of):
            yield name
        elif (translated := name.removesuffix(instead_of) + language) in builtin_names():
            yield translated


def kinds_in(language: str) -> tuple[Kind, ...]:
    """The kinds of which the language has a built-in deck."""
    return tuple(kind for kind in KINDS if f"{kind}-{language}" in builtin_names())


def languages() -> tuple[str, ...]:
    """The languages that have a built-in deck of any kind."""
    return tuple(dict.fromkeys(parts_of(name)[1] for name in builtin_names()))


def builtin(kind: Kind, language: str) -> Deck:
    return builtin_named(f"{kind}-{language}")


@cache
def builtin_named(name: str) -> Deck:
    if name not in builtin_names():
        raise Refused("unknown_deck", f"There is no built-in deck {name}.", name=name)
    reading = read_deck((_BUILTIN / f"{name}.csv").read_bytes(), name, parts_of(name)[0], Choices(encoding="utf-8"))
    if reading.deck is None:
        raise RuntimeError(f"The built-in deck {name} is damaged. {' '.join(map(describe, reading.problems))}")
    return reading.deck


def as_dealt(name: str) -> Deck:
    """A pack's terms have halves only in print, for one half alone would not last a game of Perfect."""
    deck = builtin_named(name)
    if not pack_of(name):
        return deck
    return replace(deck, cards=tuple(replace(c, half=None) if isinstance(c, Term) else c for c in deck.cards))


@cache
def builtin_terms(language: str) -> Sequence[Term]:
    """What bots may know, the packs included. Empty in a language without a deck of terms."""
    decks = (builtin_named(name) for name in builtin_names() if parts_of(name) == ("terms", language))
    return tuple(card for deck in decks for card in deck.cards if isinstance(card, Term))


def read_file(path: Path, kind: Kind | None = None, choices: Choices = PROPOSED) -> Reading:
    """Read a deck that is named after its file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        return Reading(None, (Unreadable("cannot_open", reason=error.strerror or str(error)).problem,))
    return read_deck(data, path.stem, kind, choices)


def deck_files(folder: Path) -> list[Path]:
    """The deck files in a folder, without hidden files and the lock files of an open spreadsheet."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        message = f"The deck folder {folder} cannot be read: {error.strerror}."
        raise Refused("no_deck_folder", message, folder=str(folder)) from error
    visible = (path for path in paths if not path.name.startswith((".", "~$")))
    return [path for path in visible if path.suffix.lower() in SUFFIXES and path.is_file()]


def read_folder(path: Path) -> list[tuple[Path, Reading]]:
    return [(file, read_file(file)) for file in deck_files(path)]
