"""Which address a request comes from, and holding that address to a rate."""

from hmac import compare_digest
from ipaddress import IPv4Address, IPv6Address, ip_address

from aiohttp import hdrs, web

from straightface.engine.errors import Refused
from straightface.server.allowances import Allowances
from straightface.server.http import tunnel
from straightface.server.http.context import CONTEXT
from straightface.server.sockets import relay


def spend(request: web.Request, allowances: Allowances) -> None:
    if not allowances.spend(address(request)):
        raise Refused("too_fast", "too many requests from this address; wait a little")


def _is_relayed(request: web.Request) -> bool:
    key = request.headers.get(relay.KEY_HEADER, "")
    return key.isascii() and compare_digest(key, request.app[CONTEXT].me.key)


def address(request: web.Request) -> str:
    """Whom limits count against. A forwarded-for header is believed only as far as named proxies wrote it."""
    hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
    if tunnel.has_carried(request):
        return _counted_as(_parse(hops[-1]))  # the tunnel adds the last one to whatever the visitor has written
    if _is_relayed(request):
        return request.headers.get(relay.ADDRESS_HEADER, "")
    proxies = request.app[CONTEXT].config.proxies
    client = _parse(request.remote or "")
    for earlier in map(_parse, reversed(hops)):
        is_a_proxy = client and any(client in proxy for proxy in proxies)
        if not is_a_proxy or earlier is None:
            break
        client = earlier
    return _counted_as(client)


def _counted_as(client: IPv4Address | IPv6Address | None) -> str:
    """In IPv6 one household or phone has a whole /64 to itself."""
    return client.packed[:8].hex() if isinstance(client, IPv6Address) else str(client)


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(text.strip())
    except ValueError:
        return None
    return (parsed.ipv4_mapped or parsed) if isinstance(parsed, IPv6Address) else parsed
