"""Telling the LAN of a server by mDNS, so that a terminal finds it with no address."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from ipaddress import ip_address

import zeroconf
from zeroconf.asyncio import AsyncZeroconf

from iceflow_protocol import SERVICE_TYPE, VERSION

log = logging.getLogger(__name__)

# An mDNS name holds 63 bytes, and a tag takes some of them.
_NAME_BYTES = 54


@asynccontextmanager
async def announced(name: str, url: str, addresses: list[str], port: int) -> AsyncIterator[None]:
    """Announce a server on the interfaces that have `addresses`, and withdraw it at the end."""
    async with AsyncExitStack() as stack:
        # Claiming a name takes a second or two, which nobody should wait for.
        claiming = asyncio.create_task(_announce(stack, name, url, addresses, port))
        try:
            yield
        finally:
            claiming.cancel()
            await asyncio.wait([claiming])


async def _announce(
    stack: AsyncExitStack, name: str, url: str, addresses: list[str], port: int
) -> None:
    # The tag tells apart two servers with one name.
    tag, short = secrets.token_hex(3), name.encode()[:_NAME_BYTES].decode(errors="ignore")
    versions = {ip_address(address).version for address in addresses}
    only = zeroconf.IPVersion.V4Only if versions == {4} else zeroconf.IPVersion.V6Only
    try:
        service = zeroconf.ServiceInfo(
            SERVICE_TYPE,
            f"{short.replace('.', ' ')} ({tag}).{SERVICE_TYPE}",
            port=port,
            properties={"name": short, "url": url, "protocol": VERSION},
            server=f"iceflow-{tag}.local.",
            parsed_addresses=addresses,
        )
        family = only if len(versions) == 1 else zeroconf.IPVersion.All
        responder = await stack.enter_async_context(AsyncZeroconf(addresses, ip_version=family))
        await (await responder.async_register_service(service))
    except (OSError, RuntimeError, ValueError, zeroconf.Error) as error:
        log.warning("Terminals must be given the address: mDNS does not work here (%s)", error)
    else:
        log.info("Announced on the LAN, where `iceflow play` finds it")
