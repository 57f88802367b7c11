"""The socket's messages, apart from the commands in `rooms.commands`. docs/protocol.md describes them all."""

from contextlib import suppress
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct

from straightface.decks.dealer import Advice
from straightface.engine.errors import Refused
from straightface.results.table import ResultsTable
from straightface.rooms.commands import Command, Id, Label
from straightface.rooms.journal import RefusedCommand
from straightface.server.runtime.archive import PastMatch
from straightface.server.runtime.connection import Feeling
from straightface.store.library import DeckInfo

VERSION: Final = 1
GroupToken = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22,100}\Z")]


class Request(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    pass


class Hello(Request, frozen=True, tag="hello"):
    protocol: int
    token: str | None = None
    password: Label | None = None
    group: GroupToken | None = None
    screen: bool = False
    page: Label | None = None  # tells one tab from another
    name: Label | None = None  # at a locked room: the player whose seat this device asks for


class Ping(Request, frozen=True, tag="ping"):
    pass


class Refresh(Request, frozen=True, tag="refresh"):
    """Send every part again, with the time that is left now."""


class GetRecords(Request, frozen=True, tag="get_records"):
    pass


class GetResults(Request, frozen=True, tag="get_results"):
    """The host's."""

    match: Id | None = None  # its number; None for the latest
    language: Label = "en"  # of the CSV


class GetCards(Request, frozen=True, tag="get_cards"):
    """The host's. With `forget`, every card is first made fresh again."""

    forget: bool = False
    bring_back: bool = False  # first, all the terms that are put away


class React(Request, frozen=True, tag="react"):
    feeling: Feeling


class GetLengths(Request, frozen=True, tag="get_lengths"):
    pass


Incoming = Hello | Ping | Refresh | GetRecords | GetResults | GetCards | GetLengths | React | Command


class Reply(Struct, frozen=True, tag_field="type"):
    pass


class Error(Struct, frozen=True):
    code: str
    message: str  # in English, for programmers; screens translate the code
    data: dict[str, str | int]

    @classmethod
    def of(cls, refusal: Refused) -> "Error":
        return cls(refusal.code, str(refusal)[:300], refusal.data)


class Refusal(Reply, frozen=True, tag="refused"):
    n: int | None
    error: Error
    question: str | None = None  # its type, if it is a question that is refused

    @classmethod
    def repeating(cls, command: RefusedCommand) -> "Refusal":
        return cls(command.n, Error(command.code, "this was refused on an earlier socket", command.data))

    @classmethod
    def of_message(cls, data: str | bytes, refusal: Refused) -> "Refusal":
        """It names the message as far as that can be read, so that its sender stops waiting for an answer."""
        try:
            label = msgspec.json.decode(data, type=_Label)
        except UNREADABLE:
            label = _Label()
        return cls(label.n, Error.of(refusal), label.type if label.type in _QUESTIONS else None)


class Welcome(Reply, frozen=True, tag="welcome"):
    protocol: int
    build: str  # of the pages; one that was served by another build reloads
    token: str
    device: int
    counter: int  # of the device's last command
    refused: list[Refusal]  # the latest commands below the counter that were not accepted


class Goodbye(Reply, frozen=True, tag="goodbye"):
    error: Error
    retry: bool  # whether connecting again will help


class Saving(Reply, frozen=True, tag="saving"):
    """The database has failed, or is back. Meanwhile commands wait, and the clocks stand still."""

    ok: bool


class Pong(Reply, frozen=True, tag="pong"):
    pass


class Records(Reply, frozen=True, tag="records"):
    records: list[Any]  # the room's matches, oldest first, with the current one last


class Results(Reply, frozen=True, tag="results"):
    matches: list[PastMatch]  # all that the room keeps, oldest first
    match: int | None = None  # the one that follows; None, like the rest, before the first
    table: ResultsTable | None = None
    csv: str | None = None


class Cards(Reply, frozen=True, tag="cards"):
    decks: list[DeckInfo]  # that this device may choose from
    advice: Advice
    borrowed: list[DeckInfo]  # those among the chosen that are another group's
    gone: list[str]  # those among the chosen that are no longer there
    packs: list[DeckInfo]  # their decks in the room's language, for any game
    put_away: int  # terms, in all the group's decks


class Reaction(Reply, frozen=True, tag="reaction"):
    device: int
    feeling: Feeling


class Lengths(Reply, frozen=True, tag="lengths"):
    """How long the next match would take with the table as it stands."""

    game: str
    minutes: int  # as it is set up
    presets: dict[str, int]  # and with each of these


Outgoing = Welcome | Refusal | Goodbye | Saving | Pong | Records | Results | Cards | Lengths | Reaction

UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

encode = msgspec.json.Encoder().encode
_decoder = msgspec.json.Decoder(Incoming)
_QUESTIONS = ("ping", "refresh", "get_records", "get_results", "get_cards", "get_lengths")
_TEMPORARY = {"restarting", "moved", "storage", "busy", "too_fast", "too_many_sockets", "too_many_rooms", "internal"}


class _Label(Struct):
    type: Any = None
    n: Annotated[int, Meta(ge=1, lt=2**53)] | None = None


class _Versioned(Struct):
    protocol: int = VERSION


def decode(data: str | bytes) -> Incoming:
    """The types leave no room for nesting: nothing is deeper than one list or object inside a message."""
    try:
        message: Incoming = _decoder.decode(data)
    except UNREADABLE as error:
        raise malformed(error) from None
    return message


def decode_hello(data: str | bytes) -> Hello:
    """The version is checked before anything else, since another may have other fields."""
    with suppress(*UNREADABLE):
        if msgspec.json.decode(data, type=_Versioned).protocol != VERSION:
            raise Refused("wrong_protocol", f"this server speaks version {VERSION} of the protocol")
    if isinstance(message := decode(data), Hello):
        return message
    raise Refused("no_hello", "the first message is `hello`")


def malformed(error: Exception) -> Refused:
    cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:200]
    return Refused("malformed", f"the message cannot be read: {cause}", detail=cause)


def goodbye(refusal: Refused) -> Goodbye:
    return Goodbye(Error.of(refusal), retry=refusal.code in _TEMPORARY)
