"""The players and their devices, in memory, since every request is looked up here."""

import hashlib
from itertools import count

from iceflow_protocol import limits
from iceflow_protocol.club import ClubRefusal
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import as_seen, checked_name
from iceflow_server.store.club import Member, Stored


class Members:
    def __init__(self, stored: Stored, salt: str) -> None:
        self.devices = stored.devices
        """Each one's player, by the hash of its secret."""
        self.barred = stored.barred
        self._salt = salt
        self._by_number: dict[int, Member] = {}
        self._by_name: dict[str, Member] = {}
        for member in stored.members:
            self.put(member)

    def __len__(self) -> int:
        return len(self._by_number)

    def put(self, member: Member) -> None:
        self.drop(member.number)
        self._by_number[member.number] = self._by_name[as_seen(member.name)] = member

    def drop(self, number: int) -> None:
        if old := self._by_number.pop(number, None):
            self._by_name.pop(as_seen(old.name), None)

    def get(self, number: int | None) -> Member | None:
        return self._by_number.get(number or 0)

    def numbered(self, number: int) -> Member:
        if not (member := self.get(number)):
            raise RefusalError(Refusal.NO_SUCH_PLAYER)
        return member

    def named(self, name: str) -> Member:
        if not (member := self._by_name.get(as_seen(checked_name(name)))):
            raise RefusalError(Refusal.NO_SUCH_PLAYER)
        return member

    def devices_of(self, number: int) -> frozenset[str]:
        return frozenset(device for device, player in self.devices.items() if player == number)

    def free_name(self, name: str, besides: int | None = None) -> str:
        """Return a name with its spaces tidied, or refuse it as another's."""
        name = self._unbarred(checked_name(name))
        if (owner := self._by_name.get(as_seen(name))) and owner.number != besides:
            raise RefusalError(Refusal.NAME_TAKEN, name=owner.name)
        return name

    def guests_name(self, name: str) -> str:
        """Return a name that nobody could take for a player's."""
        if as_seen(self._unbarred(name)) not in self._by_name:
            return name
        numbered = (f"{checked_name(name)[: limits.NAME_CHARACTERS - 6]} {n}" for n in count(2))
        return next(each for each in numbered if as_seen(each) not in self._by_name)

    def hash_of(self, name: str) -> str:
        return hashlib.sha256(f"{self._salt} {as_seen(name)}".encode(errors="replace")).hexdigest()

    def _unbarred(self, name: str) -> str:
        if self.barred and self.hash_of(name) in self.barred.values():
            raise RefusalError(ClubRefusal.BARRED_NAME)
        return name
