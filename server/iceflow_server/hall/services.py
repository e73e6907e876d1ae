"""What every room of a hall shares."""

from collections.abc import Callable

from attrs import define, field

from iceflow_server.boards import Shelf
from iceflow_server.hall.bot_queue import BotQueue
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
    workers: Workers = field(factory=Workers)
    bots: BotQueue = field(init=False)

    def __attrs_post_init__(self) -> None:
        self.bots = BotQueue(self.workers.play)
