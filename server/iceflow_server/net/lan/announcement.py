"""Telling the LAN of a server by mDNS: a service for terminals, and a host name for browsers."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from ipaddress import ip_address

import zeroconf
from zeroconf.asyncio import AsyncZeroconf

from iceflow_protocol import SERVICE_TYPE, VERSION
from iceflow_server.net.lan.guest_address import Reach

log = logging.getLogger(__name__)

# An mDNS name holds 63 bytes, and a tag takes some of them.
_NAME_BYTES = 54
# A machine that has just answered someone else keeps quiet for a second.
_ASKING_MS = 1500
_RIVALS_SECONDS = 2.0
_NAMES_TRIED = 20


async def announce(name: Callable[[], str], reach: Reach) -> None:
    """Announce a server on whichever network is shared, and withdraw it when cancelled."""
    changed = asyncio.Event()
    reach.listeners.append(changed.set)
    while True:
        addresses = reach.addresses
        announcing = asyncio.create_task(_announce_on(addresses, name(), reach))
        try:
            while reach.addresses == addresses:
                changed.clear()
                await changed.wait()
        finally:
            announcing.cancel()
            await asyncio.wait([announcing])
        reach.name_as(None)


async def _announce_on(addresses: list[str], name: str, reach: Reach) -> None:
    if not (reach.on_a_lan and reach.shared):
        return
    versions = {ip_address(address).version for address in addresses}
    only = zeroconf.IPVersion.V4Only if versions == {4} else zeroconf.IPVersion.V6Only
    family = only if len(versions) == 1 else zeroconf.IPVersion.All
    # The tag tells apart two servers with one name.
    tag, short = secrets.token_hex(3), name.encode()[:_NAME_BYTES].decode(errors="ignore")
    try:
        async with AsyncZeroconf(addresses, ip_version=family) as responder:
            while True:
                # Behind a proxy, a name for this port would go round it.
                free = None if reach.public_url else await _free_name(responder.zeroconf, reach)
                service = zeroconf.ServiceInfo(
                    SERVICE_TYPE,
                    f"{short.replace('.', ' ')} ({tag}).{SERVICE_TYPE}",
                    port=reach.port,
                    properties={"name": short, "url": reach.url, "protocol": VERSION},
                    server=(host := f"{free or f'iceflow-{tag}.local'}."),
                    parsed_addresses=addresses,
                )
                await (await responder.async_register_service(service))
                reach.name_as(free)
                also = f" Its address for bookmarks is {reach.named_url}" if free else ""
                log.info("Announced on the LAN, where `iceflow play` finds it.%s", also)
                await _until_outranked(responder.zeroconf, host, reach)
                await (await responder.async_unregister_service(service))
    except (OSError, RuntimeError, ValueError, zeroconf.Error) as error:
        log.warning("Terminals must be given the address: mDNS does not work here (%s)", error)


async def _free_name(asker: zeroconf.Zeroconf, reach: Reach) -> str | None:
    """The library makes sure that a service's name is free, but not a host's."""
    for number in range(1, _NAMES_TRIED + 1):
        name = "iceflow.local" if number == 1 else f"iceflow-{number}.local"
        resolver = zeroconf.AddressResolver(f"{name}.")
        await resolver.async_request(asker, _ASKING_MS, zeroconf.DNSQuestionType.QM)
        if not _rivals(asker, f"{name}.", reach):
            return name
    return None


async def _until_outranked(asker: zeroconf.Zeroconf, host: str, reach: Reach) -> None:
    """Two machines that start together both find a name free. The lower address keeps it."""
    while True:
        await asyncio.sleep(_RIVALS_SECONDS)
        if (rivals := _rivals(asker, host, reach)) and min(rivals) < min(reach.addresses):
            return


def _rivals(asker: zeroconf.Zeroconf, host: str, reach: Reach) -> list[str]:
    """Return the addresses at which other machines are known to answer to a name."""
    resolver = zeroconf.AddressResolver(host)
    resolver.load_from_cache(asker)
    return [each for each in resolver.parsed_addresses() if not reach.is_local(each)]
