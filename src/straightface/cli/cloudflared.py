"""A quick tunnel by Cloudflare's `cloudflared`: starting the program, reading what it says, and stopping it."""

import asyncio
import os
import re
import shutil
import sys
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from yarl import URL

from straightface.cli import terminal, tether

CONNECT_SECONDS = 60
RECONNECT_SECONDS = 15  # a shorter break is not worth a word

MISSING = """\
--share needs the program cloudflared, which was not found. Install it, and try again:
  macOS    brew install cloudflared
  Windows  winget install --id Cloudflare.cloudflared
  Linux    a package from https://github.com/cloudflare/cloudflared/releases"""

# The address stands alone in a box. Errors name others, such as https://api.trycloudflare.com/tunnel.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
# It comes before the connection, and so also on a network that lets none through.
_CONNECTED = re.compile(r"\b[Rr]egistered\b.* connIndex=")
_RETRYING = re.compile(r"Retrying connection|Register tunnel error")  # a quick tunnel has one connection


class NoTunnel(Exception):
    """The message says why, in the program's own words if it had any."""


class Cloudflared:
    def __init__(self, output: asyncio.StreamReader) -> None:
        self._output = output
        self._last_lines: deque[str] = deque(maxlen=4)

    async def connected(self) -> URL:
        """Wait for the tunnel, and return its public address."""
        address = None
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                while (line := await self._read()) is not None:
                    if found := _ADDRESS.search(line):
                        address = URL(f"{found[1]}/")
                    elif address and _CONNECTED.search(line):
                        return address
        except TimeoutError:
            lack = "could not connect" if address else "gave no address"
            raise NoTunnel(self.quoted(f"No tunnel: cloudflared {lack} within {CONNECT_SECONDS} seconds.")) from None
        raise NoTunnel(self.quoted("No tunnel: cloudflared gave up."))

    async def goes_down(self) -> bool:
        """Wait until the tunnel has been without a connection for a while. False if the program ends instead."""
        while await self._says(_RETRYING):
            try:
                await asyncio.wait_for(self.comes_back(), RECONNECT_SECONDS)
            except TimeoutError:
                return True
        return False

    async def comes_back(self) -> bool:
        return await self._says(_CONNECTED)

    async def _says(self, pattern: re.Pattern[str]) -> bool:
        while (line := await self._read()) is not None:
            if pattern.search(line):
                return True
        return False

    async def _read(self) -> str | None:
        line = b"\n"
        with suppress(ValueError):  # an overlong line is dropped
            line = await self._output.readline()
        if text := line.decode(errors="replace").strip():
            self._last_lines.append(text)
        return text if line else None

    def quoted(self, news: str) -> str:
        lines = [f"  {terminal.harmless(line[:300])}" for line in self._last_lines]
        return "\n".join([f"{news} Its last words:", *lines]) if lines else news


def find() -> str:
    if program := shutil.which("cloudflared"):
        return program
    raise NoTunnel(MISSING)


@asynccontextmanager
async def running(program: str, target: URL) -> AsyncIterator[Cloudflared]:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", tether.__file__, program, "tunnel"),
        *("--config", os.devnull),  # the rules of a tunnel that the user already has would win over --url
        *("--no-autoupdate", "--loglevel", "info", "--grace-period", "1s", "--url", str(target.origin())),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,  # Ctrl-C is for the server, which says goodbye to the phones through the tunnel
    )
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        yield Cloudflared(process.stdout)
    finally:
        process.stdin.close()
        await process.wait()
