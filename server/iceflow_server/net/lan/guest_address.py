"""The address that guests are given, which follows the machine from network to network."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from attrs import evolve

from iceflow_protocol import reach
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.replies import Welcome
from iceflow_server.net.lan.addresses import Interfaces, as_ip, networks_of, unlikeliness, url_of

LOOK_SECONDS = 2.0
_SYSTEMS: dict[str, reach.System] = {"win32": "windows", "darwin": "macos"}
# Loopback, private, link-local and shared. `is_private` would count Teredo and 6to4 tunnels too.
_NEVER_ON_THE_INTERNET = (
    *("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"),
    *("100.64.0.0/10", "::1/128", "fc00::/7", "fe80::/10"),
)


class Reach:
    def __init__(self, look: Callable[[], Interfaces], port: int, public_url: str | None) -> None:
        """`look` lists the addresses that the server listens on, as they are at that moment."""
        self.port, self.public_url = port, public_url
        self.listeners: list[Callable[[], None]] = []
        """Are told when an address, or the name, has changed."""
        self._look = look
        self._origins: set[str] = set()
        self._note(look())
        self._adapter = next(iter(self._networks))
        self._chosen = self._reached = False
        self._host_name: str | None = None

    @property
    def addresses(self) -> list[str]:
        """Those of the network that is shared, the best first."""
        return self._networks[self._adapter]

    @property
    def on_a_lan(self) -> bool:
        return not ip_address(self.addresses[0]).is_loopback

    @property
    def url(self) -> str:
        return self.public_url or url_of(self.addresses[0], self.port)

    @property
    def shared(self) -> bool:
        """Whether `url` can work on other machines."""
        host = urlsplit(self.url).hostname or ""
        return not (ip.is_loopback if (ip := as_ip(host)) else host == "localhost")

    @property
    def named_url(self) -> str | None:
        return url_of(self._host_name, self.port) if self._host_name else None

    def is_local(self, address: str) -> bool:
        return any(address in each for each in (("127.0.0.1", "::1"), *self._networks.values()))

    def is_nearby(self, address: str) -> bool:
        """Tell whether an address is a private one, or on one of this machine's own networks."""
        ip = as_ip(address)
        return ip is not None and any(ip in network for network in self._nearby)

    def has_been_at(self, host: str) -> bool:
        """Tell whether a page from `number:port` is ours, even if the number no longer is."""
        return f"http://{host}/" in self._origins or f"http://{host}:80/" in self._origins

    def in_welcome(self, welcome: Welcome, address: str) -> Welcome:
        return evolve(welcome, url=self.url, named_url=self.named_url, local=self.is_local(address))

    def note_request(self, address: str) -> None:
        self._reached = self._reached or not self.is_local(address)

    def report(self, request_id: str) -> reach.Reachability:
        system = _SYSTEMS.get(sys.platform, "linux")
        alone = not self.shared
        networks = tuple(reach.Network(*each) for each in self._on_offer().items())
        return reach.Reachability(request_id, self._reached, system, self.port, alone, networks)

    def choose(self, url: str) -> None:
        if (adapter := self._on_offer().get(url)) is None:
            raise RefusalError(reach.ReachRefusal.NO_SUCH_ADDRESS)
        before, self._adapter, self._chosen = self._adapter, adapter, True
        if adapter != before:
            self._tell()

    def name_as(self, host_name: str | None) -> None:
        if host_name != self._host_name:
            self._host_name = host_name
            self._tell()

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            with suppress(OSError):
                self.update(await asyncio.to_thread(self._look))

    def update(self, interfaces: Interfaces) -> None:
        """Keep to the present network while it is there, unless a likelier one has come."""
        before = self.addresses
        self._note(interfaces)
        ranks = {name: unlikeliness((name, each[0])) for name, each in self._networks.items()}
        best = next(iter(ranks))
        self._chosen &= self._adapter in ranks
        if not self._chosen and ranks.get(self._adapter) != ranks[best]:
            self._adapter = best
        if self.addresses[0] != before[0] and not self.is_local(before[0]):
            self._reached = False
        if self.addresses != before:
            self._tell()

    def _note(self, interfaces: Interfaces) -> None:
        self._networks = networks_of(interfaces)
        nearby = (*_NEVER_ON_THE_INTERNET, *(address for _, address in interfaces))
        self._nearby = [ip_network(each, strict=False) for each in nearby]
        for addresses in self._networks.values():
            self._origins.update(url_of(address, self.port) for address in addresses)

    def _on_offer(self) -> dict[str, str]:
        return {
            url_of(addresses[0], self.port): adapter
            for adapter, addresses in self._networks.items()
            if not (self.public_url or ip_address(addresses[0]).is_loopback)
        }

    def _tell(self) -> None:
        for listener in self.listeners:
            listener()
