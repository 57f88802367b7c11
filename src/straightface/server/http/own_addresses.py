"""The addresses at which phones can reach this machine. They are read from its interfaces; nothing is probed."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr
from yarl import URL

from straightface.server.config import Config

EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|tun|tap|utun|wg|ppp|zt|ipsec|nordlynx)"
    r"|vpn|virtual|vmware|hyper-v|wsl|tailscale|wireguard|zerotier|tunnel",
    re.IGNORECASE,
)
_TRANSLATED = ip_network("192.0.0.0/24")  # what a machine on an IPv6-only network calls itself, and nobody else does
_LIKELY_FIRST = [ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")]


def join_urls(config: Config) -> list[URL]:
    """The likeliest first. Empty if only this machine can reach the server."""
    if config.public_url:
        return [config.public_url]
    hosts = ranked(_interfaces()) if config.host in EVERYWHERE else [config.host]
    return [url(host, config.port) for host in hosts if not is_loopback(host)]


def own_url(config: Config) -> URL:
    return url("localhost" if config.host in EVERYWHERE else config.host, config.port)


def peer_url(config: Config) -> URL:
    hosts = ranked(_interfaces()) if config.host in EVERYWHERE else [config.host]
    return config.peer_url or url(hosts[0] if hosts else "127.0.0.1", config.port)


def url(host: str, port: int) -> URL:
    return URL.build(scheme="http", host=host, port=port, path="/")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or host in EVERYWHERE
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Given names and addresses: real interfaces before VPNs and containers, and home networks before others."""

    def rank(interface: tuple[str, IPv4Address]) -> tuple[bool, int]:
        name, ip = interface
        return bool(_VIRTUAL.search(name)), next(at for at, network in enumerate(_LIKELY_FIRST) if ip in network)

    parsed = ((name, IPv4Address(text)) for name, text in interfaces)
    usable = [(name, ip) for name, ip in parsed if not (ip.is_loopback or ip.is_link_local or ip in _TRANSLATED)]
    return [str(ip) for _, ip in sorted(usable, key=rank)]


def _interfaces() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
