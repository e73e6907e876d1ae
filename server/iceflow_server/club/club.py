"""Changes to players and settings: one at a time, stored first, and then told."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Self

from attrs import evolve

from iceflow_protocol import club, limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import Offer
from iceflow_protocol.refusals import Refusal
from iceflow_server.bots import LEVELS
from iceflow_server.club import housekeeping, member_rows, settings
from iceflow_server.club.members import Member, Members, need_welcome
from iceflow_server.club.puzzle_desk import PuzzleDesk
from iceflow_server.club.rerating import rerate_if_asked
from iceflow_server.club.returning import Returning
from iceflow_server.club.settings import HostSettings
from iceflow_server.hall import Hall
from iceflow_server.hall.replays import Lanes
from iceflow_server.store import StoreError
from iceflow_server.table import holder_of

log = logging.getLogger(__name__)

_TIDY_SECONDS = 300


class Club:
    def __init__(
        self, hall: Hall, members: Members, host_settings: HostSettings, offers: tuple[Offer, ...]
    ) -> None:
        self.hall, self.store = hall, hall.store
        self.members, self.settings = members, host_settings
        self.returning = Returning()
        self.puzzles = PuzzleDesk(hall.store, Lanes(), hall)
        self.offers = tuple(map(host_settings.arranged, offers))
        self.devices_changed: Callable[[set[str]], None] = lambda _: None
        """Is told which devices' players have changed."""
        self.followers: list[Callable[[], Awaitable[None]]] = []
        """Are told when a player has been renamed, merged, erased or banned."""
        self._on_offer = offers
        self._one_at_a_time, self._catching_up = asyncio.Lock(), asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(
        cls, hall: Hall, name: str, password: str | None, offers: tuple[Offer, ...]
    ) -> AsyncIterator[Self]:
        members = await hall.store.change(member_rows.load, tuple(LEVELS))
        opened = cls(
            hall, members, await hall.store.change(HostSettings.load, name, password), offers
        )
        chores = asyncio.create_task(opened._tidy_forever())
        try:
            yield opened
        finally:
            chores.cancel()
            await asyncio.wait([chores])
            await opened.puzzles.lanes.close()

    async def enrol(self, token: str, name: str) -> None:
        async with self._one_at_a_time:
            if self.members.on_device(token):
                return
            name = self.members.free_name(name)
            if len(self.members) >= limits.PLAYERS:
                raise RefusalError(Refusal.TOO_MANY_PLAYERS, limit=limits.PLAYERS)
            number = await self.store.change(member_rows.enrol, name, device := holder_of(token))
            self.members.put(Member(number, name))
            self.members.devices[device] = number
        self.devices_changed({device})

    async def add_device(self, device: str, number: int) -> None:
        async with self._one_at_a_time:
            need_welcome(self.members.numbered(number))
            dropped = await self.store.change(member_rows.add_device, device, number)
            self.members.devices[device] = number
            self._forget(dropped)
        self.devices_changed({device, *dropped})

    async def drop_device(self, device: str) -> None:
        async with self._one_at_a_time:
            await self.store.change(member_rows.drop_device, device)
            self._forget([device])
        self.devices_changed({device})

    async def update(self, number: int, changed: Callable[[Member], Member]) -> None:
        async with self._one_at_a_time:
            member = changed(before := self.members.numbered(number))
            await self.store.change(member_rows.update, member)
            self.members.put(member)
        self.devices_changed(self._devices_of(number))
        if (member.name, member.banned) != (before.name, before.banned):
            await self.catch_up(number)

    async def rename(self, number: int, name: str) -> None:
        await self.update(number, lambda old: evolve(old, name=self.members.free_name(name, old)))

    async def erase(self, number: int) -> None:
        async with self._one_at_a_time:
            await self.store.change(member_rows.erase, self.members.numbered(number).number)
            self.members.drop(number)
            self._forget(devices := self._devices_of(number))
        self.devices_changed(devices)
        await self.catch_up(number)

    async def merge(self, number: int, into: int) -> None:
        async with self._one_at_a_time:
            old, heir = self.members.numbered(number), self.members.numbered(into)
            if old == heir:
                raise RefusalError(Refusal.BAD_SETTING, problem="those are the same player")
            await self.store.change(member_rows.merge, number, heir)
            self.members.drop(number)
            self.members.devices |= dict.fromkeys(devices := self._devices_of(number), into)
        self.devices_changed(devices)
        await self.catch_up(number)

    async def configure(self, wish: club.Configure) -> None:
        async with self._one_at_a_time:
            changed = self.settings.changed(wish, self._on_offer)
            await self.store.change(settings.save, changed)
            self.settings, self.offers = changed, tuple(map(changed.arranged, self._on_offer))

    def offer(self, offers: tuple[Offer, ...]) -> None:
        self._on_offer, self.offers = offers, tuple(map(self.settings.arranged, offers))

    async def delete(self, codes: list[str]) -> None:
        # Not while ratings are being worked out from results that would then be gone.
        async with self._catching_up:
            await self.hall.delete(codes)
            await rerate_if_asked(self.store)

    async def need_room_for_a_copy(self) -> None:
        if await self.store.query(housekeeping.copied_steps) >= limits.COPIED_STEPS:
            raise RefusalError(Refusal.TOO_MANY_COPIES)

    async def catch_up(self, *numbers: int) -> None:
        """Bring tables and ratings into line with the players, even after a crash midway."""
        async with self._catching_up:
            behind = await self.store.query(member_rows.behind)
            for number in {*numbers, *behind}:
                succession = await self.store.query(member_rows.succession, number)
                await self.hall.follow(succession, behind.get(number, []))
            for follow in self.followers if numbers else ():
                await follow()
            await rerate_if_asked(self.store)

    async def tidy(self) -> None:
        """Keep the abandoned tables within their cap: those with the least play in them go."""
        beyond = (await self.store.query(housekeeping.abandoned))[limits.ABANDONED_TABLES :]
        codes = sorted(set(beyond) - self.hall.in_memory)
        for start in range(0, len(codes), limits.TABLES_PER_PAGE):
            await self.delete(some := codes[start : start + limits.TABLES_PER_PAGE])
            log.info("Too many tables were abandoned, and these are gone: %s", ", ".join(some))

    async def _tidy_forever(self) -> None:
        while True:
            with suppress(StoreError, RefusalError):
                await self.catch_up()
            await asyncio.sleep(_TIDY_SECONDS)
            with suppress(StoreError):
                await self.tidy()

    def _devices_of(self, number: int) -> set[str]:
        return {device for device, player in self.members.devices.items() if player == number}

    def _forget(self, devices: Iterable[str]) -> None:
        for device in devices:
            self.members.devices.pop(device, None)
