"""One table in memory. Its changes happen one at a time, and only once they are stored."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext, suppress

from attrs import evolve

from iceflow_protocol import requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import quoted
from iceflow_protocol.view import PlayedStep
from iceflow_server import table as tables
from iceflow_server.bots import LEVELS
from iceflow_server.engine.steps import End
from iceflow_server.hall.receipts import need_same_intent, receipt_for
from iceflow_server.hall.services import Services, server_time
from iceflow_server.hall.study import Study
from iceflow_server.store import Receipt
from iceflow_server.table import Change, Header, Table, World

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0


class Room:
    def __init__(
        self,
        services: Services,
        table: Table,
        steps: list[PlayedStep],
        receipts: dict[bytes, bytes],
    ) -> None:
        self.table = evolve(table, since=server_time())
        self.steps = steps
        self.present: Counter[str] = Counter()
        """How many connections each holder has here. Whoever listens keeps the count."""
        self.listener: Callable[[Change], None] | None = None
        """Told of each change as soon as it is stored."""
        self.study = Study(services)
        self._services = services
        self._world = World(services.pick, services.host, self.present)
        self._receipts = receipts
        self._one_at_a_time = asyncio.Lock()
        self._changed = asyncio.Event()
        self._unattended: asyncio.Task[None] | None = None
        self._attend()

    @property
    def idle(self) -> bool:
        return not (self.listener or self._unattended or self._one_at_a_time.locked())

    def is_owner(self, holder: str) -> bool:
        return tables.is_owner(self.table.header, holder, self._world.host)

    async def submit(self, intent: requests.TableIntent, spare_code: str = "") -> None:
        """Carry out an intent or refuse it. A repeat of one that has acted does nothing."""
        receipt = receipt_for(intent)
        if isinstance(intent, requests.AddBot) and intent.level not in LEVELS:
            levels = ", ".join(LEVELS)
            raise RefusalError(Refusal.NO_SUCH_LEVEL, level=quoted(intent.level), levels=levels)
        world = evolve(self._world, spare_code=spare_code) if spare_code else self._world
        async with self._one_at_a_time:
            if earlier := self._receipts.get(receipt.key):
                need_same_intent(receipt, earlier)
            else:
                await self._commit(tables.decide(self._charged(), intent, world), receipt)

    async def welcome_back(self) -> None:
        """Give lent seats back to those who are present. If that cannot be stored, they watch."""
        if any(seat.lent or seat.awaited for seat in self.table.header.taken.values()):
            with suppress(RefusalError):
                await self._change(lambda table: tables.reclaim(table, self._world))

    async def close(self) -> None:
        if self._unattended:
            self._unattended.cancel()
            await asyncio.wait([self._unattended])

    def _charged(self) -> Table:
        return tables.charged(self.table, server_time())

    async def _change(self, decide: Callable[[Table], Change | None]) -> None:
        async with self._one_at_a_time:
            if change := decide(self._charged()):
                await self._commit(change, None)

    async def _commit(self, change: Change, receipt: Receipt | None) -> None:
        await self._services.commit(change, receipt)
        before, self.table = self.table.header, change.table
        self.steps += change.steps
        del self.steps[self.table.game.step_count :]
        if receipt:
            self._receipts[receipt.key] = receipt.digest
        self._attend()
        if self.listener:
            self.listener(change)
        header = self.table.header
        touched = (header.status, header.seats) != (before.status, before.seats)
        if change.rematch or (touched and _listing(header) != _listing(before)):
            log.info("Table %s is %s", header.code, _listing(header))
            self._services.lobby_changed(header)

    def _attend(self) -> None:
        """See to it that whatever needs no intent, a bot's step or a clock's end, happens."""
        self._changed.set()
        if not self._unattended and self._goes_on_by_itself:
            self._unattended = asyncio.create_task(self._go_on())

    @property
    def _goes_on_by_itself(self) -> bool:
        decider = self.table.decider
        return bool(decider and (decider.played_at or tables.deadline(self.table) is not None))

    async def _go_on(self) -> None:
        while self._goes_on_by_itself:
            try:
                if (deadline := tables.deadline(self.table)) is None:
                    await self._play_bot_step()
                else:
                    await self._watch_clock(deadline)
            except Exception:
                log.exception(
                    "Table %s could not go on, and will try again", self.table.header.code
                )
                await asyncio.sleep(_RETRY_SECONDS)
        self._unattended = None

    async def _watch_clock(self, deadline: int) -> None:
        self._changed.clear()
        try:
            await asyncio.wait_for(self._changed.wait(), (deadline - server_time()) / 1000)
        except TimeoutError:
            await self._change(tables.time_out)

    async def _play_bot_step(self) -> None:
        services, asked = self._services, self.table
        level = asked.decider and asked.decider.played_at
        assert level
        began = time.monotonic()
        async with nullcontext() if self.listener else services.unwatched_bots:
            among = tables.steps_for_bot(asked)
            step = await services.bots.choose(level, asked.game.position, among)
        if not isinstance(step, End):
            await asyncio.sleep(began + services.bot_delay - time.monotonic())

        def play(table: Table) -> Change | None:
            still_wanted = table.game is asked.game and table.decider == asked.decider
            return tables.play_for_seat(table, step, services.pick) if still_wanted else None

        await self._change(play)


def _listing(header: Header) -> str:
    names = ", ".join(quoted(seat.name) if seat else "empty" for seat in header.seats)
    return f"{header.status}{f' ({header.result.reason})' if header.result else ''}: {names}"
