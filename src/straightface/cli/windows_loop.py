"""An event loop for Windows that outlives a phone's abrupt goodbye.

Python's own stops listening for good if one client resets its connection while it is being accepted (python/cpython
issue 93821), and prints a traceback for every other reset.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from socket import socket
from typing import Any, TypeVar

T = TypeVar("T")

RESETS = (64, 10057)  # ERROR_NETNAME_DELETED and WSAENOTCONN, which Python does not take for a `ConnectionError`


def is_a_reset(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in RESETS


async def past_resets(accept: Callable[[], Awaitable[T]]) -> T:
    while True:
        try:
            return await accept()
        except OSError as error:
            if not is_a_reset(error):
                raise


def report_all_but_resets(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not is_a_reset(context.get("exception")):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(past_resets(partial(super().accept, listener)))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report_all_but_resets)
        return loop
