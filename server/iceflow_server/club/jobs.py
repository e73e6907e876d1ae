"""Long changes. Each is accepted in one commit, and the rest is done here, a batch at a time.

What is left to do is always read from the store, so a job may be begun again at any point: after
a full disk, or by the next server.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from attrs import define, evolve, field

from iceflow_protocol import club
from iceflow_protocol.errors import RefusalError
from iceflow_server.club.rerating import rerate_while_asked
from iceflow_server.hall import Hall
from iceflow_server.store import StoreError, results
from iceflow_server.store.club import Owed, housekeeping, jobs, members, rerating

log = logging.getLogger(__name__)

_TABLES_TO_A_COMMIT = 50
_ANSWER_SECONDS = 3.0
_RETRY_SECONDS = 0.1
# Writing the file afresh holds up every move, so a large one waits until nobody is playing.
_SMALL_FILE_BYTES = 16 * 2**20
_QUIET_SECONDS = 600
_LOOK_SECONDS = 60


@define(eq=False)
class Job:
    shown: club.Job
    rested: asyncio.Event = field(factory=asyncio.Event)
    """Is set when it has finished, or first has to wait."""

    def show(self, stage: club.JobStage, done: int = 0, total: int = 0) -> None:
        self.shown = club.Job(self.shown.kind, stage, done, total)

    async def answerable(self) -> None:
        """Wait a little, so that a short job is whole by the time that it is answered."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.rested.wait(), _ANSWER_SECONDS)


Work = Callable[[Job], Awaitable[None]]


class Jobs:
    def __init__(self, hall: Hall) -> None:
        self.followers: list[Callable[[], Awaitable[None]]] = []
        """Are told when a player has been renamed, merged, erased or banned, or tables deleted."""
        self._hall, self._store = hall, hall.store
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._following, self._rerating = asyncio.Lock(), asyncio.Lock()

    @property
    def shown(self) -> tuple[club.Job, ...]:
        return tuple(job.shown for job in self._running)

    async def resume(self) -> None:
        """Take up what an earlier server has left."""
        for owed in await self._store.change(jobs.unfinished):
            self.follow(owed)
        if await self._store.query(rerating.asked):
            self._start(club.Job("rerate", "ratings"), self._rerate)

    def follow(self, owed: Owed) -> Job:
        """Bring tables, events and ratings into line with what has become of a player."""
        shown = club.Job(owed.kind, "tables", 0, owed.total)
        return self._start(shown, partial(self._follow, owed))

    def clear_away(self) -> Job:
        """Rate the results again without some deleted tables, and free the room of their steps."""
        return self._start(club.Job("delete", "ratings"), self._clear_away)

    async def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    def _start(self, shown: club.Job, work: Work) -> Job:
        job = Job(shown)
        self._running[job] = asyncio.create_task(self._see_through(job, work))
        return job

    async def _see_through(self, job: Job, work: Work) -> None:
        pause = _RETRY_SECONDS
        while problem := await self._try(job, work):
            job.shown = evolve(job.shown, problem=problem)
            job.rested.set()
            await asyncio.sleep(pause)
            # Play goes on the moment that the store is well again, and so must this.
            pause = pause if self._store.write_failure else min(pause * 2, _LOOK_SECONDS)
        del self._running[job]
        job.rested.set()

    async def _try(self, job: Job, work: Work) -> str | None:
        """Return what holds a job up, if anything does."""
        # The timekeeper keeps trying a store that fails.
        if job.shown.problem and self._store.write_failure:
            return self._store.write_failure
        try:
            await work(job)
        except StoreError as error:
            return str(error)
        except RefusalError as error:
            return str(error.details.get("problem", error))
        except Exception as error:
            log.exception("A job (%s) could not go on, and will try again", job.shown.kind)
            return type(error).__name__
        return None

    async def _follow(self, owed: Owed, job: Job) -> None:
        await self._tell_followers()
        if owed.kind != "ban":
            await self._follow_in_tables(owed, job)
        if owed.kind == "merge":
            await self._store.change(results.ask_to_rerate)
            await self._rerate(job)
        if owed.kind == "erase":
            await self._scrub(job)
        await self._store.change(jobs.finish, owed.number)

    async def _follow_in_tables(self, owed: Owed, job: Job) -> None:
        # Those in memory have chat, and may be writing their headers this moment.
        await self._follow_in(owed.player, list(done := self._hall.in_memory))
        # Again and again, since a rematch can copy a seat from a table that is behind.
        while codes := await self._behind(owed.player, done):
            total = max(owed.total, len(codes))
            for start in range(0, len(codes), _TABLES_TO_A_COMMIT):
                job.show("tables", total - len(codes) + start, total)
                await self._follow_in(owed.player, codes[start : start + _TABLES_TO_A_COMMIT])
            done = done | set(codes)
        # What is behind even now has a header that cannot be read, or a later change to follow.
        codes = await self._store.query(jobs.index_behind, owed.player)
        for start in range(0, len(codes), _TABLES_TO_A_COMMIT):
            await self._follow_in(
                owed.player, codes[start : start + _TABLES_TO_A_COMMIT], mend=True
            )

    async def _behind(self, player: int, done: set[str]) -> list[str]:
        codes = await self._store.query(jobs.tables_behind, player)
        return [code for code in codes if code not in done]

    async def _follow_in(self, player: int, codes: list[str], *, mend: bool = False) -> None:
        # Read afresh for each batch, and under a lock, or an earlier name could be written last.
        async with self._following:
            fate = await self._store.query(members.fate, player)
            await self._hall.follow_at(fate, codes)
            if mend:
                await self._store.change(jobs.mend_index, fate, codes)

    async def _clear_away(self, job: Job) -> None:
        await self._tell_followers()
        await self._rerate(job)
        job.show("file")
        await self._hall.purge()

    async def _tell_followers(self) -> None:
        for follow in self.followers:
            await follow()

    async def _rerate(self, job: Job) -> None:
        job.show("ratings")
        async with self._rerating:
            await rerate_while_asked(self._hall, partial(job.show, "ratings"))

    async def _scrub(self, job: Job) -> None:
        job.show("file")
        # This much needs no room and no quiet, and leaves only what a page's gaps may hold.
        await self._store.scrub()
        while not await self._may_rewrite():
            job.rested.set()
            await asyncio.sleep(_LOOK_SECONDS)
        await self._store.scrub(rewrite=True)

    async def _may_rewrite(self) -> bool:
        used, free = await asyncio.to_thread(housekeeping.disk, self._store.folder)
        if free < 2 * used:
            raise StoreError("the disk has no room to write the database afresh")
        return used < _SMALL_FILE_BYTES or not await self._store.count_unfinished(_QUIET_SECONDS)
