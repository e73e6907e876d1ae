"""Makes tables, finds them by code, and keeps in memory only those that are in use."""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Self

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import IceflowError, RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import quoted
from iceflow_protocol.view import Status, TableSummary
from iceflow_server import table as tables
from iceflow_server.boards import Shelf
from iceflow_server.bots.pool import BotPool
from iceflow_server.hall.receipts import need_same_intent, receipt_for
from iceflow_server.hall.room import Room
from iceflow_server.hall.services import Services
from iceflow_server.hall.shares import Guest, TableShares
from iceflow_server.records import Record
from iceflow_server.store import DamagedError, NewerError, Store, StoredTable, StoreError
from iceflow_server.table import Change, Header

log = logging.getLogger(__name__)

# No vowels, so that no code is a word, and no two that are easily misheard for each other.
_CODE_LETTERS = "BCFGHJKLMQRSTWXY"
_CODE_LENGTH = 5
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
        self.shelf = shelf
        self._services = Services(store, BotPool(), bot_delay, pick, host, self._listing_changed)
        self._store = store
        self._shares = TableShares(max_tables)
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._latest_codes: deque[str] = deque(maxlen=limits.OPEN_TABLES)
        """Given out, but perhaps not stored yet."""
        self._used_lately: set[str] = set()
        self._creating, self._copying = asyncio.Lock(), asyncio.Lock()
        self.lobby_listeners: set[Callable[[], None]] = set()
        """Each is called once, at the next change to a list of tables, and then dropped."""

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
        sweeper = asyncio.create_task(hall._sweep_forever())
        try:
            yield hall
        finally:
            sweeper.cancel()
            await asyncio.gather(*(room.close() for room in hall._rooms.values()))
            await hall._services.bots.close()

    async def submit(
        self,
        intent: requests.Intent,
        guest: Guest | None = None,
        upload: Callable[[], bytes] = bytes,
    ) -> str:
        """Carry out an intent or refuse it, and return the code of its table."""
        if isinstance(intent, requests.Creation):
            return await self._create(intent, guest, upload)
        room = await self.room(intent.table)
        if isinstance(intent, requests.Rematch) and not room.table.header.rematch:
            async with self._creating:
                await room.submit(intent, code := await self._spare_code(guest))
                if room.table.header.rematch == code:
                    self._shares.made(code, guest)
        else:
            await room.submit(intent)
        return room.table.header.code

    async def room(self, code: str) -> Room:
        """Return a table's room, loading it if need be. Codes may be in any letter case."""
        code = _normalised(code)
        if code not in self._rooms:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            return await asyncio.shield(self._loading[code])
        self._used_lately.add(code)
        return self._rooms[code]

    async def tables(self, status: Status, before: int | None) -> tuple[list[TableSummary], bool]:
        """Return a page of tables from the newest down, and whether there are more."""
        listed = await self._store.page(status, before, limits.TABLES_PER_PAGE + 1)
        page = [tables.summary_of(*each) for each in listed[: limits.TABLES_PER_PAGE]]
        return page, len(listed) > len(page)

    async def find(self, codes: Iterable[str]) -> list[TableSummary]:
        """Return those of some tables that exist, from the newest down."""
        listed = await self._store.find(list(map(_normalised, codes)))
        return [tables.summary_of(*each) for each in listed]

    async def record(self, code: str) -> Record:
        """Return a table's record so far. It is not replayed, so a damaged game has one too."""
        stored = await self._read(_normalised(code))
        return tables.record_of(stored.header, stored.steps)

    def sweep(self) -> None:
        """Drop the idle rooms that nobody has asked for since the sweep before."""
        self._rooms = {
            code: room
            for code, room in self._rooms.items()
            if code in self._used_lately or not room.idle
        }
        self._used_lately.clear()

    async def expire(self) -> None:
        """Delete the tables that never started, and that nobody has come to for a long while."""
        in_use = [*self._rooms, *self._loading]
        for code in await self._store.expire(limits.ABANDONED_SECONDS, in_use):
            log.info("Table %s was abandoned, and is gone", code)
            self._shares.ended(code)
            self._tell_lobby()

    async def _create(
        self, intent: requests.Creation, guest: Guest | None, upload: Callable[[], bytes]
    ) -> str:
        receipt = receipt_for(intent)
        # A long game takes a while to replay, and no new table should wait for that.
        async with self._creating if isinstance(intent, requests.Create) else self._copying:
            if earlier := await self._store.creation(receipt.key):
                code, digest = earlier
                need_same_intent(receipt, digest)
                return code
            code = await self._spare_code(guest)
            change = await self._made(intent, code, upload)
            await self._services.commit(change, receipt)
        if not change.table.header.result:
            self._shares.made(code, guest)
        log.info("Table %s is made, with %d seats", code, len(change.table.header.seats))
        self._tell_lobby()
        return code

    async def _made(
        self, intent: requests.Creation, code: str, upload: Callable[[], bytes]
    ) -> Change:
        match intent:
            case requests.Create():
                return tables.create(intent, code, self.shelf)
            case requests.Import():
                return await asyncio.to_thread(tables.imported, upload(), intent.token, code)
            case requests.Branch():
                room = await self.room(intent.table)
                header, steps = room.table.header, room.steps[:]
                return await asyncio.to_thread(tables.branched, header, steps, intent, code)

    async def _spare_code(self, guest: Guest | None) -> str:
        self._shares.check(guest, await self._store.count_unfinished(limits.DORMANT_SECONDS))
        while await self._store.exists(code := _new_code()) or code in self._latest_codes:
            pass
        self._latest_codes.append(code)
        return code

    async def _load(self, code: str) -> Room:
        try:
            stored = await self._read(code)
            try:
                table, steps = await asyncio.to_thread(tables.resume, stored.header, stored.steps)
            except RefusalError as error:
                raise await self._damaged(code, error) from error
            table = evolve(table, chat=stored.chat)
            self._rooms[code] = Room(self._services, table, steps, stored.receipts)
            self._used_lately.add(code)
            return self._rooms[code]
        finally:
            del self._loading[code]

    async def _read(self, code: str) -> StoredTable:
        try:
            stored = await self._store.read(code)
        except DamagedError as error:
            raise await self._damaged(code, error) from error
        except NewerError as error:
            log.warning("Table %s is from a newer Ice Flow, and is left as it is: %s", code, error)
            raise RefusalError(Refusal.NEWER_TABLE, table=code) from error
        if stored is None:
            raise RefusalError(Refusal.NO_SUCH_TABLE, table=quoted(code))
        return stored

    async def _damaged(self, code: str, error: IceflowError) -> RefusalError:
        if await self._store.mark_damaged(code):
            log.error("Table %s is damaged, and in no list any more: %s", code, error)
            self._tell_lobby()
        return RefusalError(Refusal.DAMAGED, table=code, problem=str(error))

    def _listing_changed(self, header: Header) -> None:
        if header.result:
            self._shares.ended(header.code)
        self._tell_lobby()

    def _tell_lobby(self) -> None:
        while self.lobby_listeners:
            self.lobby_listeners.pop()()

    async def _sweep_forever(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            self.sweep()
            with suppress(StoreError):
                await self.expire()


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def _normalised(code: str) -> str:
    return code.strip().upper()
