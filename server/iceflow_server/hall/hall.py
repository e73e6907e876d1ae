"""Makes tables, finds them by code, and keeps in memory only those that are in use."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self, TypeVar
from weakref import WeakValueDictionary

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import quoted
from iceflow_protocol.view import Status, TableSummary
from iceflow_server import table as tables
from iceflow_server.boards import Shelf
from iceflow_server.hall import replays
from iceflow_server.hall.codes import new_code
from iceflow_server.hall.queues import asker
from iceflow_server.hall.receipts import need_same_intent, receipt_for
from iceflow_server.hall.replays import Copy, Lanes, Replayed, Runner
from iceflow_server.hall.residents import Residents
from iceflow_server.hall.room import Room
from iceflow_server.hall.saving import saving
from iceflow_server.hall.services import Services
from iceflow_server.hall.shares import Guest, TableShares, crowds_out
from iceflow_server.hall.timekeeper import Timekeeper
from iceflow_server.hall.unattended import repeating
from iceflow_server.store import (
    DamagedError,
    Listed,
    NewerError,
    Outline,
    Receipt,
    Store,
    StoreError,
)
from iceflow_server.table import Change, Header, Succession

log = logging.getLogger(__name__)

T = TypeVar("T")

_SWEEP_SECONDS = 60
_AMENDED_AT_A_TIME = 50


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
        self.store = store
        self.timekeeper = Timekeeper(store)
        self._services = Services(
            store, self.timekeeper, bot_delay, pick, host, shelf, self._listing_changed
        )
        # An export replays nothing, and a browser would not wait for it behind those that do.
        self._replays, self._exports = Lanes(), Lanes()
        self._shares = TableShares(max_tables)
        self._rooms: Residents[Room] = Residents()
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._latest_codes: deque[str] = deque(maxlen=limits.OPEN_TABLES)
        """Given out, but perhaps not stored yet."""
        self._long_games: dict[str, str] = {}
        """Those in memory, each with the address that brought it there."""
        self._staging: set[str] = set()
        self._creating, self._expiring = asyncio.Lock(), asyncio.Lock()
        self._repeats: WeakValueDictionary[bytes, asyncio.Lock] = WeakValueDictionary()
        """By receipt, so that a creation waits for its own first attempt and for no other."""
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
        chores = asyncio.create_task(hall.timekeeper.run())
        try:
            async with repeating(_SWEEP_SECONDS, hall._keep_house):
                yield hall
        finally:
            chores.cancel()
            for loading in hall._loading.values():
                loading.cancel()
            await asyncio.gather(chores, *hall._loading.values(), return_exceptions=True)
            await asyncio.gather(*(room.close() for room in hall._rooms.values()))
            await hall.timekeeper.close()
            pools = (hall._services.bots, hall._services.analyst, hall._replays, hall._exports)
            await asyncio.gather(*(each.close() for each in pools))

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
        if isinstance(intent, requests.Rematch):
            async with self._creating:
                # The room may leave memory during either wait.
                room = await self.room(intent.table)
                code = "" if room.table.header.rematch else await self._spare_code(guest)
                room = await self.room(intent.table)
                await room.submit(intent, code)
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
        return self._rooms.use(code)

    async def tables(self, status: Status, before: int | None) -> tuple[list[TableSummary], bool]:
        """Return a page of tables from the newest down, and whether there are more."""
        listed = await self.store.page(status, before, limits.TABLES_PER_PAGE + 1)
        page = list(map(self._summary, listed[: limits.TABLES_PER_PAGE]))
        return page, len(listed) > len(page)

    async def find(self, codes: Iterable[str]) -> list[TableSummary]:
        """Return those of some tables that exist, from the newest down."""
        listed = await self.store.find(list(map(_normalised, codes)))
        return list(map(self._summary, listed))

    async def record_file(self, code: str) -> bytes:
        """Return a table's record so far. It is not replayed, so a damaged game has one too."""
        code = _normalised(code)
        outline = await self._outline(code)
        async with self._exports.turn(long=outline.size > limits.SHORT_GAME_STEPS) as run:
            try:
                return await self._read(run, replays.exported, code)
            except RefusalError as error:
                if error.reason is not Refusal.DAMAGED:
                    raise
            return await run(replays.salvaged, self.store.folder, code)

    def sweep(self) -> None:
        """Drop the idle rooms that nobody has asked for since the sweep before."""
        self._rooms.sweep(keep=lambda room: not room.idle)
        self._long_games = {
            code: address for code, address in self._long_games.items() if code in self._rooms
        }

    async def expire(self) -> None:
        """Delete the tables that never started and have long stood still, and free the shares."""
        for code in self._shares.counted - await self.store.unfinished(limits.DORMANT_SECONDS):
            self._shares.ended(code)
        while codes := await self._expire_some():
            for code in codes:
                log.info("Table %s was abandoned, and is gone", code)
            await self._forget(codes)
        await self.purge()

    async def delete(self, codes: list[str]) -> None:
        """Delete tables, whoever is at them. The next sweep frees the room of their steps."""
        codes = list(map(_normalised, codes))
        async with self._no_loading(codes), AsyncExitStack() as held:
            for room in [self._rooms[code] for code in set(codes) & self._rooms.keys()]:
                await held.enter_async_context(room.leaving())
            with saving("A deletion"):
                await self.store.take_away(codes)
            for code in codes:
                self._rooms.pop(code, None)
                self._long_games.pop(code, None)
        await self._forget(codes)

    async def follow(self, succession: Succession, codes: list[str]) -> None:
        """Have the tables in memory, and these others, follow what has become of a player."""
        codes = sorted({*self._rooms, *codes})
        for start in range(0, len(codes), _AMENDED_AT_A_TIME):
            await self.follow_at(succession, codes[start : start + _AMENDED_AT_A_TIME])

    async def follow_at(self, succession: Succession, codes: list[str]) -> None:
        """Have a few tables follow what has become of a player, or refuse. It can be repeated."""
        async with self._no_loading(codes):
            rooms = [self._rooms.use(code) for code in codes if code in self._rooms]
            if stored := [code for code in codes if code not in self._rooms]:
                with saving("A change to a player's tables"):
                    await self.store.amend(stored, partial(tables.succeeded, succession=succession))
            await _all(room.follow(succession) for room in rooms)
        self.tell_lobby()

    async def purge(self) -> None:
        """Free the room of deleted tables' steps."""
        await self.store.purge(spared=self._staging.__contains__)

    async def spare_codes(self, count: int) -> tuple[str, ...]:
        """Return codes for tables that the caller will store, if the hall has room for them all."""
        self._shares.check_round(count, await self.store.count_unfinished(limits.DORMANT_SECONDS))
        return await self._unused_codes(count)

    def tell_lobby(self) -> None:
        while self.lobby_listeners:
            self.lobby_listeners.pop()()

    @property
    def in_memory(self) -> set[str]:
        return {*self._rooms, *self._loading}

    @asynccontextmanager
    async def _no_loading(self, codes: list[str]) -> AsyncIterator[None]:
        """Keep tables that are not in memory from being read into it."""
        while True:
            async with self._expiring:
                if not (
                    loading := [self._loading[code] for code in codes if code in self._loading]
                ):
                    yield
                    return
            await asyncio.wait(loading)

    async def _forget(self, codes: list[str]) -> None:
        for code in codes:
            self._shares.ended(code)
        for room in list(self._rooms.values()):
            if (rematch := room.table.header.rematch) and rematch in codes:
                async with self._creating:
                    await room.forget_rematch(rematch)
        self.tell_lobby()

    def _summary(self, listed: Listed) -> TableSummary:
        room = self._rooms.get(listed.header.code)
        if room and room.changed_at is not None:
            # Its latest steps may be in the journal still.
            listed = listed._replace(idle_seconds=round(time.monotonic() - room.changed_at))
        return evolve(tables.summary_of(*listed), attended=bool(room and room.attended))

    async def _expire_some(self) -> list[str]:
        async with self._expiring:
            return await self.store.expire(limits.ABANDONED_SECONDS, list(self.in_memory))

    async def _create(
        self, intent: requests.Creation, guest: Guest | None, upload: Callable[[], bytes]
    ) -> str:
        receipt = receipt_for(intent)
        async with self._repeats.setdefault(receipt.key, asyncio.Lock()):
            if earlier := await self.store.creation(receipt.key):
                code, digest = earlier
                need_same_intent(receipt, digest)
                return code
            if isinstance(intent, requests.Create):
                async with self._creating:
                    change = tables.create(intent, await self._spare_code(guest), self.shelf)
                    with saving("A new table"):
                        await self.store.commit(change, receipt)
                header = change.table.header
            else:
                header = await self._copy(intent, guest, upload, receipt)
        if not header.result:
            self._shares.made(header.code, guest)
        log.info("Table %s is made, with %d seats", header.code, len(header.seats))
        self.tell_lobby()
        return header.code

    async def _copy(
        self,
        intent: requests.Import | requests.Branch,
        guest: Guest | None,
        upload: Callable[[], bytes],
        receipt: Receipt,
    ) -> Header:
        if isinstance(intent, requests.Import):
            async with self._replays.turn(long=intent.size > limits.SHORT_RECORD_BYTES) as run:
                code = await self._spare_code(guest)
                copy = await run(replays.imported, upload(), intent.token, code)
                return await self._keep(copy, receipt)
        room = await self.room(intent.table)
        header, steps = room.table.header, room.steps.copy()
        # Or the line would keep in memory every room that it waits on.
        del room
        async with self._replays.turn(long=intent.step_count > limits.SHORT_GAME_STEPS) as run:
            code = await self._spare_code(guest)
            copy = await run(replays.branched, header, steps, intent, code)
            return await self._keep(copy, receipt)

    async def _keep(self, copy: Copy, receipt: Receipt) -> Header:
        """Store a new table, and keep it in memory so that opening it replays nothing."""
        table = copy.replayed.table
        code = table.header.code
        self._staging.add(code)
        try:
            with saving("A new table"):
                await self.store.stage(code, copy.batches)
                await self.store.commit(Change(table), receipt)
        finally:
            self._staging.discard(code)
        if code not in self._rooms and code not in self._loading:
            with suppress(RefusalError):
                self._make_room_for(table.game.step_count)
                self._admit(copy.replayed)
        return table.header

    async def _spare_code(self, guest: Guest | None) -> str:
        self._shares.check(guest, await self.store.count_unfinished(limits.DORMANT_SECONDS))
        return (await self._unused_codes(1))[0]

    async def _unused_codes(self, count: int) -> tuple[str, ...]:
        codes: list[str] = []
        while len(codes) < count:
            drawn = {new_code() for _ in range(count - len(codes))}
            fresh = drawn - await self.store.existing([*drawn]) - {*self._latest_codes, *codes}
            self._latest_codes += fresh
            codes += fresh
        return tuple(codes)

    async def _load(self, code: str) -> Room:
        try:
            # A table that is being taken away must not be read first.
            async with self._expiring:
                pass
            outline = await self._outline(code)
            async with self._replays.turn(long=outline.size > limits.SHORT_GAME_STEPS) as run:
                self._make_room_for(outline.size)
                replayed = await self._read(run, replays.opened, code)
                if outline.damaged:
                    log.info("Table %s opens again, and is back in the lists", code)
                    with suppress(StoreError):
                        await self.store.mark_sound(replayed.table)
                    self.tell_lobby()
                return self._admit(replayed)
        finally:
            del self._loading[code]

    def _make_room_for(self, step_count: int) -> None:
        """Keep the long games in memory within their limit: drop an idle one, or refuse."""
        if step_count <= limits.SHORT_GAME_STEPS:
            return
        games, most = self._long_games, limits.LONG_GAMES_IN_MEMORY
        while True:
            held = sum(address == asker.get() for address in games.values())
            if len(games) < most and not crowds_out(held, len(games), most):
                return
            if not (idle := next((code for code in games if self._rooms[code].idle), None)):
                raise RefusalError(Refusal.TOO_MANY_TABLES, limit=len(games))
            del games[idle], self._rooms[idle]

    def _admit(self, replayed: Replayed) -> Room:
        code = replayed.table.header.code
        self._rooms[code] = Room(self._services, replayed)
        if len(replayed.steps) > limits.SHORT_GAME_STEPS:
            self._long_games[code] = asker.get()
        return self._rooms.use(code)

    async def _outline(self, code: str) -> Outline:
        if outline := await self.store.outline(code):
            return outline
        raise RefusalError(Refusal.NO_SUCH_TABLE, table=quoted(code))

    async def _read(self, run: Runner, work: Callable[[Path, str], T | None], code: str) -> T:
        try:
            found = await run(work, self.store.folder, code)
        except DamagedError as error:
            with suppress(StoreError):
                if await self.store.mark_damaged(code):
                    log.error("Table %s is damaged, and in no list any more: %s", code, error)
                    self.tell_lobby()
            raise RefusalError(Refusal.DAMAGED, table=code, problem=str(error)) from error
        except NewerError as error:
            log.warning("Table %s is from a newer Ice Flow, and is left as it is: %s", code, error)
            raise RefusalError(Refusal.NEWER_TABLE, table=code) from error
        if found is None:
            raise RefusalError(Refusal.NO_SUCH_TABLE, table=quoted(code))
        return found

    def _listing_changed(self, header: Header) -> None:
        if header.result:
            self._shares.ended(header.code)
        self.tell_lobby()

    async def _keep_house(self) -> None:
        await self.store.file_journal()
        self.sweep()
        await self.expire()


async def _all(works: Iterable[Awaitable[None]]) -> None:
    """Do some changes at once, so that they share commits, and let all end before any fails."""
    for outcome in await asyncio.gather(*works, return_exceptions=True):
        if outcome:
            raise outcome


def _normalised(code: str) -> str:
    return code.strip().upper()
