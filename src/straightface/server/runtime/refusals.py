"""The reasons for which the server itself, and not a room's rules, turns a device away."""

from straightface.engine.errors import Refused
from straightface.store.base import LeaseLost, RoomDeleted


def restarting() -> Refused:
    return Refused("restarting", "the server is stopping; connect again in a moment")


def moved(why: str = "another server has taken over this room") -> Refused:
    return Refused("moved", why)


def internal() -> Refused:
    return Refused("internal", "something went wrong on the server, and the room is being loaded again")


def cannot_save() -> Refused:
    return Refused("storage", "the server cannot reach its database; try again in a moment")


def deleted() -> Refused:
    return Refused("room_deleted", "this room has been deleted")


def lost(reason: LeaseLost) -> Refused:
    return deleted() if isinstance(reason, RoomDeleted) else moved()


def unreadable() -> Refused:
    return Refused("unreadable", "this room's stored data cannot be read; open a new room")
