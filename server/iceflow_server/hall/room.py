"""One table in memory. Its changes happen one at a time, and only once they are stored."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

from attrs import evolve

from iceflow_protocol import requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import quoted
from iceflow_server import table as tables
from iceflow_server.bots.play import level_named
from iceflow_server.engine import End
from iceflow_server.hall.guidance import Guidance
from iceflow_server.hall.replays import Replayed
from iceflow_server.hall.services import Services
from iceflow_server.hall.study import Study
from iceflow_server.runtime import RETRY_SECONDS, Attempt, BackgroundLoop, saving
from iceflow_server.store import Receipt
from iceflow_server.table import Change, Header, Table, World

log = logging.getLogger(__name__)

_SEEDS = 2**32
_GRACE_SECONDS = 0.05


class Room:
    def __init__(self, services: Services, replayed: Replayed) -> None:
        self._timekeeper = services.timekeeper
        self._table = evolve(replayed.table, since=self._timekeeper.now() - replayed.time_used)
        """As it is stored, with `since` in the timekeeper's time."""
        self.steps = replayed.steps
        self.present: Counter[str] = Counter()
        """How many connections each holder has here. Whoever listens keeps the count."""
        self.listener: Callable[[Change], None] | None = None
        """Told of each change as soon as it is stored."""
        self.study = Study(services)
        self.guidance = Guidance(services.workers)
        self.workers = services.workers
        self._services = services
        self._receipts = replayed.receipts
        self._one_at_a_time = asyncio.Lock()
        self.discarded = False
        self.changed_at: float | None = None
        """When it was last stored, if it has been since it came into memory."""
        self._label = f"Table {self._table.header.code}"
        self._background = BackgroundLoop(self._label, self._goes_on_by_itself, self._go_on)
        self._attend()

    @property
    def table(self) -> Table:
        """The table as it is shown: its clocks in the server's time, and paused in an outage."""
        table = self._table
        if tables.deadline(table) is None:
            return table
        if self._timekeeper.stopped:
            table = self._charged(self._timekeeper.now())
            table = evolve(table, header=evolve(table.header, paused=True))
        return evolve(table, since=table.since + self._timekeeper.lost)

    @property
    def idle(self) -> bool:
        return not (self.listener or self._background.busy or self._one_at_a_time.locked())

    @property
    def attended(self) -> bool:
        header = self._table.header
        people = (seat for seat in header.taken.values() if not seat.bot)
        return header.owner in self.present or any(seat.is_here(self.present) for seat in people)

    @property
    def world(self) -> World:
        services = self._services
        return World(services.pick, services.host, self.present, shelf=services.shelf)

    async def submit(
        self, intent: requests.TableIntent, attempt: Attempt, spare_code: str = ""
    ) -> None:
        """Carry out an intent or refuse it. A repeat of one that has acted does nothing."""
        if isinstance(intent, requests.AddBot):
            intent = evolve(intent, level=level_named(intent.level))
        world = evolve(self.world, spare_code=spare_code) if spare_code else self.world
        arrived = self._timekeeper.arrival() if self._table.header.clocks else 0
        async with self._one_at_a_time:
            if not attempt.repeats(self._receipts):
                change = tables.decide(self._charged(arrived), intent, world)
                await self._commit(change, attempt.receipt)

    async def change(self, decide: Callable[[Table], Change | None]) -> None:
        """Make a change that nobody has asked for, if one is due."""
        arrived = self._timekeeper.now()
        async with self._one_at_a_time:
            if change := decide(self._charged(arrived)):
                await self._commit(change, None)

    async def welcome_back(self) -> None:
        """Give those who are present what is due to them. If that cannot be stored, they watch."""
        async with self._one_at_a_time:
            await self._reclaim()

    async def forget_rematch(self, code: str) -> None:
        """Let a rematch be asked for again, since the one with this code has expired."""
        async with self._one_at_a_time:
            if self._table.header.rematch == code:
                # Reading the stored table comes to the same, so there is nothing to write.
                self._table = evolve(self._table, header=evolve(self._table.header, rematch=None))
                self._tell(Change(self._table))

    async def follow(self, fate: tables.PlayerFate) -> None:
        """Show what has become of a player. The club has seen to the stored chat."""

        def followed(table: Table) -> Change | None:
            chat = tuple(tables.retold(said, fate) for said in table.chat)
            header = tables.with_fate(table.header, fate)
            header = evolve(header, chat_edition=header.chat_edition + (chat != table.chat))
            same = header == table.header
            return None if same else Change(evolve(table, header=header, chat=chat))

        await self.change(followed)

    @asynccontextmanager
    async def leaving(self) -> AsyncIterator[None]:
        """Hold still while the table is deleted. If that fails, the room goes on as it was."""
        async with self._one_at_a_time:
            yield
            self.discarded = True
            self._timekeeper.running.discard(self)
        await self.close()

    def show_clocks(self) -> None:
        self._background.attend()
        self._tell(Change(self._table))

    def unsaved_time(self) -> dict[str, int]:
        # A change on its way to the store has the clocks in it.
        if self._one_at_a_time.locked():
            return {}
        return {self._table.header.code: self._timekeeper.now() - self._table.since}

    async def close(self) -> None:
        await self._background.close()

    def _charged(self, until: int) -> Table:
        """Charge the clock up to when something arrived. Its wait in line is nobody's thinking."""
        return tables.charged(self._table, max(until, self._table.since))

    async def _commit(self, change: Change, receipt: Receipt | None) -> None:
        await self._keep(change, receipt)
        # Somebody may have come while that was being written.
        await self._reclaim()

    async def _reclaim(self) -> None:
        if change := tables.reclaim(self._table, self.world):
            with suppress(RefusalError):
                await self._keep(change, None)

    async def _keep(self, change: Change, receipt: Receipt | None) -> None:
        if self.discarded:
            raise RefusalError(Refusal.NO_SUCH_TABLE, table=self._table.header.code)
        header = change.table.header
        if header.result and not self._table.header.result:
            header = evolve(header, ended=datetime.now(UTC).isoformat("T", "seconds"))
            change = evolve(change, table=evolve(change.table, header=header))
        with saving(self._label):
            await self._services.store.commit(change, receipt, self._table.header)
        was, self._table, self.changed_at = self._table, change.table, time.monotonic()
        if header.clocks and _decision(was) != _decision(change.table):
            # Nobody could think about this decision, or make it, until now.
            self._table = evolve(change.table, since=self._timekeeper.now())
        self.steps.extend(change.steps)
        if change.undone:
            self.steps.truncate(self._table.game.step_count)
        if receipt:
            self._receipts[receipt.key] = receipt.digest
        self._attend()
        self._tell(change)
        before, header = was.header, self._table.header
        touched = (header.status, header.seats) != (before.status, before.seats)
        if change.rematch or (touched and _listing(header) != _listing(before)):
            log.info("Table %s is %s", header.code, _listing(header))
            self._services.lobby_changed(header)

    def _tell(self, change: Change) -> None:
        if self.listener:
            self.listener(change)

    def _attend(self) -> None:
        """See to it that whatever needs no intent, a bot's step or a clock's end, happens."""
        if tables.deadline(self._table) is None:
            self._timekeeper.running.discard(self)
        else:
            self._timekeeper.running.add(self)
        self._background.attend()

    def _goes_on_by_itself(self) -> bool:
        decider = self._table.decider
        return bool(decider and (decider.played_at or tables.deadline(self._table) is not None))

    async def _go_on(self) -> None:
        if (deadline := tables.deadline(self._table)) is None:
            await self._play_bot_step()
            return
        seconds = (deadline - self._timekeeper.now()) / 1000
        if self._timekeeper.stopped:
            seconds = max(seconds, RETRY_SECONDS)
        if await self._background.woken(seconds):
            return
        if self._one_at_a_time.locked():
            # A step that came in time may be waiting behind that change, on its connection.
            async with self._one_at_a_time:
                pass
            await asyncio.sleep(_GRACE_SECONDS)
        await self.change(tables.time_out)

    async def _play_bot_step(self) -> None:
        services, asked = self._services, self._table
        level = asked.decider and asked.decider.played_at
        assert level
        began = time.monotonic()
        among, seed = tables.steps_for_bot(asked), services.pick(_SEEDS)
        step = await services.bots.step(
            level, asked.game.position, among, seed, watched=bool(self.listener)
        )
        if not isinstance(step, End):
            await asyncio.sleep(began + services.bot_delay - time.monotonic())

        def play(table: Table) -> Change | None:
            # A seat that could not be given back, for a store that failed, is given back now.
            if due := tables.reclaim(table, self.world):
                return due
            still_wanted = table.game is asked.game and table.decider == asked.decider
            return tables.play_for_seat(table, step, services.pick) if still_wanted else None

        await self.change(play)


def _decision(table: Table) -> tuple[int, bool]:
    return table.header.revision, tables.deadline(table) is None


def _listing(header: Header) -> str:
    names = ", ".join(quoted(seat.name) if seat else "empty" for seat in header.seats)
    return f"{header.status}{f' ({header.result.reason})' if header.result else ''}: {names}"
