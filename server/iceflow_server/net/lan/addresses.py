"""Where the server listens, which of its addresses to hand to guests, and where they call from."""

import re
import socket
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_interface

import ifaddr
from websockets.datastructures import Headers

Interfaces = list[tuple[str, str]]
"""Pairs of an adapter's name and one of its addresses, which may have its prefix: `10.0.0.7/8`."""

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
        own = f"{host}/"
        return lambda: [each for each in _all() if each[1].startswith(own)] or [("--host", host)]
    return lambda: [each for each in _all() if has_ipv6 or ":" not in each[1]]


def _all() -> Interfaces:
    return [
        (adapter.nice_name, f"{ip.ip}/{ip.network_prefix}")
        if isinstance(ip.ip, str)
        # DHCPv6 hands out an address as a network of one, though its link is a /64.
        else (adapter.nice_name, f"{ip.ip[0]}/{min(ip.network_prefix, 64)}")
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def own_url(listener: socket.socket) -> str:
    """Return an address for this machine's own browser, which no change of network will alter."""
    host, port = listener.getsockname()[:2]
    return url_of(_LOOPBACK if host in _EVERYWHERE else host, port)


def networks_of(interfaces: Interfaces) -> dict[str, list[str]]:
    """Return each adapter's addresses, from the one that guests can most likely reach."""
    networks: dict[str, list[str]] = {}
    for name, with_prefix in sorted(interfaces, key=unlikeliness):
        address = with_prefix.partition("/")[0]
        # A browser takes no link to a link-local IPv6 address.
        if not address.startswith("fe80:"):
            networks.setdefault(name, []).append(address)
    return networks or {"": [_LOOPBACK]}


def unlikeliness(interface: tuple[str, str]) -> tuple[int, ...]:
    name, ip = interface[0].lower(), ip_interface(interface[1]).ip
    virtual = bool(_VIRTUAL.match(name) or _DESCRIBED_AS_VIRTUAL.search(name))
    return ip.is_loopback, virtual, ip.is_link_local, ip.version, not ip.is_private


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def caller(peer: str, headers: Headers) -> str:
    """Return the address that limits are counted by. Only a proxy on this machine is believed."""
    address = str(as_ip(peer))
    if address in (_LOOPBACK, "::1") and (forwarded := headers.get_all("X-Forwarded-For")):
        return str(as_ip(forwarded[-1].rpartition(",")[2].strip()) or address)
    return address


def as_ip(text: str) -> IPv4Address | IPv6Address | None:
    """Read an address. A socket for both versions gives an IPv4 peer as `::ffff:10.0.0.7`."""
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
