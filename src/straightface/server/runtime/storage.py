"""Storing and loading a room: from its journal to a store's bytes, and back."""

import msgspec
from msgspec.json import encode

from straightface.decks.dealer import fingerprint
from straightface.engine.match import Header
from straightface.rooms.journal import Journal, Line, Saved
from straightface.rooms.model_seats import ModelOffer
from straightface.rooms.room import Bots, Room
from straightface.rooms.roster import Roster
from straightface.server import limits
from straightface.server.runtime import archive, refusals
from straightface.store.base import Change, Seen, State, Stored

_saved = msgspec.json.Decoder(Saved)
_header = msgspec.json.Decoder(Header)
_line = msgspec.json.Decoder(Line)


def state_of(saved: Saved) -> State:
    return State(encode(saved), kept_for(saved.roster))


def kept_for(roster: Roster) -> float:
    has_people = any(not player.bot for player in roster.players)
    has_results = roster.leader is not None and roster.matches > 0
    return limits.ROOM_SECONDS if has_people or has_results else limits.EMPTY_ROOM_SECONDS


def change_of(room: Room, journal: Journal) -> Change:
    roster = room.roster
    seen = [fingerprint(card) for card in journal.seen]
    return Change(
        roster.code,
        match=room.live.number if room.live else 0,
        state=state_of(journal.saved) if journal.saved else None,
        position=journal.position,
        lines=[encode(line) for line in journal.lines],
        records=[(number, archive.pack(record)) for number, record in journal.records.items()],
        seen=Seen(roster.group, seen, roster.started) if seen and roster.group else None,
        dropped=frozenset(journal.superseded),
    )


def read_state(data: bytes) -> Saved:
    try:
        saved = _saved.decode(data)
        if saved.format != 1:
            raise ValueError(f"format {saved.format} is from a newer release")
        saved.roster.game_settings  # noqa: B018 - raises if the game or its settings are unknown
    except (ValueError, msgspec.DecodeError) as error:
        raise refusals.unreadable() from error
    return saved


def restore(stored: Stored, bots: Bots, now: float, model: ModelOffer | None = None) -> Room:
    header = _header.decode(stored.log[0]) if stored.log else None
    log = [_line.decode(line) for line in stored.log[1:]]
    return Room(read_state(stored.state), header, log, bots, now, stored.dropped, model)
