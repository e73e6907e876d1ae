"""What every room of a hall shares."""

import asyncio
import logging
from collections.abc import Callable, Sequence

from attrs import field, frozen

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.bots.pool import BotPool
from iceflow_server.hall.queues import FairQueue
from iceflow_server.hall.timekeeper import Timekeeper
from iceflow_server.store import Receipt, StepBatch, Store, StoreError
from iceflow_server.table import Change, Header, Pick

log = logging.getLogger(__name__)


@frozen
class Services:
    store: Store
    timekeeper: Timekeeper
    bot_delay: float
    pick: Pick
    host: str | None
    lobby_changed: Callable[[Header], None]
    unwatched_bots: asyncio.Lock = field(factory=asyncio.Lock)
    """Tables that nobody is at take turns to think, so that they keep nobody waiting."""
    bots: BotPool = field(factory=BotPool)
    analyst: BotPool = field(factory=BotPool.in_background)
    """Apart from the bots in play, which never wait for anybody's study."""
    studies: FairQueue = field(factory=FairQueue)

    async def commit(
        self, change: Change, receipt: Receipt | None, earlier: Sequence[StepBatch] = ()
    ) -> None:
        """Store a change or refuse it. `earlier` has the steps that a new table begins with."""
        try:
            await self.store.stage(change.table.header.code, earlier)
            await self.store.commit(change, receipt)
        except StoreError as error:
            log.error(
                "Table %s could not be saved in %s: %s",
                change.table.header.code,
                self.store.folder,
                error,
            )
            raise RefusalError(Refusal.NOT_STORED, problem=str(error)) from error
