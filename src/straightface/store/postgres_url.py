"""Connecting with a URL as hosted services hand it out."""

import logging
from urllib.parse import parse_qsl, urlencode

import asyncpg

log = logging.getLogger(__name__)

TIMEOUT = 4  # seconds for a connection or a statement

# Options of other clients. asyncpg would take them for settings of the server, which refuses them.
_NOT_FOR_THE_SERVER = ("channel_binding", "connect_timeout", "gssencmode", "keepalives", "pgbouncer", "sslsni")


def for_asyncpg(url: str) -> str:
    address, _, query = url.partition("?")
    options = [(name, value) for name, value in parse_qsl(query) if not name.startswith(_NOT_FOR_THE_SERVER)]
    return f"{address}?{urlencode(options)}"


async def connect(url: str) -> "asyncpg.Connection[asyncpg.Record]":
    """One that keeps no prepared statements, and so works through any pooler."""
    if "channel_binding=require" in url and "sslmode=verify-full" not in url:
        log.warning("channel_binding is not supported; use sslmode=verify-full to be sure of the database server.")
    return await asyncpg.connect(for_asyncpg(url), timeout=TIMEOUT, statement_cache_size=0)


async def is_pooled(db: "asyncpg.Connection[asyncpg.Record]") -> bool:
    """A pooler such as PgBouncer greets a client with a process id of its own making."""
    return bool(await db.fetchval("SELECT pg_backend_pid()") != db.get_server_pid())
