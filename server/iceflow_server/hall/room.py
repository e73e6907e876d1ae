"""One table in memory. Its changes happen one at a time, and only once they are stored."""

import asyncio
import logging
from collections.abc import Callable

from attrs import frozen

from iceflow_protocol import requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import quoted
from iceflow_protocol.view import PlayedStep
from iceflow_server import table as tables
from iceflow_server.bots import LEVELS
from iceflow_server.bots.pool import BotPool
from iceflow_server.hall.receipts import need_same_intent, receipt_for
from iceflow_server.store import Receipt, Store, StoreError
from iceflow_server.table import Change, Pick, Table

log = logging.getLogger(__name__)

_BOT_RETRY_SECONDS = 1.0


@frozen
class Services:
    """What every room of a hall shares."""

    store: Store
    bots: BotPool
    bot_delay: float
    pick: Pick
    lobby_changed: Callable[[], None]

    async def commit(self, change: Change, receipt: Receipt | None) -> None:
        try:
            await self.store.commit(change, receipt)
        except StoreError as error:
            log.error("Table %s could not be saved: %s", change.table.header.code, error)
            raise RefusalError(Refusal.NOT_STORED, problem=str(error)) from error


class Room:
    def __init__(
        self,
        services: Services,
        table: Table,
        steps: list[PlayedStep],
        receipts: dict[bytes, bytes],
    ) -> None:
        self.table = table
        self.steps = steps
        self.listener: Callable[[tuple[PlayedStep, ...]], None] | None = None
        """Told of each change, with its steps, as soon as it is stored."""
        self._services = services
        self._receipts = receipts
        self._one_at_a_time = asyncio.Lock()
        self._bots: asyncio.Task[None] | None = None
        self._wake_bots()

    @property
    def idle(self) -> bool:
        return not (self.listener or self._bots or self._one_at_a_time.locked())

    async def submit(self, intent: requests.TableIntent) -> None:
        """Carry out an intent or refuse it. A repeat of one that has acted does nothing."""
        receipt = receipt_for(intent)
        async with self._one_at_a_time:
            if earlier := self._receipts.get(receipt.key):
                need_same_intent(receipt, earlier)
            else:
                await self._commit(self._decide(intent), receipt)

    async def close(self) -> None:
        if self._bots:
            self._bots.cancel()
            await asyncio.wait([self._bots])

    def _decide(self, intent: requests.TableIntent) -> Change:
        table, pick = self.table, self._services.pick
        match intent:
            case requests.Play():
                return tables.play(table, intent, pick)
            case requests.Join():
                return tables.join(table, intent, pick)
            case requests.AddBot(level=level) if level not in LEVELS:
                levels = ", ".join(LEVELS)
                raise RefusalError(Refusal.NO_SUCH_LEVEL, level=quoted(level), levels=levels)
            case requests.AddBot():
                return tables.add_bot(table, intent, pick)
            case requests.Vacate():
                return tables.vacate(table, intent)
            case requests.Start():
                return tables.start(table, intent, pick)

    async def _commit(self, change: Change, receipt: Receipt | None) -> None:
        await self._services.commit(change, receipt)
        before, after = self.table.header, change.table.header
        self.table = change.table
        self.steps += change.steps
        if receipt:
            self._receipts[receipt.key] = receipt.digest
        self._wake_bots()
        if self.listener:
            self.listener(change.steps)
        if (before.status, before.seats) != (after.status, after.seats):
            names = ", ".join(quoted(seat.name) if seat else "empty" for seat in after.seats)
            log.info("Table %s is %s: %s", after.code, after.status, names)
            self._services.lobby_changed()

    @property
    def _deciding_level(self) -> str | None:
        return decider.level if (decider := self.table.decider) else None

    def _wake_bots(self) -> None:
        if self._deciding_level and not self._bots:
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        while level := self._deciding_level:
            try:
                await self._play_bot_step(level)
            except Exception:
                log.exception(
                    "A bot at table %s failed, and will try again", self.table.header.code
                )
                await asyncio.sleep(_BOT_RETRY_SECONDS)
        self._bots = None

    async def _play_bot_step(self, level: str) -> None:
        services, position = self._services, self.table.game.position
        step, _ = await asyncio.gather(
            services.bots.choose(level, position), asyncio.sleep(services.bot_delay)
        )
        async with self._one_at_a_time:
            if self.table.game.position is position:
                await self._commit(tables.play_for_seat(self.table, step, services.pick), None)
