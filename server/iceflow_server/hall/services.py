"""What every room of a hall shares."""

import asyncio
from collections.abc import Callable

from attrs import define, field

from iceflow_server.boards import Shelf
from iceflow_server.hall.timekeeper import Timekeeper
from iceflow_server.runtime import Workers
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
    workers: Workers = field(factory=Workers)
