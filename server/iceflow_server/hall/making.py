"""Makes tables: once for each intent, within the quotas, and under codes that no other has."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from weakref import WeakValueDictionary

from iceflow_protocol import limits, requests
from iceflow_server import table as tables
from iceflow_server.hall import replays
from iceflow_server.hall.quotas import Guest, TableQuotas
from iceflow_server.hall.replays import Copy
from iceflow_server.hall.rooms import Rooms
from iceflow_server.hall.services import Services
from iceflow_server.runtime import Attempt, new_code, normalised, saving
from iceflow_server.store import Receipt
from iceflow_server.table import Change, Header

log = logging.getLogger(__name__)


class Making:
    def __init__(self, services: Services, rooms: Rooms, quotas: TableQuotas) -> None:
        self.staging: set[str] = set()
        """The tables whose steps are being written ahead of them."""
        self._services, self._store = services, services.store
        self._rooms, self._quotas = rooms, quotas
        self._latest_codes: deque[str] = deque(maxlen=limits.OPEN_TABLES)
        """Given out, but perhaps not stored yet."""
        self._creating = asyncio.Lock()
        self._repeats: WeakValueDictionary[bytes, asyncio.Lock] = WeakValueDictionary()
        """By receipt, so that a creation waits for its own first attempt and for no other."""

    async def create(
        self,
        intent: requests.Creation,
        attempt: Attempt,
        guest: Guest | None,
        upload: Callable[[], bytes],
    ) -> str:
        receipt = attempt.receipt
        async with self._repeats.setdefault(receipt.key, asyncio.Lock()):
            made = {key: each for key in attempt.keys if (each := await self._store.creation(key))}
            if first := attempt.repeats({key: digest for key, (_, digest) in made.items()}):
                return made[first][0]
            if isinstance(intent, requests.Create):
                async with self._creating:
                    change = tables.create(
                        intent, await self._spare_code(guest), self._services.shelf
                    )
                    with saving("A new table"):
                        await self._store.commit(change, receipt)
                header = change.table.header
            else:
                header = await self._copy(intent, guest, upload, receipt)
        if not header.result:
            self._quotas.made(header.code, guest)
        log.info("Table %s is made, with %d seats", header.code, len(header.seats))
        return header.code

    async def rematch(
        self, intent: requests.Rematch, attempt: Attempt, guest: Guest | None
    ) -> None:
        table = normalised(intent.table)
        await self._rooms.get(table)
        async with self._creating:
            # The room may leave memory during either wait.
            room = await self._rooms.get(table)
            code = "" if room.table.header.rematch else await self._spare_code(guest)
            room = await self._rooms.get(table)
            await room.submit(intent, attempt, code)
            if room.table.header.rematch == code:
                self._quotas.made(code, guest)

    async def forget_rematches(self, gone: list[str]) -> None:
        for room in list(self._rooms.loaded.values()):
            if (rematch := room.table.header.rematch) and rematch in gone:
                async with self._creating:
                    await room.forget_rematch(rematch)

    async def spare_codes(self, count: int) -> tuple[str, ...]:
        self._quotas.check_round(count, await self._store.count_unfinished(limits.DORMANT_SECONDS))
        return await self._unused_codes(count)

    async def _copy(
        self,
        intent: requests.Import | requests.Branch,
        guest: Guest | None,
        upload: Callable[[], bytes],
        receipt: Receipt,
    ) -> Header:
        lane = self._services.workers.replays
        if isinstance(intent, requests.Import):
            async with lane.turn(long=intent.size > limits.SHORT_RECORD_BYTES) as run:
                code = await self._spare_code(guest)
                copy = await run(replays.imported, upload(), intent.token, code)
                return await self._keep(copy, receipt)
        room = await self._rooms.get(normalised(intent.table))
        header, steps = room.table.header, room.steps.copy()
        # Or the line would keep in memory every room that it waits on.
        del room
        async with lane.turn(long=intent.step_count > limits.SHORT_GAME_STEPS) as run:
            code = await self._spare_code(guest)
            copy = await run(replays.branched, header, steps, intent, code)
            return await self._keep(copy, receipt)

    async def _keep(self, copy: Copy, receipt: Receipt) -> Header:
        table = copy.replayed.table
        self.staging.add(code := table.header.code)
        try:
            with saving("A new table"):
                await self._store.stage(code, copy.batches)
                await self._store.commit(Change(table), receipt)
        finally:
            self.staging.discard(code)
        self._rooms.offer(copy.replayed)
        return table.header

    async def _spare_code(self, guest: Guest | None) -> str:
        self._quotas.check(guest, await self._store.count_unfinished(limits.DORMANT_SECONDS))
        return (await self._unused_codes(1))[0]

    async def _unused_codes(self, count: int) -> tuple[str, ...]:
        codes: list[str] = []
        while len(codes) < count:
            drawn = {new_code() for _ in range(count - len(codes))}
            fresh = drawn - await self._store.existing([*drawn]) - {*self._latest_codes, *codes}
            self._latest_codes += fresh
            codes += fresh
        return tuple(codes)
