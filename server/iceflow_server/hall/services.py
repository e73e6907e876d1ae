"""What every room of a hall shares."""

import asyncio
from collections.abc import Callable

from attrs import define, field

from iceflow_server.boards import Shelf
from iceflow_server.bots.pool import BotPool
from iceflow_server.hall.queues import FairQueue
from iceflow_server.hall.timekeeper import Timekeeper
from iceflow_server.store import Store
from iceflow_server.table import Header, Pick


@define
class Services:
    store: Store
    timekeeper: Timekeeper
    bot_delay: float
    pick: Pick
    host: str | None
    shelf: Shelf
    """Replaced whenever the host's boards change, so nothing keeps its own."""
    lobby_changed: Callable[[Header], None]
    unwatched_bots: asyncio.Lock = field(factory=asyncio.Lock)
    """Tables that nobody is at take turns to think, so that they keep nobody waiting."""
    bots: BotPool = field(factory=BotPool)
    analyst: BotPool = field(factory=BotPool.in_background)
    """Apart from the bots in play, which never wait for anybody's study."""
    studies: FairQueue = field(factory=FairQueue)
