"""The store as the event loop sees it. One thread writes, in groups, and another reads.

No transaction grows with the length of a game, so no move waits long behind one.
"""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar, TypeVarTuple

from iceflow_protocol.view import Status
from iceflow_server.store import database
from iceflow_server.store.commits.thread import Thread, thread_for
from iceflow_server.store.commits.writer import Writer
from iceflow_server.store.database import FILE_NAME, StoreError
from iceflow_server.store.restore_command import how_to_restore
from iceflow_server.store.tables import journal, rows
from iceflow_server.store.tables.rows import Listed, Outline, Receipt, StepBatch
from iceflow_server.table import Change, Header, Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
_CHECK_SECONDS = 0.5
_PROBE_SECONDS = 3
_SCRUB_TRIES, _SCRUB_SECONDS = 100, 0.05


class Store:
    def __init__(self, folder: Path, writer: Thread, reader: Thread) -> None:
        self.folder = folder
        self.copy_failure: str | None = None
        """Why the day's copy could not be made, if it could not."""
        self._damage: str | None = None
        self._writer, self._reader = Writer(folder, writer, self._named), reader
        self._unfiled = 0
        """About how many steps the journal has."""

    @classmethod
    @asynccontextmanager
    async def open(cls, folder: Path) -> AsyncIterator[Self]:
        async with (
            thread_for(database.opened(folder)) as writer,
            thread_for(database.reading(folder)) as reader,
            thread_for(database.reading(folder)) as checker,
        ):
            store = cls(folder, writer, reader)
            check = asyncio.create_task(store._check(checker))
            try:
                await store.file_journal()
                # A large file is checked while the server runs.
                await asyncio.wait([check], timeout=_CHECK_SECONDS)
                yield store
            finally:
                check.cancel()
                checker.connection.interrupt()
                await store.settle()

    @property
    def commits(self) -> int:
        """How many commits have changed anything."""
        return self._writer.commits

    @property
    def write_failure(self) -> str | None:
        """Why the latest write failed, if it did."""
        return self._writer.failure

    async def commit(
        self, change: Change, receipt: Receipt | None, was: Header | None = None
    ) -> None:
        """Return once a change is on disk. Given the header as it `was`, a step is an append."""
        if not (was and journal.can_hold(change, was)):
            await self.change(rows.write, change, receipt)
            return
        key, digest = (receipt.key, receipt.digest) if receipt else (None, None)
        lines = journal.lines_of(change, key, digest)
        written = self._writer.append(lines)
        self._unfiled += len(lines)
        if self._unfiled > journal.ROOM_STEPS:
            self._unfiled = 0
            self._writer.change(journal.file_oldest).add_done_callback(self._filed)
        await written

    async def change(self, work: Callable[[sqlite3.Connection, *Ts], T], *arguments: *Ts) -> T:
        """Write, and return once it is on disk. The work is done whole, or else not at all.

        It shares a transaction with whatever else is waiting, so it opens none, and must be brief.
        """
        return await self._writer.change(lambda connection: work(connection, *arguments))

    async def query(self, work: Callable[[sqlite3.Connection, *Ts], T], *arguments: *Ts) -> T:
        """Read what has been committed. No write waits for it."""
        return await self._run(self._reader, work, *arguments)

    async def file_journal(self) -> None:
        """File what the journal has, if that can be done. Nothing is lost if it cannot."""
        with suppress(StoreError):
            left = await self.query(journal.size)
            # Under load it never empties, and is filed as it fills.
            while left and (now_left := await self.change(journal.file_oldest)) < left:
                left = self._unfiled = now_left

    async def settle(self) -> None:
        await self._writer.idle.wait()
        await self.file_journal()

    async def scrub(self, *, rewrite: bool = False) -> None:
        """Leave nothing that has been deleted in the write-ahead log, once its readers are done.

        To `rewrite` the file also clears what an earlier release left in it. All writes wait.
        """
        if rewrite:
            await self._writer.between_commits(database.rewrite)
        for _ in range(_SCRUB_TRIES):
            if await self._writer.between_commits(database.empty_log):
                return
            await asyncio.sleep(_SCRUB_SECONDS)
        log.warning("The write-ahead log is being read, and keeps what was erased until it is not")

    async def stage(self, code: str, batches: Iterable[StepBatch]) -> None:
        """Write a new table's steps ahead of it. Nobody can find it until it is committed."""
        for batch in batches:
            await self.change(rows.stage, code, batch)

    async def save_time_used(self, used: dict[str, int]) -> None:
        await self.change(rows.save_time_used, used)

    async def outline(self, code: str) -> Outline | None:
        return await self.query(rows.outline, code)

    async def page(self, status: Status, before: int | None, size: int) -> list[Listed]:
        return await self.query(rows.page, status, before, size)

    async def find(self, codes: list[str]) -> list[Listed]:
        return await self.query(rows.find, codes)

    async def creation(self, key: bytes) -> tuple[str, bytes] | None:
        return await self.query(rows.creation, key)

    async def existing(self, codes: list[str]) -> set[str]:
        return await self.query(rows.existing, codes)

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

    async def amend(self, codes: list[str], amended: Callable[[Header], Header]) -> None:
        await self.change(rows.amend, codes, amended)

    def keeps_up(self, seconds: float) -> bool:
        """Tell whether a change would be stored just now, and within so long."""
        since = self._writer.busy_since
        return not self.write_failure and (since is None or time.monotonic() - since < seconds)

    async def probe(self) -> str | None:
        """Try a write, and return what is wrong with the store, if anything is."""
        try:
            with suppress(StoreError):
                await asyncio.wait_for(self._writer.change(database.probe), _PROBE_SECONDS)
        except TimeoutError:
            return f"{FILE_NAME} has taken over {_PROBE_SECONDS} seconds to write"
        if self.write_failure:
            return f"{FILE_NAME} cannot be written: {self.write_failure}"
        if not await asyncio.to_thread((self.folder / FILE_NAME).exists):
            return f"{FILE_NAME} has been moved or deleted"
        if self._damage:
            return f"{FILE_NAME} is damaged: {self._damage}"
        return self.copy_failure and f"no copy of {FILE_NAME} can be made: {self.copy_failure}"

    async def _check(self, checker: Thread) -> None:
        with suppress(StoreError):
            if fault := await self._run(checker, database.first_fault):
                self._note_damage(fault)
            if codes := await self.damaged():
                log.warning("Damaged tables, whose records can be fetched: %s", ", ".join(codes))

    def _note_damage(self, fault: str) -> None:
        if not self._damage:
            self._damage = fault
            log.error(
                "%s is damaged: %s. Save the records that you want. %s",
                self.folder / FILE_NAME,
                fault,
                how_to_restore(self.folder),
            )

    def _named(self, error: sqlite3.Error) -> StoreError:
        if database.is_damage(error):
            self._note_damage(str(error))
        return StoreError(str(error))

    def _filed(self, filing: asyncio.Future[int]) -> None:
        if not filing.exception():
            self._unfiled += filing.result()

    async def _run(
        self, thread: Thread, work: Callable[[sqlite3.Connection, *Ts], T], *arguments: *Ts
    ) -> T:
        try:
            return await thread.run(work, *arguments)
        except sqlite3.Error as error:
            raise self._named(error) from error
