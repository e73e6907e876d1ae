"""Where the server listens, which of its addresses to hand to guests, and where they call from."""

import re
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
from websockets.datastructures import Headers

Interfaces = list[tuple[str, str]]
"""Pairs of an adapter's name and one of its addresses."""

_EVERYWHERE = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs: no guest's phone is on their networks.
_VIRTUAL = re.compile(
    "br-|bridge|docker|hyper-v|lxc|podman|tailscale|tap|u?tun|vbox|veth|vir|vm|wg|wireguard|zt"
)
# Windows has no such names. It describes an adapter, in its maker's words.
_DESCRIBED_AS_VIRTUAL = re.compile(
    "anyconnect|bluetooth|fortinet|hamachi|juniper|loopback|nordlynx|pangp|tunnel|virtual|vpn"
    "|warp|wintun|zerotier"
)
_LOOPBACK = "127.0.0.1"


def listen(host: str | None, port: int) -> socket.socket:
    """Bind one socket, so that even port 0 is the same port for IPv4 and IPv6."""
    if host in (None, "", "::") and socket.has_dualstack_ipv6():
        bound = socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
    else:
        family = socket.AF_INET6 if host and ":" in host else socket.AF_INET
        bound = socket.create_server((host or "", port), family=family)
    # With Nagle's algorithm on, the choices that follow a diff wait some 40 ms. asyncio turns it
    # off on sockets that say they are TCP, which on Windows none do: there it is inherited.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return socket.socket(bound.family, bound.type, socket.IPPROTO_TCP, bound.detach())


def interfaces_of(listener: socket.socket) -> Callable[[], Interfaces]:
    """Return what lists the addresses that a listener can be reached at, at any moment."""
    host, has_ipv6 = listener.getsockname()[0], listener.family == socket.AF_INET6
    if host not in _EVERYWHERE:
        return lambda: [("--host", host)]
    return lambda: [
        (adapter.nice_name, ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 or has_ipv6
    ]


def own_url(listener: socket.socket) -> str:
    """Return an address for this machine's own browser, which no change of network will alter."""
    host, port = listener.getsockname()[:2]
    return url_of(_LOOPBACK if host in _EVERYWHERE else host, port)


def networks_of(interfaces: Interfaces) -> dict[str, list[str]]:
    """Return each adapter's addresses, from the one that guests can most likely reach."""
    networks: dict[str, list[str]] = {}
    for name, address in sorted(interfaces, key=unlikeliness):
        # A browser takes no link to a link-local IPv6 address.
        if not address.startswith("fe80:"):
            networks.setdefault(name, []).append(address)
    return networks or {"": [_LOOPBACK]}


def unlikeliness(interface: tuple[str, str]) -> tuple[int, ...]:
    name, ip = interface[0].lower(), ip_address(interface[1])
    virtual = bool(_VIRTUAL.match(name) or _DESCRIBED_AS_VIRTUAL.search(name))
    return ip.is_loopback, virtual, ip.is_link_local, ip.version, not ip.is_private


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def caller(peer: str, headers: Headers) -> str:
    """Return the address that limits are counted by. Only a proxy on this machine is believed."""
    address = _counted_as(peer)
    if address in (_LOOPBACK, "::1") and (forwarded := headers.get_all("X-Forwarded-For")):
        with suppress(ValueError):
            return _counted_as(forwarded[-1].rpartition(",")[2].strip())
    return address


def _counted_as(address: str) -> str:
    return str(ip_address(address.removeprefix("::ffff:").partition("%")[0]))
