"""A connection, and the only thread that may use it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from typing import TypeVar, TypeVarTuple

from attrs import frozen

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


@frozen
class Thread:
    worker: ThreadPoolExecutor
    connection: sqlite3.Connection

    async def run(self, work: Callable[[sqlite3.Connection, *Ts], T], *arguments: *Ts) -> T:
        return await asyncio.wrap_future(self.worker.submit(work, self.connection, *arguments))


@asynccontextmanager
async def thread_for(opening: AbstractContextManager[sqlite3.Connection]) -> AsyncIterator[Thread]:
    loop, stack = asyncio.get_running_loop(), ExitStack()
    with ThreadPoolExecutor(1, "store") as worker:
        connection = await loop.run_in_executor(worker, stack.enter_context, opening)
        try:
            yield Thread(worker, connection)
        finally:
            await loop.run_in_executor(worker, stack.close)
