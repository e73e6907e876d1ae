"""What every room of a hall shares."""

import asyncio
import logging
import time
from collections.abc import Callable

from attrs import field, frozen

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.bots.pool import BotPool
from iceflow_server.store import Receipt, Store, StoreError
from iceflow_server.table import Change, Header, Pick

log = logging.getLogger(__name__)


def server_time() -> int:
    """Return the milliseconds that clocks are read against. They mean nothing after a restart."""
    return round(time.monotonic() * 1000)


@frozen
class Services:
    store: Store
    bots: BotPool
    bot_delay: float
    pick: Pick
    host: str | None
    lobby_changed: Callable[[Header], None]
    unwatched_bots: asyncio.Lock = field(factory=asyncio.Lock)
    """Tables that nobody is at take turns to think, so that they keep nobody waiting."""
    advisers: asyncio.Lock = field(factory=asyncio.Lock)

    async def commit(self, change: Change, receipt: Receipt | None) -> None:
        try:
            await self.store.commit(change, receipt)
        except StoreError as error:
            log.error(
                "Table %s could not be saved in %s: %s",
                change.table.header.code,
                self.store.folder,
                error,
            )
            raise RefusalError(Refusal.NOT_STORED, problem=str(error)) from error
