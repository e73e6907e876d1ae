"""The club's parts, put together, with the host's settings and the cap on abandoned tables."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Self

from iceflow_protocol import club, limits
from iceflow_protocol.options import Offer
from iceflow_server.bots.play import LADDER
from iceflow_server.club import settings
from iceflow_server.club.identity import Identity
from iceflow_server.club.jobs import Job, Jobs
from iceflow_server.club.members import Members
from iceflow_server.club.puzzle_setter import PuzzleSetter
from iceflow_server.club.register import Register
from iceflow_server.club.settings import HostSettings
from iceflow_server.club.signing_in import SigningIn
from iceflow_server.hall import Hall
from iceflow_server.runtime import repeating
from iceflow_server.store import StoreError
from iceflow_server.store.club import housekeeping, members, server_id

log = logging.getLogger(__name__)

_TIDY_SECONDS = 300


class Club:
    def __init__(
        self,
        hall: Hall,
        identity: Identity,
        server: str,
        host_settings: HostSettings,
        offers: tuple[Offer, ...],
    ) -> None:
        self.hall, self.store, self.server_id = hall, hall.store, server
        self.identity, self.members, self.who = identity, identity.members, identity.who
        self.jobs = Jobs(hall)
        self.register = Register(hall.store, identity, self.jobs)
        self.listeners, self.followers = self.register.listeners, self.jobs.followers
        self.signing_in = SigningIn(hall.store, self.members, self.register)
        self.puzzles = PuzzleSetter(hall.store, hall.workers.puzzles, hall)
        self.settings = host_settings
        self.offer(offers)
        self._configuring = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        hall: Hall,
        name: str | None,
        password: str | None,
        offers: tuple[Offer, ...],
        host: str | None,
    ) -> AsyncIterator[Self]:
        server, stored, host_settings = await asyncio.gather(
            hall.store.change(server_id),
            hall.store.change(members.load, tuple(LADDER)),
            hall.store.change(HostSettings.load, name, password),
        )
        identity = Identity(Members(stored, server), host)
        opened = cls(hall, identity, server, host_settings, offers)
        await opened.jobs.resume()
        try:
            async with repeating(_TIDY_SECONDS, opened._keep_house):
                yield opened
        finally:
            await opened.jobs.close()
            with suppress(StoreError):
                await opened.register.save_sightings()

    def offer(self, offers: tuple[Offer, ...]) -> None:
        """Take what a table's options may be, and put the host's usual values first."""
        self._on_offer, self.offers = offers, tuple(map(self.settings.arranged, offers))

    async def configure(self, wish: club.Configure) -> None:
        async with self._configuring:
            changed = self.settings.changed(wish, self._on_offer)
            await self.store.change(settings.save, changed)
            self.settings = changed
            self.offer(self._on_offer)

    async def delete(self, codes: list[str]) -> Job:
        await self.hall.delete(codes)
        return self.jobs.clear_away()

    async def full_of_copies(self) -> bool:
        return await self.store.query(housekeeping.copied_steps) >= limits.COPIED_STEPS

    async def with_own_tables(self, codes: tuple[str, ...], token: str | None) -> tuple[str, ...]:
        """Put a player's latest tables before some others."""
        member = self.who(token).member if token else None
        own = await self.store.query(housekeeping.tables_of, member.number) if member else []
        most = limits.TABLES_PER_PAGE
        # Half the page at most, so that the tables of its guest days are found too.
        return tuple(dict.fromkeys((*own[: max(most - len(codes), most // 2)], *codes)))

    async def tidy(self) -> None:
        """Keep the abandoned tables within their cap: those with the least play in them go."""
        beyond = (await self.store.query(housekeeping.abandoned))[limits.ABANDONED_TABLES :]
        codes = sorted(set(beyond) - self.hall.in_memory)
        for start in range(0, len(codes), limits.TABLES_PER_PAGE):
            await self.delete(some := codes[start : start + limits.TABLES_PER_PAGE])
            log.info("Too many tables were abandoned, and these are gone: %s", ", ".join(some))

    async def _keep_house(self) -> None:
        await self.register.save_sightings()
        await self.tidy()
