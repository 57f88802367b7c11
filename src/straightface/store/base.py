"""What every store promises.

A store keeps bytes and does not know what they mean. When `save` returns, the change is on disk. A change is
all or nothing, and may be saved again after a failure without harm.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from straightface.store.library import Library
from straightface.store.put_away import PutAway

RECORDS_KEPT = 30  # of earlier matches, in each room
DELETED_AT_ONCE = 2_000  # seen cards, so that moves are saved in between
LEAST_MARK = -(2**63)  # in a memory of seen cards


class CannotOpen(Exception):
    """The database cannot be used. The message is one sentence that says what to do."""


class Unavailable(Exception):
    """The database failed this time: the disk is full, or the server is out of reach. Try again."""


class LeaseLost(Exception):
    """Another server owns the room now. Nothing was saved."""


class RoomDeleted(LeaseLost):
    """An operator has deleted the room. Nothing was saved."""


class Owner(Struct, frozen=True):
    """A server, as the others reach it."""

    address: str
    key: str  # by which it knows that a connection is relayed by one of them


class Stored(Struct, frozen=True):
    state: bytes
    log: Sequence[bytes]
    dropped: int = 0  # how many positions of the log are empty


class Listed(Struct, frozen=True):
    code: str
    match: int
    kept_for: float  # seconds from now
    state: bytes


class State(Struct, frozen=True):
    data: bytes
    kept_for: float  # seconds from now


class Seen(Struct, frozen=True):
    group: str
    cards: Collection[int]
    at: float  # by `Store.now`


class Change(Struct, frozen=True):
    code: str
    match: int  # whose log is kept; all others are dropped when the state is saved. 0 in the lobby
    state: State | None = None
    position: int = 0  # of the first line
    lines: Sequence[bytes] = ()
    records: Sequence[tuple[int, bytes]] = ()
    seen: Seen | None = None
    dropped: Collection[int] = ()  # the positions of lines to delete, or not to store at all. Never the last one

    def log_rows(self) -> list[tuple[str, int, int, bytes]]:
        lines = enumerate(self.lines, self.position)
        return [(self.code, self.match, at, line) for at, line in lines if at not in self.dropped]

    def dropped_rows(self) -> list[tuple[str, int, int]]:
        return [(self.code, self.match, at) for at in self.dropped if at < self.position]


class Admin(Protocol):
    """What an operator does from outside, whether or not servers are running."""

    async def rooms(self) -> Sequence[Listed]:
        """In the order of their codes."""

    async def erase(self, code: str) -> bool:
        """Delete a room, if there is one. Its owner saves nothing more, and hears of it from `save` or `renew`."""

    async def close(self) -> None: ...


class Store(Protocol):
    library: Library
    put_away: PutAway

    # Rooms

    async def create(self, code: str, state: State) -> bool:
        """Store a new room, unless the code is taken."""

    async def peek(self, code: str) -> tuple[bytes, int] | None:
        """A room's state and the number of its match, whoever owns it."""

    async def claim(self, code: str) -> Stored | Owner | None:
        """Become the room's owner and load it, or learn who is. None if there is no such room."""

    async def owner(self, code: str) -> Owner | None:
        """Which of several servers has the room just now, if any."""

    async def save(self, change: Change) -> None:
        """Save a change to a claimed room."""

    async def renew(self) -> Mapping[str, LeaseLost]:
        """Extend the leases on all claimed rooms, and return those that are or may be lost, each with the reason."""

    async def prolong(self, codes: Sequence[str], seconds: float) -> None:
        """Keep these rooms for at least so long from now."""

    async def release(self, code: str) -> None:
        """Give up a claimed room."""

    async def delete(self, code: str) -> None:
        """Erase a claimed room with its log and records. Even if that fails, nothing more is saved under this claim."""

    async def records(self, code: str) -> Sequence[bytes]:
        """The records of a room's earlier matches, oldest first."""

    # Groups. Here and in `Seen`, the hash of a key stands for its group

    async def last_seen(self, group: str, most: int) -> bytes:
        """When the group last saw each of up to so many cards, as a JSON object. Those put away come first."""

    async def forget(self, group: str) -> None:
        """Make every card fresh again. Those that are put away stay so."""

    # Upkeep

    def now(self) -> float:
        """The time by the store's calendar, in seconds."""

    async def advance_calendar(self) -> None:
        """Move the calendar on, as `calendar.py` describes."""

    async def room_count(self) -> int:
        """How many rooms are stored."""

    async def expire(self, now: float, unused_since: float) -> None:
        """Delete the expired rooms that nobody has claimed, and the decks, keys and memories not used since then."""

    async def ping(self) -> None:
        """Raise `Unavailable` unless the database can be written to."""

    async def close(self) -> None:
        """Finish what is under way, and let go of the database."""
