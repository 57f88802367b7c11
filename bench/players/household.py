"""What the people of one room bring along: an address of their own, names, and their browsers' group tokens."""

from ipaddress import ip_network
from random import Random

from aiohttp import ClientSession, ClientTimeout

from bench.client import open_room

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Fay")
BEHIND_A_PROXY = ("--trusted-proxy", "127.0.0.1")  # so that the limits on an address hold for each room
IDLE_SECONDS = 4  # of silence, before a browser pings

_ADDRESSES = ip_network("198.18.0.0/15")  # set aside for benchmarks; these only ever stand in a header


class Household:
    def __init__(self, port: int, number: int, chance: Random, people: int = len(NAMES)) -> None:
        self.port = port
        self.number = number
        self.address = str(_ADDRESSES[number])
        self.groups = [chance.randbytes(16).hex() for _ in range(people)]
        self.code = ""
        self.token: str | None = None  # the opener's, who is the first player

    async def open_room(self, game: str, seconds: float) -> None:
        headers = {"X-Forwarded-For": self.address}
        async with ClientSession(headers=headers, timeout=ClientTimeout(seconds)) as session:
            url = f"http://127.0.0.1:{self.port}/"
            self.code, self.token = await open_room(session, url, game, group=self.groups[0])

    def hello(self, seat: int) -> dict[str, object]:
        secrets = {"token": None if seat else self.token, "group": self.groups[seat]}
        return {"type": "hello", "protocol": 1, "page": f"phone {seat}", **secrets}
