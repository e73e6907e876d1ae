"""A thread that does jobs in the order they came."""

import asyncio
import sqlite3
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from queue import SimpleQueue
from typing import Any, TypeVar

from attrs import frozen

T = TypeVar("T")


class Worker(Executor):
    """Unlike a pool, it also takes jobs with no future, whose locks cost more than a step's SQL."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._open = True
        self._thread.start()

    def post(self, job: Callable[[], None]) -> None:
        """Have a job done that raises nothing, and reports for itself."""
        if not self._open:
            raise RuntimeError("the worker has been shut down")
        self._jobs.put(job)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()

        def job() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(fn(*args, **kwargs))
                except BaseException as error:
                    future.set_exception(error)

        self.post(job)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._open = False
        self._jobs.put(None)
        if wait:
            self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            job()
            # Or it would be kept, with all that it holds, until the next one.
            del job


@frozen
class Thread:
    """A connection, and the only thread that may use it."""

    worker: Worker
    connection: sqlite3.Connection


@asynccontextmanager
async def thread_for(opening: AbstractContextManager[sqlite3.Connection]) -> AsyncIterator[Thread]:
    loop, stack = asyncio.get_running_loop(), ExitStack()
    with Worker("store") as worker:
        connection = await loop.run_in_executor(worker, stack.enter_context, opening)
        try:
            yield Thread(worker, connection)
        finally:
            await loop.run_in_executor(worker, stack.close)
