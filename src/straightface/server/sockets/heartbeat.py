"""Noticing a device that has gone without a word.

aiohttp can do this, but with timers for each socket that every frame sets anew. With thousands of mostly silent
sockets, that took a tenth of the server's time. Here one task looks them all over, once a second.
"""

import asyncio

from straightface.server import limits
from straightface.server.sockets.outbox import Outbox

PING_AT = 10  # beats of silence, which together take `limits.HEARTBEAT_SECONDS`
GIVE_UP_AT = 15


class Heartbeat:
    def __init__(self) -> None:
        self._beat = 0
        self._silent_since: dict[Outbox, int] = {}

    def expect(self, device: Outbox) -> None:
        """Count the device's silence from now."""
        self._silent_since[device] = self._beat

    def excuse(self, device: Outbox) -> None:
        """Nobody is listening to the device just now, so its silence means nothing."""
        self._silent_since.pop(device, None)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(limits.HEARTBEAT_SECONDS / PING_AT)
            self._beat += 1
            for device, since in list(self._silent_since.items()):
                if self._beat - since == PING_AT:
                    device.ping()
                elif self._beat - since >= GIVE_UP_AT:
                    device.cut_off()
