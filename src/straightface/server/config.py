"""What the operator decides."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from yarl import URL

from straightface.bots.model import Endpoint


@dataclass(frozen=True)
class ModelChoice:
    endpoint: Endpoint
    name: str


@dataclass(frozen=True, kw_only=True)
class Config:
    database: str
    host: str = "0.0.0.0"
    port: int = 8000
    spare_ports: int = 0  # how many of the next ones to try if it is taken
    public_url: URL | None = None  # ends in a slash
    peer_url: URL | None = None  # at which other servers reach this one
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    share: bool = False  # listen for a tunnel too
    server_key: str | None = field(default=None, repr=False)  # needed to open rooms and add decks
    key_is_made: bool = False  # for this run, so the operator has yet to be told it
    decks: Path | None = None
    max_rooms: int = 50_000  # stored, on all servers together
    max_deck_megabytes: int = 1_000  # of all groups together
    model: ModelChoice | None = None  # a language model that hosts may seat
    tempo: float = 1  # seconds of a room's time in one real second; tests wind it up
