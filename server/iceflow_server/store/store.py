"""The store as the event loop sees it. One thread writes, in groups, and another reads.

No transaction grows with the length of a game, so no move waits long behind one.
"""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self, TypeVar, TypeVarTuple

from attrs import frozen

from iceflow_protocol.view import Status
from iceflow_server.store import database, rows
from iceflow_server.store.database import FILE_NAME, StoreError
from iceflow_server.store.rows import Listed, Outline, Receipt, StepBatch, StoredTable
from iceflow_server.store.worker import Worker
from iceflow_server.table import Change, Header, Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
_CHECK_SECONDS = 0.5
_PROBE_SECONDS = 3


@frozen
class _Thread:
    """A connection, and the only thread that may use it."""

    executor: Worker
    connection: sqlite3.Connection


class Store:
    def __init__(self, folder: Path, writer: _Thread, reader: _Thread) -> None:
        self.folder = folder
        self.write_failure: str | None = None
        """Why the latest write failed, if it did."""
        self._damage: str | None = None
        self._writer, self._reader = writer, reader
        self._writing_since: float | None = None
        self._group: list[tuple[Change, Receipt | None]] = []
        self._waiting: list[asyncio.Future[None]] = []
        self._idle = asyncio.Event()
        self._idle.set()

    @classmethod
    @asynccontextmanager
    async def open(cls, folder: Path) -> AsyncIterator[Self]:
        async with (
            _thread(database.opened(folder)) as writer,
            _thread(database.reading(folder)) as reader,
            _thread(database.reading(folder)) as checker,
        ):
            store = cls(folder, writer, reader)
            check = asyncio.create_task(store._check(checker))
            try:
                # A large file is checked while the server runs.
                await asyncio.wait([check], timeout=_CHECK_SECONDS)
                yield store
            finally:
                check.cancel()
                checker.connection.interrupt()
                await store._idle.wait()

    async def commit(self, change: Change, receipt: Receipt | None) -> None:
        """Return once a change is on disk. All that arrive during one write share the next."""
        loop = asyncio.get_running_loop()
        if self._idle.is_set():
            self._idle.clear()
            loop.call_soon(self._write_group)
        self._group.append((change, receipt))
        self._waiting.append(written := loop.create_future())
        await written

    async def stage(self, code: str, batches: Iterable[StepBatch]) -> None:
        """Write a new table's steps ahead of it. Nobody can find it until it is committed."""
        for batch in batches:
            await self._write(rows.stage, code, batch)

    async def save_time_used(self, used: dict[str, int]) -> None:
        await self._write(rows.save_time_used, used)

    async def read(self, code: str) -> StoredTable | None:
        return await self.query(rows.read, code)

    async def outline(self, code: str) -> Outline | None:
        return await self.query(rows.outline, code)

    async def page(self, status: Status, before: int | None, size: int) -> list[Listed]:
        return await self.query(rows.page, status, before, size)

    async def find(self, codes: list[str]) -> list[Listed]:
        return await self.query(rows.find, codes)

    async def creation(self, key: bytes) -> tuple[str, bytes] | None:
        return await self.query(rows.creation, key)

    async def exists(self, code: str) -> bool:
        return await self.query(rows.exists, code)

    async def count_unfinished(self, within_seconds: float) -> int:
        return await self.query(rows.count_unfinished, within_seconds)

    async def unfinished(self, within_seconds: float) -> set[str]:
        return await self.query(rows.unfinished, within_seconds)

    async def damaged(self) -> list[str]:
        return await self.query(rows.damaged)

    async def expire(self, idle_seconds: float, spared: list[str]) -> list[str]:
        """Take away the idle tables that never started. `purge` then frees their room."""
        return await self.change(rows.expire, idle_seconds, spared)

    async def purge(self, spared: Callable[[str], bool]) -> None:
        """Delete what is left of expired tables, and of those that were never committed."""
        for code in await self.query(rows.partial):
            while not spared(code) and await self.change(rows.purge_some, code):
                pass

    async def mark_damaged(self, code: str) -> bool:
        return await self.change(rows.mark_damaged, code)

    async def mark_sound(self, table: Table) -> None:
        await self.change(rows.mark_sound, table)

    async def take_away(self, codes: list[str]) -> None:
        await self.change(rows.take_away, codes)

    async def amend(self, code: str, amended: Callable[[Header], Header]) -> None:
        await self.change(rows.amend, code, amended)

    async def query(self, work: Callable[[sqlite3.Connection, *Ts], T], *arguments: *Ts) -> T:
        """Read, for whoever keeps rows of their own here."""
        return await self._run(self._reader, work, *arguments)

    async def change(self, work: Callable[[sqlite3.Connection, *Ts], T], *arguments: *Ts) -> T:
        """Likewise write. The work opens its own transaction, if it needs one."""
        return await self._run(self._writer, work, *arguments)

    def keeps_up(self, seconds: float) -> bool:
        """Tell whether a change would be stored just now, and within so long."""
        since = self._writing_since
        return not self.write_failure and (since is None or time.monotonic() - since < seconds)

    async def probe(self) -> str | None:
        """Try a write, and return what is wrong with the store, if anything is."""
        try:
            with suppress(StoreError):
                await asyncio.wait_for(self._write(database.probe), _PROBE_SECONDS)
        except TimeoutError:
            return f"{FILE_NAME} has taken over {_PROBE_SECONDS} seconds to write"
        if self.write_failure:
            return f"{FILE_NAME} cannot be written: {self.write_failure}"
        if not await asyncio.to_thread((self.folder / FILE_NAME).exists):
            return f"{FILE_NAME} has been moved or deleted"
        return self._damage and f"{FILE_NAME} is damaged: {self._damage}"

    async def _check(self, checker: _Thread) -> None:
        with suppress(StoreError):
            if fault := await self._run(checker, database.first_fault):
                self._note_damage(fault)
            if codes := await self.damaged():
                log.warning("Damaged tables, whose records can be fetched: %s", ", ".join(codes))

    def _note_damage(self, fault: str) -> None:
        if not self._damage:
            self._damage = fault
            log.error(
                "%s is damaged: %s. Save the records that you want, and restore a backup.",
                self.folder / FILE_NAME,
                fault,
            )

    def _write_group(self) -> None:
        group, self._group = self._group, []
        waiting, self._waiting = self._waiting, []
        loop = asyncio.get_running_loop()

        def write() -> None:
            failure = None
            try:
                self._do_write(rows.write, group)
            except Exception as error:
                failure = error
            loop.call_soon_threadsafe(self._written, waiting, failure)

        self._writer.executor.post(write)

    def _written(self, waiting: list[asyncio.Future[None]], failure: Exception | None) -> None:
        for each in waiting:
            if failure and not each.done():
                each.set_exception(failure)
            elif not each.done():
                each.set_result(None)
        if self._group:
            self._write_group()
        else:
            self._idle.set()

    async def _write(
        self, work: Callable[[sqlite3.Connection, *Ts], None], *arguments: *Ts
    ) -> None:
        """For work that always writes, so that its outcome tells how the store is."""
        job = partial(self._do_write, work, *arguments)
        await asyncio.wrap_future(self._writer.executor.submit(job))

    async def _run(
        self, thread: _Thread, work: Callable[[sqlite3.Connection, *Ts], T], *arguments: *Ts
    ) -> T:
        job = partial(self._do, thread, work, *arguments)
        return await asyncio.wrap_future(thread.executor.submit(job))

    def _do_write(self, work: Callable[[sqlite3.Connection, *Ts], None], *arguments: *Ts) -> None:
        self._writing_since = time.monotonic()
        try:
            self._do(self._writer, work, *arguments)
        except StoreError as error:
            if not self.write_failure:
                log.error(
                    "Nothing can be saved in %s, so clocks stand still: %s", self.folder, error
                )
            self.write_failure = str(error)
            raise
        else:
            if self.write_failure:
                log.info("Games can be saved again")
            self.write_failure = None
        finally:
            self._writing_since = None

    def _do(
        self, thread: _Thread, work: Callable[[sqlite3.Connection, *Ts], T], *arguments: *Ts
    ) -> T:
        try:
            return work(thread.connection, *arguments)
        except sqlite3.Error as error:
            if database.is_damage(error):
                self._note_damage(str(error))
            raise StoreError(str(error)) from error


@asynccontextmanager
async def _thread(opening: AbstractContextManager[sqlite3.Connection]) -> AsyncIterator[_Thread]:
    loop, stack = asyncio.get_running_loop(), ExitStack()
    with Worker("store") as executor:
        connection = await loop.run_in_executor(executor, stack.enter_context, opening)
        try:
            yield _Thread(executor, connection)
        finally:
            await loop.run_in_executor(executor, stack.close)
