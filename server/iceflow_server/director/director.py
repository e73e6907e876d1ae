"""Makes events, finds them by code, and keeps in memory those that are in use."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Self

from attrs import evolve

from iceflow_protocol import events as asks
from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import quoted
from iceflow_server import event as events
from iceflow_server.bots import level_named
from iceflow_server.director import rows
from iceflow_server.director.running import RunningEvent
from iceflow_server.hall import (
    Hall,
    crowds_out,
    need_same_intent,
    new_code,
    receipt_for,
)
from iceflow_server.store import StoreError

log = logging.getLogger(__name__)

# One more than a table's, so that neither is ever taken for the other.
_CODE_LENGTH = 6
_SWEEP_SECONDS = 60


class Director:
    def __init__(self, hall: Hall, host: str | None) -> None:
        self._hall, self._store = hall, hall.store
        self._world = events.World(hall.pick, host)
        self._running: dict[str, RunningEvent] = {}
        self._used_lately: set[str] = set()
        self._makers: dict[str, str] = {}
        """The address that made each event under way."""
        self._loading, self._creating = asyncio.Lock(), asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, hall: Hall, host: str | None) -> AsyncIterator[Self]:
        director = cls(hall, host)
        chores = asyncio.create_task(director._sweep_forever())
        try:
            yield director
        finally:
            chores.cancel()
            await asyncio.wait([chores])
            await asyncio.gather(*(each.close() for each in director._running.values()))

    async def create(self, wish: asks.CreateEvent, address: str) -> str:
        receipt = receipt_for(wish)
        async with self._creating:
            if earlier := await self._store.query(rows.earlier, receipt):
                need_same_intent(receipt, earlier[1])
                return earlier[0]
            await self._need_room(address)
            while await self._store.query(rows.exists, code := new_code(_CODE_LENGTH)):
                pass
            await self._store.change(
                rows.add, *events.create(wish, code, self._hall.shelf), receipt
            )
            self._makers[code] = address
        log.info("Event %s is made", code)
        self._hall.tell_lobby()
        return code

    async def submit(self, intent: asks.Intent | asks.DeleteEvent) -> None:
        running = await self.running(intent.event)
        if isinstance(intent, asks.DeleteEvent):
            events.need_organiser(running.event, intent, self._world.host)
            await self._delete(running)
            return
        if isinstance(intent, asks.EnterBot):
            intent = evolve(intent, level=level_named(intent.level))
        await running.submit(intent, receipt_for(intent))

    async def running(self, code: str) -> RunningEvent:
        """Return an event, loading it if need be. Codes may be in any letter case."""
        code = code.strip().upper()
        if code not in self._running:
            async with self._loading:
                if code not in self._running:
                    await self._load(code)
        self._used_lately.add(code)
        return self._running[code]

    async def listed(self, question: asks.ListEvents) -> asks.Events:
        return await self._store.query(rows.page, question)

    async def follow_players(self) -> None:
        async with self._loading:
            for running in list(self._running.values()):
                await running.follow_players()

    async def _load(self, code: str) -> None:
        if not (stored := await self._store.query(rows.read, code)):
            raise RefusalError(Refusal.NO_SUCH_EVENT, event=quoted(code))
        running = RunningEvent(self._hall, stored, self._world)
        await running.follow_players()
        self._running[code] = running

    async def _delete(self, running: RunningEvent) -> None:
        await running.delete()
        self._running.pop(running.event.code, None)
        await running.close()

    async def _need_room(self, address: str) -> None:
        codes = await self._store.query(rows.under_way)
        self._makers = {code: self._makers[code] for code in codes if code in self._makers}
        held = sum(each == address for each in self._makers.values())
        if len(codes) >= limits.OPEN_EVENTS or crowds_out(held, len(codes), limits.OPEN_EVENTS):
            raise RefusalError(Refusal.TOO_MANY_EVENTS, count=len(codes))

    async def _sweep_forever(self) -> None:
        with suppress(StoreError):
            for code in await self._store.query(rows.under_way):
                try:
                    await self.running(code)
                except RefusalError as error:
                    log.error("%s", error)
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await self._sweep()

    async def _sweep(self) -> None:
        for code, running in list(self._running.items()):
            dormant = time.monotonic() - running.changed_at > limits.DORMANT_SECONDS
            if not (code in self._used_lately or running.listener) and (
                dormant or not running.busy
            ):
                self._running.pop(code, None)
                await running.close()
        self._used_lately.clear()
        with suppress(StoreError):
            for code in await self._store.query(rows.abandoned):
                if code not in self._running:
                    await self._store.change(rows.delete, code)
