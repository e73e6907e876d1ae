"""The one door for writes. All that arrive during one commit share the next."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from attrs import define, field

from iceflow_server.store.commits import transaction
from iceflow_server.store.commits.thread import Thread
from iceflow_server.store.database import StoreError, probe
from iceflow_server.store.tables import journal

log = logging.getLogger(__name__)

T = TypeVar("T")


@define
class _Waiting:
    group: transaction.Group = field(factory=transaction.Group)
    for_lines: list[asyncio.Future[None]] = field(factory=list)
    for_works: list[asyncio.Future[Any]] = field(factory=list)


class Writer:
    def __init__(
        self, folder: Path, thread: Thread, named: Callable[[sqlite3.Error], StoreError]
    ) -> None:
        self.failure: str | None = None
        """Why the latest commit failed, if it did."""
        self.commits = 0
        """How many have changed anything."""
        self.busy_since: float | None = None
        self.idle = asyncio.Event()
        self.idle.set()
        self._folder, self._thread, self._named = folder, thread, named
        self._loop = asyncio.get_running_loop()
        self._waiting = _Waiting()

    def append(self, lines: list[journal.Entry]) -> asyncio.Future[None]:
        self._waiting.group.lines += lines
        self._waiting.for_lines.append(written := self._next_commit())
        return written

    def change(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        self._waiting.group.works.append(work)
        self._waiting.for_works.append(written := self._next_commit())
        return written

    async def between_commits(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """For what SQLite will not do within a transaction."""
        return await self._thread.run(lambda _: self._timed(work))

    def _next_commit(self) -> asyncio.Future[Any]:
        if self.idle.is_set():
            self.idle.clear()
            self._loop.call_soon(self._begin)
        return self._loop.create_future()

    def _begin(self) -> None:
        waiting, self._waiting = self._waiting, _Waiting()

        def job() -> None:
            outcomes: list[object] | Exception
            try:
                outcomes = self._timed(partial(self._commit, waiting.group))
            except Exception as error:
                outcomes = error
            self._loop.call_soon_threadsafe(self._answer, waiting, outcomes)

        self._thread.worker.submit(job)

    def _timed(self, work: Callable[[sqlite3.Connection], T]) -> T:
        self.busy_since = time.monotonic()
        try:
            return work(self._thread.connection)
        except sqlite3.Error as error:
            raise self._named(error) from error
        finally:
            self.busy_since = None

    def _commit(self, group: transaction.Group, database: sqlite3.Connection) -> list[object]:
        rows_before = database.total_changes
        try:
            outcomes = transaction.write(database, group)
        except sqlite3.Error as error:
            if not self.failure:
                log.error(
                    "Nothing can be saved in %s, so clocks stand still: %s", self._folder, error
                )
            self.failure = str(error)
            raise
        rows = database.total_changes - rows_before
        self.commits += rows > group.works.count(probe)
        # A commit that wrote nothing says nothing of the disk.
        if self.failure and rows:
            log.info("Games can be saved again")
            self.failure = None
        return outcomes

    def _answer(self, waiting: _Waiting, outcomes: list[object] | Exception) -> None:
        if isinstance(outcomes, Exception):
            for each in (*waiting.for_lines, *waiting.for_works):
                self._settle(each, outcomes)
        else:
            for each in waiting.for_lines:
                self._settle(each, None)
            for each, outcome in zip(waiting.for_works, outcomes, strict=True):
                self._settle(each, outcome)
        if self._waiting.for_lines or self._waiting.for_works:
            self._begin()
        else:
            self.idle.set()

    def _settle(self, future: asyncio.Future[Any], outcome: object) -> None:
        if future.done():
            return
        if isinstance(outcome, sqlite3.Error):
            future.set_exception(self._named(outcome))
        elif isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
