"""Reads tables from the store, and keeps in memory only those that are in use."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import TypeVar

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import quoted
from iceflow_server.hall import replays
from iceflow_server.hall.replays import Replayed
from iceflow_server.hall.room import Room
from iceflow_server.hall.services import Services
from iceflow_server.runtime import IdleCache, Runner, asking_address, crowds_out
from iceflow_server.store import DamagedError, NewerError, Outline, StoreError

log = logging.getLogger(__name__)

T = TypeVar("T")


class Rooms:
    def __init__(self, services: Services, tell_lobby: Callable[[], None]) -> None:
        self.loaded: IdleCache[Room] = IdleCache()
        self._workers = services.workers
        self._services, self._store, self._tell_lobby = services, services.store, tell_lobby
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._long_games: dict[str, str] = {}
        """Those in memory, each with the address that brought it there."""
        self._door = asyncio.Lock()
        """Held while tables are changed behind the rooms' backs, so that none is read meanwhile."""

    @property
    def codes(self) -> set[str]:
        return {*self.loaded, *self._loading}

    async def get(self, code: str) -> Room:
        if code in self.loaded:
            return self.loaded.use(code)
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    def offer(self, replayed: Replayed) -> None:
        """Keep a new table in memory if there is room, so that opening it replays nothing."""
        if replayed.table.header.code not in self.codes:
            with suppress(RefusalError):
                self._make_room_for(replayed.table.game.step_count)
                self._admit(replayed)

    async def record_file(self, code: str) -> bytes:
        """Return a table's record so far. It is not replayed, so a damaged game has one too."""
        outline = await self._outline(code)
        async with self._workers.exports.turn(long=outline.size > limits.SHORT_GAME_STEPS) as run:
            try:
                return await self._read(run, replays.exported, code)
            except RefusalError as error:
                if error.reason is not Refusal.DAMAGED:
                    raise
            return await run(replays.salvaged, self._store.folder, code)

    def sweep(self) -> None:
        """Drop the idle rooms that nobody has asked for since the sweep before."""
        self.loaded.sweep(keep=lambda room: not room.idle)
        self._long_games = {
            code: address for code, address in self._long_games.items() if code in self.loaded
        }

    @asynccontextmanager
    async def none_loading(self, codes: Iterable[str] = ()) -> AsyncIterator[None]:
        """Keep tables from being read into memory, once any of these that is on its way is in."""
        while True:
            async with self._door:
                loading = [self._loading[code] for code in codes if code in self._loading]
                if not loading:
                    yield
                    return
            await asyncio.wait(loading)

    @asynccontextmanager
    async def deleting(self, codes: list[str]) -> AsyncIterator[None]:
        """Hold some tables still, and let their rooms go only if the block succeeds."""
        async with self.none_loading(codes), AsyncExitStack() as held:
            for room in [self.loaded[code] for code in self.loaded.keys() & codes]:
                await held.enter_async_context(room.leaving())
            yield
            for code in codes:
                self.loaded.pop(code, None)
                self._long_games.pop(code, None)

    async def stop(self) -> None:
        for loading in self._loading.values():
            loading.cancel()
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(room.close() for room in self.loaded.values()))

    async def _load(self, code: str) -> Room:
        try:
            # A table that is being taken away must not be read first.
            async with self._door:
                pass
            outline = await self._outline(code)
            async with self._workers.replays.turn(
                long=outline.size > limits.SHORT_GAME_STEPS
            ) as run:
                self._make_room_for(outline.size)
                replayed = await self._read(run, replays.opened, code)
                if outline.damaged:
                    log.info("Table %s opens again, and is back in the lists", code)
                    with suppress(StoreError):
                        await self._store.mark_sound(replayed.table)
                    self._tell_lobby()
                return self._admit(replayed)
        finally:
            del self._loading[code]

    def _make_room_for(self, step_count: int) -> None:
        """Keep the long games in memory within their limit: drop an idle one, or refuse."""
        if step_count <= limits.SHORT_GAME_STEPS:
            return
        games, most = self._long_games, limits.LONG_GAMES_IN_MEMORY
        while True:
            held = sum(address == asking_address.get() for address in games.values())
            if len(games) < most and not crowds_out(held, len(games), most):
                return
            if not (idle := next((code for code in games if self.loaded[code].idle), None)):
                raise RefusalError(Refusal.TOO_MANY_TABLES, limit=len(games))
            del games[idle], self.loaded[idle]

    def _admit(self, replayed: Replayed) -> Room:
        code = replayed.table.header.code
        self.loaded[code] = Room(self._services, replayed)
        if len(replayed.steps) > limits.SHORT_GAME_STEPS:
            self._long_games[code] = asking_address.get()
        return self.loaded.use(code)

    async def _outline(self, code: str) -> Outline:
        if outline := await self._store.outline(code):
            return outline
        raise RefusalError(Refusal.NO_SUCH_TABLE, table=quoted(code))

    async def _read(self, run: Runner, work: Callable[[Path, str], T | None], code: str) -> T:
        try:
            found = await run(work, self._store.folder, code)
        except DamagedError as error:
            with suppress(StoreError):
                if await self._store.mark_damaged(code):
                    log.error("Table %s is damaged, and in no list any more: %s", code, error)
                    self._tell_lobby()
            raise RefusalError(Refusal.DAMAGED, table=code, problem=str(error)) from error
        except NewerError as error:
            log.warning("Table %s is from a newer Ice Flow, and is left as it is: %s", code, error)
            raise RefusalError(Refusal.NEWER_TABLE, table=code) from error
        if found is None:
            raise RefusalError(Refusal.NO_SUCH_TABLE, table=quoted(code))
        return found
