"""Makes events, finds them by code, and keeps in memory those that are in use."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from typing import Self

from attrs import evolve

from iceflow_protocol import events as asks
from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import quoted
from iceflow_server import event as events
from iceflow_server.bots.play import level_named
from iceflow_server.director.running import RunningEvent
from iceflow_server.event import EventAsker
from iceflow_server.hall import Hall
from iceflow_server.runtime import Attempt, IdleCache, crowds_out, new_code, repeating, saving
from iceflow_server.store import StoreError
from iceflow_server.store import events as rows

log = logging.getLogger(__name__)

# One more than a table's, so that neither is ever taken for the other.
_CODE_LENGTH = 6
_SWEEP_SECONDS = 60


class Director:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._store = hall, hall.store
        self._running: IdleCache[RunningEvent] = IdleCache()
        self._makers: dict[str, str] = {}
        """The address that made each event under way."""
        self._loading, self._creating = asyncio.Lock(), asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, hall: Hall) -> AsyncIterator[Self]:
        director = cls(hall)
        resuming = asyncio.create_task(director._resume())
        try:
            async with repeating(_SWEEP_SECONDS, director._sweep):
                yield director
        finally:
            resuming.cancel()
            await asyncio.wait([resuming])
            await asyncio.gather(*(each.close() for each in director._running.values()))

    async def create(self, wish: asks.CreateEvent, attempt: Attempt, address: str) -> str:
        async with self._creating:
            if key := await self._repeated(attempt):
                return await self._store.query(rows.made_by, key)
            await self._need_room(address)
            while await self._store.query(rows.exists, code := new_code(_CODE_LENGTH)):
                pass
            made = events.create(wish, code, self._hall.shelf)
            with saving(f"Event {code}"):
                await self._store.change(rows.add, *made, attempt.receipt)
            self._makers[code] = address
        log.info("Event %s is made", code)
        self._hall.tell_lobby()
        return code

    async def submit(
        self, intent: asks.Intent | asks.DeleteEvent, attempt: Attempt, asker: EventAsker
    ) -> None:
        if isinstance(intent, asks.DeleteEvent):
            if not await self._repeated(attempt):
                running = await self.running(intent.event)
                await running.delete(intent, asker, attempt.receipt)
                self._running.pop(running.event.code, None)
                await running.close()
            return
        if isinstance(intent, asks.EnterBot):
            intent = evolve(intent, level=level_named(intent.level))
        await (await self.running(intent.event)).submit(intent, attempt, asker)

    async def running(self, code: str) -> RunningEvent:
        """Return an event, loading it if need be. Codes may be in any letter case."""
        code = code.strip().upper()
        if code not in self._running:
            async with self._loading:
                if code not in self._running:
                    await self._load(code)
        return self._running.use(code)

    async def listed(self, question: asks.ListEvents) -> asks.Events:
        return await self._store.query(rows.page, question)

    async def follow_players(self) -> None:
        """Have every event take in what has become of its people, and of its tables."""
        async with self._loading:
            await asyncio.gather(*(each.catch_up() for each in self._running.values()))

    def follow_devices(self, devices: Collection[str]) -> None:
        """A token that an event knows as a guest's may have become a player's device."""
        for running in self._running.values():
            if not running.event.holders.isdisjoint(devices):
                running.catch_up_soon()

    async def _repeated(self, attempt: Attempt) -> bytes | None:
        return attempt.repeats(await self._store.query(rows.digests, attempt.keys))

    async def _load(self, code: str) -> None:
        if not (stored := await self._store.query(rows.read, code)):
            raise RefusalError(Refusal.NO_SUCH_EVENT, event=quoted(code))
        running = RunningEvent(self._hall, stored)
        await running.catch_up()
        self._running[code] = running

    async def _need_room(self, address: str) -> None:
        codes = await self._store.query(rows.under_way)
        self._makers = {code: self._makers[code] for code in codes if code in self._makers}
        held = sum(each == address for each in self._makers.values())
        if len(codes) >= limits.OPEN_EVENTS or crowds_out(held, len(codes), limits.OPEN_EVENTS):
            raise RefusalError(Refusal.TOO_MANY_EVENTS, count=len(codes))

    async def _resume(self) -> None:
        with suppress(StoreError):
            for code in await self._store.query(rows.under_way):
                try:
                    await self.running(code)
                except Exception as error:
                    log.error("Event %s cannot go on: %s", code, error)

    async def _sweep(self) -> None:
        def in_use(running: RunningEvent) -> bool:
            dormant = time.monotonic() - running.changed_at > limits.DORMANT_SECONDS
            return bool(running.listener) or (running.busy and not dormant)

        await asyncio.gather(*(each.close() for each in self._running.sweep(in_use)))
        async with self._loading:
            for code in set(await self._store.query(rows.abandoned)) - set(self._running):
                await self._store.change(rows.delete, code, None)
