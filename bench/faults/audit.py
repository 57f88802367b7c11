"""Holding the phones' own ledgers against the stored log."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import msgspec

from bench.players.phone import Ledger
from straightface.engine.asks import HOST, Actor, Move
from straightface.engine.errors import Refused
from straightface.engine.match import Header, Match
from straightface.games import game_named
from straightface.rooms.journal import Line, Played

_read_line = msgspec.json.Decoder(Line).decode


def discrepancies(ledgers: Sequence[Ledger], log: Sequence[bytes]) -> list[str]:
    """Empty if the log holds each acknowledged move once, in order, and no other, and replays to the end they saw.

    Only a draft between a phone's first and last of that step may be missing.
    """
    if not log:
        return ["lost: the whole match"]
    header = msgspec.json.decode(log[0], type=Header)
    played = [line for line in map(_read_line, log[1:]) if isinstance(line, Played)]
    return [*_in_moves(ledgers, [line for line in played if line.device]), *_in_replay(ledgers, header, played)]


def _in_moves(ledgers: Sequence[Ledger], stored: Sequence[Played]) -> Iterator[str]:
    acknowledged: dict[tuple[int, int], tuple[Actor, Move | None]] = {
        **{(own.device, n): (own.seat, move) for own in ledgers for n, move in own.moves.items()},
        **{(own.device, n): (HOST, None) for own in ledgers for n in own.closes},
    }
    copies = Counter((line.device, line.n) for line in stored)
    for device, n in sorted(acknowledged.keys() - copies.keys() - set(_superseded(ledgers))):
        yield f"lost: move {n} of device {device}"
    latest: dict[int, int] = {}
    for line in stored:
        key, name = (line.device, line.n), f"move {line.n} of device {line.device}"
        if key not in acknowledged:
            yield f"never acknowledged: {name}"
        elif acknowledged[key] != (line.entry.actor, line.entry.move):
            yield f"altered: {name}"
        elif line.n <= latest.get(line.device, 0):
            yield f"doubled: {name}" if copies[key] > 1 else f"out of order: {name}"
        latest[line.device] = line.n


def _superseded(ledgers: Sequence[Ledger]) -> Iterator[tuple[int, int]]:
    for ledger in ledgers:
        drafts = defaultdict(list)
        for n, move in ledger.moves.items():
            drafts[ledger.steps[n], move.ask].append((ledger.device, n))
        for run in drafts.values():
            yield from run[1:-1]


def _in_replay(ledgers: Sequence[Ledger], header: Header, played: Sequence[Played]) -> Iterator[str]:
    try:
        match = Match(game_named(header.game), header, (line.entry for line in played))
    except Refused as refusal:
        yield f"no replay: {refusal}"
        return
    table = msgspec.json.decode(msgspec.json.encode(match.view(None).table))
    if not match.over:
        yield "no end: the stored match is not over"
    elif any(ledger.table != table for ledger in ledgers):
        yield "another end: a phone saw a table that the log does not give"
