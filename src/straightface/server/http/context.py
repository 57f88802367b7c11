"""What the request handlers share."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field

from aiohttp import web

from straightface.server import limits
from straightface.server.allowances import Allowances
from straightface.server.config import Config
from straightface.server.http.assets import Assets
from straightface.server.http.health import Health
from straightface.server.http.quotas import Quotas
from straightface.server.http.tunnel import Tunnel
from straightface.server.runtime.registry import Registry
from straightface.server.runtime.services import Services
from straightface.server.sockets.admission import Admission
from straightface.server.sockets.guesses import Guesses
from straightface.server.sockets.heartbeat import Heartbeat
from straightface.server.sockets.polling import PolledLine
from straightface.server.sockets.relay import Relay
from straightface.store.base import Owner


@dataclass(frozen=True)
class Context:
    config: Config
    me: Owner
    assets: Assets
    services: Services
    registry: Registry
    guesses: Guesses
    admission: Admission
    relay: Relay
    heartbeat: Heartbeat
    health: Health
    quotas: Quotas
    tunnel: Tunnel | None = field(default=None, kw_only=True)

    polled: dict[str, PolledLine] = field(default_factory=dict)  # by id

    # Uploads and downloads of decks take turns, so that they leave memory and time for the games
    uploaders: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(limits.UPLOADS_AT_ONCE))
    downloaders: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(limits.DOWNLOADS_AT_ONCE))
    large_files: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(limits.LARGE_FILES_AT_ONCE))
    readers: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(2))
    exporter: asyncio.Lock = field(default_factory=asyncio.Lock)  # downloads leave one reader to uploads

    # By address
    sockets: Counter[str] = field(default_factory=Counter)
    hellos: Allowances = field(default_factory=lambda: Allowances(limits.HELLOS))
    new_rooms: Allowances = field(default_factory=lambda: Allowances(limits.NEW_ROOMS))
    wrong_server_keys: Allowances = field(default_factory=lambda: Allowances(limits.WRONG_SERVER_KEYS))
    uploads: Allowances = field(default_factory=lambda: Allowances(limits.UPLOADS))
    edits: Allowances = field(default_factory=lambda: Allowances(limits.EDITS))
    chores: Allowances = field(default_factory=lambda: Allowances(limits.CHORES))


CONTEXT = web.AppKey("context", Context)
