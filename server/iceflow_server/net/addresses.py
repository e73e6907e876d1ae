"""Where the server listens, and which of this machine's addresses to hand to guests."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

_EVERYWHERE = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs: no guest's phone is on their networks.
_VIRTUAL = re.compile("br-|bridge|docker|hyper-v|lxc|tailscale|tap|u?tun|vbox|veth|vir|vm|wg|zt")


def listen(host: str | None, port: int) -> socket.socket:
    """Bind one socket, so that even port 0 is the same port for IPv4 and IPv6."""
    if not host and socket.has_dualstack_ipv6():
        bound = socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
    else:
        family = socket.AF_INET6 if host and ":" in host else socket.AF_INET
        bound = socket.create_server((host or "", port), family=family)
    # asyncio turns off Nagle's algorithm only on sockets that say they are TCP. With it on, the
    # choices that follow a diff wait some 40 ms for an acknowledgement.
    return socket.socket(bound.family, bound.type, socket.IPPROTO_TCP, bound.detach())


def url_to_share(host: str | None, port: int) -> str:
    if not host or host in _EVERYWHERE:
        host = lan_address(
            (adapter.nice_name, ip.ip)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        )
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_address(interfaces: Iterable[tuple[str, str]]) -> str:
    """Pick from (interface name, IPv4 address) the one that guests most likely share."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0].lower(), IPv4Address(interface[1])
        virtual = bool(_VIRTUAL.match(name))
        return address.is_loopback, virtual, address.is_link_local, not address.is_private

    return min(interfaces, key=unlikeliness, default=("", "127.0.0.1"))[1]
