"""The store as the event loop sees it: one thread does the waiting, and commits go in groups."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from typing import Self, TypeVar

from iceflow_protocol.view import Status
from iceflow_server.store import rows
from iceflow_server.store.database import StoreError, opened
from iceflow_server.store.rows import Listed, Receipt, StoredTable
from iceflow_server.table import Change

T = TypeVar("T")


class Store:
    def __init__(
        self, folder: Path, thread: ThreadPoolExecutor, database: sqlite3.Connection
    ) -> None:
        self.folder = folder
        self._thread = thread
        self._database = database
        self._group: list[tuple[Change, Receipt | None]] = []
        self._waiting: list[asyncio.Future[None]] = []
        self._idle = asyncio.Event()
        self._idle.set()

    @classmethod
    @asynccontextmanager
    async def open(cls, folder: Path) -> AsyncIterator[Self]:
        loop, stack = asyncio.get_running_loop(), ExitStack()
        with ThreadPoolExecutor(1, "store") as thread:
            store = cls(
                folder,
                thread,
                await loop.run_in_executor(thread, stack.enter_context, opened(folder)),
            )
            try:
                yield store
            finally:
                await store._idle.wait()
                await loop.run_in_executor(thread, stack.close)

    async def commit(self, change: Change, receipt: Receipt | None) -> None:
        """Return once a change is on disk. All that arrive during one write share the next."""
        loop = asyncio.get_running_loop()
        if self._idle.is_set():
            self._idle.clear()
            loop.call_soon(self._write_group)
        self._group.append((change, receipt))
        self._waiting.append(written := loop.create_future())
        await written

    async def read(self, code: str) -> StoredTable | None:
        return await self._run(lambda database: rows.read(database, code))

    async def page(self, status: Status, before: int | None, size: int) -> list[Listed]:
        return await self._run(lambda database: rows.page(database, status, before, size))

    async def find(self, codes: list[str]) -> list[Listed]:
        return await self._run(lambda database: rows.find(database, codes))

    async def creation(self, key: bytes) -> tuple[str, bytes] | None:
        return await self._run(lambda database: rows.creation(database, key))

    async def exists(self, code: str) -> bool:
        return await self._run(lambda database: rows.exists(database, code))

    async def count_unfinished(self, within_seconds: float) -> int:
        return await self._run(lambda database: rows.count_unfinished(database, within_seconds))

    async def expire(self, idle_seconds: float, spared: list[str]) -> list[str]:
        return await self._run(lambda database: rows.expire(database, idle_seconds, spared))

    async def mark_damaged(self, code: str) -> bool:
        return await self._run(lambda database: rows.mark_damaged(database, code))

    def _write_group(self) -> None:
        group, self._group = self._group, []
        waiting, self._waiting = self._waiting, []
        loop = asyncio.get_running_loop()

        def write() -> None:
            failure = None
            try:
                self._do(lambda database: rows.write(database, group))
            except Exception as error:
                failure = error
            loop.call_soon_threadsafe(self._written, waiting, failure)

        self._thread.submit(write)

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

    async def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(self._do, work))

    def _do(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Only for the store's own thread."""
        try:
            return work(self._database)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
