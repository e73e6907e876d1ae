"""Finding the servers that announce themselves on the LAN."""

import asyncio
from contextlib import suppress

import zeroconf
from attrs import frozen
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from iceflow_client.address import Address
from iceflow_client.errors import AddressError
from iceflow_protocol import SERVICE_TYPE
from iceflow_protocol.text import printable

_GIVE_UP_SECONDS = 3.0
# A server that has just answered someone else keeps quiet for a second.
_STRAGGLER_SECONDS = 1.3
_DETAILS_MS = 1500


@frozen
class Found:
    name: str
    address: Address


async def discover() -> list[Found]:
    """Return the servers that answer within a few seconds: none, where there is no multicast."""
    for family in (zeroconf.IPVersion.All, zeroconf.IPVersion.V4Only, zeroconf.IPVersion.V6Only):
        with suppress(OSError, RuntimeError, zeroconf.Error):
            async with AsyncZeroconf(ip_version=family) as asker:
                return await _browse(asker.zeroconf)
    return []


async def _browse(asker: zeroconf.Zeroconf) -> list[Found]:
    names: set[str] = set()
    any_heard = asyncio.Event()

    def note(name: str, state_change: zeroconf.ServiceStateChange, **_: object) -> None:
        (names.discard if state_change is zeroconf.ServiceStateChange.Removed else names.add)(name)
        any_heard.set()

    async with AsyncServiceBrowser(asker, SERVICE_TYPE, [note]):
        with suppress(TimeoutError):
            await asyncio.wait_for(any_heard.wait(), _GIVE_UP_SECONDS)
            await asyncio.sleep(_STRAGGLER_SECONDS)
    found = await asyncio.gather(*(_details(asker, name) for name in names))
    return sorted(set(filter(None, found)), key=lambda each: (each.name, each.address.root))


async def _details(asker: zeroconf.Zeroconf, name: str) -> Found | None:
    with suppress(AddressError, zeroconf.Error):
        service = AsyncServiceInfo(SERVICE_TYPE, name)
        await service.async_request(asker, _DETAILS_MS)
        told = service.decoded_properties
        address = Address.parse(told.get("url") or "")
        return Found(printable(told.get("name") or ""), Address(address.root, address.secure))
    return None
