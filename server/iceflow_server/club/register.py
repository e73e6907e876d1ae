"""Changes to players and their devices: each is one commit, and only then made and told."""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from sqlite3 import Connection
from typing import TypeVar
from weakref import WeakValueDictionary

from attrs import evolve

from iceflow_protocol import club, codec, editor, limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.seats import Outfit
from iceflow_protocol.text import as_seen, checked_name
from iceflow_server.club.identity import Identity, need_welcome
from iceflow_server.club.jobs import Job, Jobs
from iceflow_server.store import Store
from iceflow_server.store.club import Member, Sighting, devices, jobs, receipts
from iceflow_server.store.club import members as rows

T = TypeVar("T")
Listener = Callable[[frozenset[str]], None]


class Register:
    def __init__(self, store: Store, identity: Identity, running: Jobs) -> None:
        self.listeners: list[Listener] = []
        """Each is given the devices whose player has changed in any way."""
        self._store, self._identity, self._jobs = store, identity, running
        self._members = identity.members
        self._one_at_a_time = asyncio.Lock()
        self._locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._enrolling = 0
        self._sightings: dict[str, Sighting] = {}
        """Not yet stored: a connection is worth no write of its own."""

    def tell(self, changed: Iterable[str]) -> None:
        for listener in self.listeners:
            listener(frozenset(changed))

    async def enrol(self, device: str, name: str) -> None:
        """Only those who share a device or a name take turns, so a whole room shares a flush."""
        async with self._holding("device", device):
            who = self._identity.on_device(device)
            if who.member:
                return
            who.need_welcome()
            async with self._holding_name(name):
                name = self._members.free_name(name)
                if len(self._members) + self._enrolling >= limits.PLAYERS:
                    raise RefusalError(Refusal.TOO_MANY_PLAYERS, limit=limits.PLAYERS)
                self._enrolling += 1
                try:
                    number = await self._store.change(rows.enrol, name, device)
                finally:
                    self._enrolling -= 1
                self._members.put(Member(number, name))
                self._members.devices[device] = number
        self.tell({device})

    async def add_device(self, device: str, number: int, receipt: bytes | None = None) -> None:
        async with self._holding("device", device), self._one_at_a_time:
            need_welcome(self._members.numbered(number))
            self._identity.on_device(device).need_welcome()
            dropped = await self._commit(receipt, lambda db: devices.add(db, device, number))
            self._members.devices[device] = number
            self._forget(dropped)
        self.tell({*self._members.devices_of(number), *dropped})

    async def drop_device(self, device: str, receipt: bytes | None = None) -> None:
        async with self._one_at_a_time:
            # Or leaving would lift a ban.
            (who := self._identity.on_device(device)).need_welcome()
            own = self._members.devices_of(who.member.number) if who.member else {device}
            await self._commit(receipt, lambda db: devices.drop(db, [device]))
            self._forget([device])
        self.tell(own)

    async def set_pin(
        self, number: int, pin: str | None, only_device: str | None, receipt: bytes
    ) -> None:
        async with self._one_at_a_time:
            member = evolve(self._members.numbered(number), pin=pin)
            own = self._members.devices_of(number)
            others = own - {only_device} if only_device else frozenset()

            def write(database: Connection) -> None:
                rows.update(database, member)
                devices.drop(database, others)

            await self._commit(receipt, write)
            self._members.put(member)
            self._forget(others)
        self.tell(own)

    async def keep_outfit(self, number: int, outfit: Outfit) -> None:
        async with self._one_at_a_time:
            if (old := self._members.get(number)) and old.outfit != outfit:
                member = evolve(old, outfit=outfit)
                await self._store.change(rows.update, member)
                self._members.put(member)

    async def rename(self, number: int, name: str, receipt: bytes) -> Job:
        async with self._holding_name(name), self._one_at_a_time:
            old = self._members.numbered(number)
            member = evolve(old, name=self._members.free_name(name, number))
            owed = await self._accept("rename", number, receipt, lambda db: rows.update(db, member))
            self._members.put(member)
        return self._begin(owed, self._members.devices_of(number))

    async def ban(self, number: int, banned: bool, receipt: bytes) -> Job:
        async with self._one_at_a_time:
            own = self._members.devices_of(number)
            if number in self._members.barred and not banned:
                owed = await self._accept(
                    "ban", number, receipt, lambda db: rows.pardon(db, number)
                )
                del self._members.barred[number]
                self._forget(own)
            else:
                member = evolve(self._members.numbered(number), banned=banned)
                owed = await self._accept(
                    "ban", number, receipt, lambda db: rows.update(db, member)
                )
                self._members.put(member)
        return self._begin(owed, own)

    async def erase(self, number: int, receipt: bytes) -> Job:
        async with self._one_at_a_time:
            member, own = self._members.numbered(number), self._members.devices_of(number)
            bar = self._members.hash_of(member.name) if member.banned else None
            owed = await self._accept(
                "erase", number, receipt, lambda db: rows.erase(db, number, bar)
            )
            self._members.drop(number)
            if bar:
                self._members.barred[number] = bar
            else:
                self._forget(own)
        return self._begin(owed, own)

    async def merge(self, number: int, into: int, receipt: bytes) -> Job:
        """The heir keeps their own name. A PIN or a ban that only the other had is theirs too."""
        async with self._one_at_a_time:
            old, heir = self._members.numbered(number), self._members.numbered(into)
            if old == heir:
                raise RefusalError(Refusal.BAD_SETTING, problem="those are the same player")
            heir = evolve(heir, pin=heir.pin or old.pin, banned=heir.banned or old.banned)
            heir = evolve(heir, outfit=heir.outfit or old.outfit)
            owed = await self._accept(
                "merge", number, receipt, lambda db: rows.merge(db, number, heir)
            )
            self._members.drop(number)
            self._members.put(heir)
            self._members.devices |= dict.fromkeys(self._members.devices_of(number), into)
        return self._begin(owed, self._members.devices_of(into))

    @asynccontextmanager
    async def once(self, request: club.Asking) -> AsyncIterator[bytes | None]:
        """Yield the receipt for a request to act under, or `None` if it has acted already."""
        assert isinstance(request, club.Question | editor.Keeping)
        receipt = hashlib.blake2b(codec.encode(request), digest_size=16).digest()
        async with self._holding("request", receipt.hex()):
            yield None if await self._store.query(receipts.has, receipt) else receipt

    def saw(self, device: str, label: str | None) -> None:
        if self._identity.on_device(device).member:
            earlier = self._sightings.get(device, Sighting(None, None))
            self._sightings[device] = Sighting(label or earlier.label, time.time())

    async def devices_of(self, number: int) -> dict[str, Sighting]:
        found = await self._store.query(devices.of_player, number)
        for device in found.keys() & self._sightings.keys():
            label, seen = self._sightings[device]
            found[device] = Sighting(label or found[device].label, seen)
        return found

    async def save_sightings(self) -> None:
        if saved := dict(self._sightings):
            await self._store.change(devices.note_seen, saved)
            self._sightings = dict(self._sightings.items() - saved.items())

    async def _accept(
        self, kind: club.JobKind, number: int, receipt: bytes, write: Callable[[Connection], None]
    ) -> jobs.Owed:
        def with_its_job(database: Connection) -> jobs.Owed:
            write(database)
            return jobs.add(database, kind, number)

        return await self._commit(receipt, with_its_job)

    async def _commit(self, receipt: bytes | None, write: Callable[[Connection], T]) -> T:
        def with_its_receipt(database: Connection) -> T:
            if receipt:
                receipts.note(database, receipt)
            return write(database)

        return await self._store.change(with_its_receipt)

    def _begin(self, owed: jobs.Owed, changed: frozenset[str]) -> Job:
        job = self._jobs.follow(owed)
        self.tell(changed)
        return job

    def _holding(self, kind: str, key: str) -> asyncio.Lock:
        return self._locks.setdefault((kind, key), asyncio.Lock())

    def _holding_name(self, name: str) -> asyncio.Lock:
        return self._holding("name", as_seen(checked_name(name)))

    def _forget(self, gone: Iterable[str]) -> None:
        for device in gone:
            self._members.devices.pop(device, None)
            self._sightings.pop(device, None)
