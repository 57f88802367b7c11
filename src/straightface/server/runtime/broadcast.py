"""Showing a room to its devices. Each is sent the parts that differ from those it has.

A part is built again only if it can have changed. Above all, a move that leaves the step and the table as they
are, such as a vote or a draft, is the mover's secret and changes nobody else's view. The tests hold every
game to that.
"""

from collections.abc import Mapping

import msgspec

from straightface.rooms import views
from straightface.rooms.room import Room
from straightface.server.runtime.connection import Connection, Parts


class Broadcast:
    def __init__(self) -> None:
        self._shared: Parts = {}  # as last shown to all
        self._private: dict[int, Parts] = {}  # as last shown to each device
        self._step: str | None = None
        self._room_source: object = None
        self._clock_source: object = None

    def forget(self, device: int) -> None:
        """If the device is shown the room again, it gets every part, with the time that is left then."""
        self._private.pop(device, None)

    def resend_clock(self) -> None:
        """The devices have stopped counting down, and need the time that is left now."""
        self._clock_source = None

    def show(self, room: Room, connections: Mapping[int, Connection], now: float) -> None:
        room_part = self._room_part(room)
        news = _changed(room_part | _match_parts(room), self._shared)
        self._shared |= news
        step = room.live.step if room.live else None
        concerns_all = step != self._step or bool(room_part) or "table" in news
        self._step = step
        news |= self._clock_news(room, now)
        for device, connection in connections.items():
            shown = self._private.get(device)
            if shown is None:
                private = self._private[device] = _private_parts(room, device)
                connection.show(self._shared | {"clock": views.of_clock(room, now)} | private)
            elif concerns_all or shown["ack"] != room.receipts.counter(device):
                private = self._private[device] = _private_parts(room, device)
                connection.show(news if private == shown else news | _changed(private, shown))
            else:
                connection.show(news)

    def _room_part(self, room: Room) -> Parts:
        """Empty while the roster is the same. A new one may differ only in what is private, such as a missed ask."""
        source = (room.roster, room.presence.connected, room.stage)
        if source == self._room_source:
            return {}
        self._room_source = source
        return {"room": _encoded(views.of_room(room))}

    def _clock_news(self, room: Room, now: float) -> Parts:
        """Devices count down by themselves, so a clock is sent when it is set, and not whenever it reads less."""
        stopwatch = room.live.stopwatch if room.live else None  # a new one for every step and every new limit
        source = (stopwatch, stopwatch.running, room.deadline) if stopwatch and room.deadline else ()
        if source == self._clock_source:
            return {}
        self._clock_source = source
        return {"clock": views.of_clock(room, now)}


def _match_parts(room: Room) -> Parts:
    return {"table": _encoded(views.of_table(room)), "turn": _encoded(views.of_turn(room))}


def _private_parts(room: Room, device: int) -> Parts:
    return {
        "you": views.of_device(room, device),
        "host": views.of_host(room) if room.roster.has_controls(device) else None,
        "ack": room.receipts.counter(device),
    }


def _changed(parts: Parts, before: Parts) -> Parts:
    return {name: part for name, part in parts.items() if part != before.get(name)}


def _encoded(part: object) -> object:
    """What many devices get is turned into JSON once."""
    return msgspec.Raw(msgspec.json.encode(part))
