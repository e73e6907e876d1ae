"""How often one address may ask for what takes time to answer, or adds to the store."""

import asyncio

from iceflow_protocol import limits
from iceflow_server.runtime import Allowance

_ADDRESSES_KEPT = 4096


class RateLimit:
    def __init__(self) -> None:
        self._by_address: dict[str, tuple[Allowance, asyncio.Lock]] = {}

    async def wait(self, address: str) -> None:
        if address not in self._by_address:
            if len(self._by_address) >= _ADDRESSES_KEPT:
                del self._by_address[next(iter(self._by_address))]
            allowance = Allowance(limits.COSTLY_BURST, limits.COSTLY_PER_SECOND)
            self._by_address[address] = allowance, asyncio.Lock()
        allowance, queue = self._by_address[address]
        async with queue:
            while not allowance.spend():  # noqa: ASYNC110
                await asyncio.sleep(1 / limits.COSTLY_PER_SECOND)
