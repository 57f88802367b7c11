"""The jobs that `workers.py` has done in a process of their own. A part travels as its length and its bytes."""

import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random

from msgspec.json import decode, encode

from straightface.decks import export, sifting
from straightface.engine.cards import Half
from straightface.engine.errors import Refused
from straightface.server.decks import previews, prints, rows
from straightface.server.decks.packing import unpack

LENGTH_BYTES = 4
REFUSED = 3  # the exit status of a job whose one answer is a refusal's code, message and data


def framed(part: bytes) -> tuple[bytes, bytes]:
    return len(part).to_bytes(LENGTH_BYTES), part


def _export(parts: Iterator[bytes]) -> Sequence[bytes]:
    """Given a kind and cards: a CSV file."""
    kind, cards = parts
    return [export.cards_to_csv(*unpack(kind.decode(), cards))]


def _sift(parts: Iterator[bytes]) -> Sequence[bytes]:
    """Given a half, a language and topics, a group's memory, and each deck's kind, cards and language: `Sifted`."""
    half, language, topics = decode(next(parts), type=tuple[Half | None, str, list[str]])
    last_seen = decode(next(parts), type=dict[int, float])
    decks = (unpack(kind.decode(), next(parts), next(parts).decode()) for kind in parts)
    return [encode(sifting.sift(decks, half, language, last_seen, Random(), topics))]


_JOBS: dict[str, Callable[[Iterator[bytes]], Sequence[bytes]]] = {
    "read": previews.read,
    "export": _export,
    "print": prints.printed,
    "rows": rows.listed,
    "edit": rows.edited,
    "sift": _sift,
}


def _received() -> Iterator[bytes]:
    while length := sys.stdin.buffer.read(LENGTH_BYTES):
        yield sys.stdin.buffer.read(int.from_bytes(length))


if __name__ == "__main__":
    try:
        for answer in _JOBS[sys.argv[1]](_received()):
            sys.stdout.buffer.writelines(framed(answer))
    except Refused as refusal:
        sys.stdout.buffer.writelines(framed(encode((refusal.code, str(refusal), refusal.data))))
        sys.exit(REFUSED)
