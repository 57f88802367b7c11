"""What holds for a device's connection of either kind: it is counted, and a refusal ends it with a goodbye."""

from collections.abc import Iterator
from contextlib import contextmanager

from straightface.engine.errors import Refused
from straightface.server import limits
from straightface.server.http.context import Context
from straightface.server.runtime import refusals
from straightface.server.sockets.outbox import Outbox
from straightface.store.base import Unavailable

_ALL = "all"  # counted among the addresses


@contextmanager
def counted(context: Context, address: str) -> Iterator[None]:
    sockets = context.sockets
    if sockets[address] >= limits.SOCKETS_AN_ADDRESS or sockets[_ALL] >= limits.SOCKETS:
        raise Refused("too_many_sockets", "too many open sockets; try again later")
    sockets.update([address, _ALL])
    try:
        with context.services.metrics.sockets.track_inprogress():
            yield
    finally:
        sockets.subtract([address, _ALL])
        if not sockets[address]:
            del sockets[address]


@contextmanager
def refusing_with_a_goodbye(context: Context, outbox: Outbox) -> Iterator[None]:
    try:
        yield
    except Unavailable:
        outbox.dismiss(refusals.cannot_save())
    except Refused as refusal:
        context.services.metrics.refusals.labels(refusal.code).inc()
        outbox.dismiss(refusal)
