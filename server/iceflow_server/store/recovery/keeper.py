"""Keeping the day's copy up with a running server."""

import asyncio
import logging
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from iceflow_server.store.commits.thread import thread_for
from iceflow_server.store.database import cause_of, reading
from iceflow_server.store.recovery.copies import copy_the_day
from iceflow_server.store.recovery.files import SCRATCH_PREFIX, UnsoundError
from iceflow_server.store.restore_command import how_to_restore
from iceflow_server.store.store import Store

log = logging.getLogger(__name__)

PAUSE_SECONDS = 30.0
"""The rest of a minute is for the copy that was under way, and for the next."""


@asynccontextmanager
async def keeping_copies(store: Store) -> AsyncIterator[None]:
    """Renew the copy whenever anything has been committed, and once more at the end."""
    for left_by_a_kill in store.folder.glob(f"{SCRATCH_PREFIX}????????"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    copied: int | None = None

    async def renew() -> None:
        nonlocal copied
        if (commits := store.commits) == copied:
            return
        try:
            await thread.run(copy_the_day, store.folder)
        except Exception as error:  # Whatever it is, the host must hear that there is no copy.
            if (cause := cause_of(error)) != store.copy_failure:
                advice = how_to_restore(store.folder) if isinstance(error, UnsoundError) else ""
                log.error("No copy can be made in %s: %s. %s", store.folder, cause, advice)
            store.copy_failure = cause
        else:
            copied, store.copy_failure = commits, None

    async def keep_up() -> None:
        while True:
            await asyncio.sleep(PAUSE_SECONDS)
            await renew()

    # The connection stays open, so that it can still copy a database whose file is deleted.
    async with thread_for(reading(store.folder)) as thread:
        await thread.run(lambda database: database.execute("PRAGMA user_version").fetchone())
        keeping = asyncio.create_task(keep_up())
        try:
            yield
        finally:
            keeping.cancel()
            thread.connection.interrupt()
            await store.settle()
            await renew()
