"""All the tables of a server, as the rest of it sees them."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Self

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.view import Status, TableSummary
from iceflow_server import table as tables
from iceflow_server.boards import Shelf
from iceflow_server.hall.making import Making
from iceflow_server.hall.quotas import Guest, TableQuotas
from iceflow_server.hall.room import Room
from iceflow_server.hall.rooms import Rooms
from iceflow_server.hall.services import Services
from iceflow_server.hall.timekeeper import Timekeeper
from iceflow_server.hall.voyages import Voyages
from iceflow_server.runtime import Attempt, normalised, repeating, saving
from iceflow_server.store import Listed, Store
from iceflow_server.table import Header, PlayerFate

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 60


class Hall:
    def __init__(
        self,
        store: Store,
        bot_delay: float,
        max_tables: int,
        pick: tables.Pick,
        host: str | None,
        shelf: Shelf,
    ) -> None:
        self.pick = pick
        self.host = host
        self.store = store
        self.timekeeper = Timekeeper(store)
        self._services = Services(
            store, self.timekeeper, bot_delay, pick, host, shelf, self._listing_changed
        )
        self.workers = self._services.workers
        self._quotas = TableQuotas(max_tables)
        self._rooms = Rooms(self._services, self.tell_lobby)
        self.voyages = Voyages(self.workers.replays, self._rooms.record_file)
        self._making = Making(self._services, self._rooms, self._quotas)
        self.lobby_listeners: set[Callable[[], None]] = set()
        """Each is called once, at the next change to a list of tables, and then dropped."""

    @property
    def shelf(self) -> Shelf:
        return self._services.shelf

    @shelf.setter
    def shelf(self, shelf: Shelf) -> None:
        self._services.shelf = shelf

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        store: Store,
        *,
        bot_delay: float,
        max_tables: int = limits.OPEN_TABLES,
        pick: tables.Pick = secrets.randbelow,
        host_token: str | None = None,
        shelf: Shelf | None = None,
    ) -> AsyncIterator[Self]:
        host = tables.holder_of(host_token) if host_token else None
        hall = cls(store, bot_delay, max_tables, pick, host, shelf or Shelf())
        try:
            async with hall.timekeeper.keeping(), repeating(_SWEEP_SECONDS, hall._keep_house):
                yield hall
        finally:
            await hall._rooms.stop()
            await hall.timekeeper.close()
            await hall.workers.close()

    @property
    def in_memory(self) -> set[str]:
        return self._rooms.codes

    async def submit(
        self,
        intent: requests.Intent,
        guest: Guest | None = None,
        upload: Callable[[], bytes] = bytes,
        attempt: Attempt | None = None,
    ) -> str:
        """Carry out an intent or refuse it, and return the code of its table."""
        attempt = attempt or Attempt.of(intent)
        if isinstance(intent, requests.Creation):
            code = await self._making.create(intent, attempt, guest, upload)
            self.tell_lobby()
            return code
        code = normalised(intent.table)
        if isinstance(intent, requests.Rematch):
            await self._making.rematch(intent, attempt, guest)
        else:
            await (await self._rooms.get(code)).submit(intent, attempt)
        return code

    async def room(self, code: str) -> Room:
        """Return a table's room, loading it if need be."""
        return await self._rooms.get(normalised(code))

    async def tables(self, status: Status, before: int | None) -> tuple[list[TableSummary], bool]:
        """Return a page of tables from the newest down, and whether there are more."""
        listed = await self.store.page(status, before, limits.TABLES_PER_PAGE + 1)
        page = list(map(self._summary, listed[: limits.TABLES_PER_PAGE]))
        return page, len(listed) > len(page)

    async def find(self, codes: Iterable[str]) -> list[TableSummary]:
        """Return those of some tables that exist, from the newest down."""
        listed = await self.store.find(list(map(normalised, codes)))
        return list(map(self._summary, listed))

    async def record_file(self, code: str) -> bytes:
        return await self._rooms.record_file(normalised(code))

    async def spare_codes(self, count: int) -> tuple[str, ...]:
        """Return codes for tables that the caller will store, if the hall has room for them all."""
        return await self._making.spare_codes(count)

    async def delete(self, codes: list[str]) -> None:
        """Delete tables, whoever is at them, or refuse. `purge` frees the room of their steps."""
        codes = list(map(normalised, codes))
        async with self._rooms.deleting(codes):
            with saving("A deletion"):
                await self.store.take_away(codes)
        await self._forget(codes)

    async def purge(self) -> None:
        await self.store.purge(spared=self._making.staging.__contains__)

    async def follow_at(self, fate: PlayerFate, codes: list[str]) -> None:
        """Have a few tables follow what has become of a player, or refuse. It can be repeated."""
        loaded = self._rooms.loaded
        async with self._rooms.none_loading(codes):
            rooms = [loaded.use(code) for code in codes if code in loaded]
            if stored := [code for code in codes if code not in loaded]:
                with saving("A change to a player's tables"):
                    await self.store.amend(stored, partial(tables.with_fate, fate=fate))
            # At once, so that they share commits, and all to their end even if one fails.
            following = (room.follow(fate) for room in rooms)
            for failure in filter(None, await asyncio.gather(*following, return_exceptions=True)):
                raise failure
        self.tell_lobby()

    def sweep(self) -> None:
        self._rooms.sweep()

    async def expire(self) -> None:
        """Delete the tables that never started and have long stood still, and free the quotas."""
        for code in self._quotas.counted - await self.store.unfinished(limits.DORMANT_SECONDS):
            self._quotas.ended(code)
        while codes := await self._expire_some():
            for code in codes:
                log.info("Table %s was abandoned, and is gone", code)
            await self._forget(codes)
        await self.purge()

    def tell_lobby(self) -> None:
        while self.lobby_listeners:
            self.lobby_listeners.pop()()

    async def _keep_house(self) -> None:
        await self.store.file_journal()
        self.sweep()
        await self.expire()

    async def _expire_some(self) -> list[str]:
        async with self._rooms.none_loading():
            return await self.store.expire(limits.ABANDONED_SECONDS, list(self.in_memory))

    async def _forget(self, codes: list[str]) -> None:
        for code in codes:
            self._quotas.ended(code)
        await self._making.forget_rematches(codes)
        self.tell_lobby()

    def _summary(self, listed: Listed) -> TableSummary:
        room = self._rooms.loaded.get(listed.header.code)
        if room and room.changed_at is not None:
            # Its latest steps may be in the journal still.
            listed = listed._replace(idle_seconds=round(time.monotonic() - room.changed_at))
        return evolve(tables.summary_of(*listed), attended=bool(room and room.attended))

    def _listing_changed(self, header: Header) -> None:
        if header.result:
            self._quotas.ended(header.code)
        self.tell_lobby()
