"""The players and their devices, in memory, since every request is looked up here."""

from itertools import count
from typing import Any, TypeVar

from attrs import define, evolve, field, frozen

from iceflow_protocol import events, limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import as_seen, checked_name
from iceflow_server.table import holder_of, token_of

AnyIntent = TypeVar("AnyIntent", bound=requests.Intent)
EventIntent = TypeVar("EventIntent", bound=events.CreateEvent | events.AtEvent)


@frozen
class Member:
    number: int
    name: str
    pin: str | None = None
    banned: bool = False


@define
class Members:
    reserved: frozenset[str] = frozenset()
    """The names of the bots' levels, which stand on the leaderboard too."""
    devices: dict[str, int] = field(factory=dict)
    """By the hash of each one's secret."""
    _by_number: dict[int, Member] = field(factory=dict, init=False)
    _by_name: dict[str, Member] = field(factory=dict, init=False)

    def __len__(self) -> int:
        return len(self._by_number)

    def put(self, member: Member) -> None:
        self.drop(member.number)
        self._by_number[member.number] = self._by_name[as_seen(member.name)] = member

    def drop(self, number: int) -> None:
        if old := self._by_number.pop(number, None):
            self._by_name.pop(as_seen(old.name), None)

    def numbered(self, number: int) -> Member:
        if number not in self._by_number:
            raise RefusalError(Refusal.NO_SUCH_PLAYER)
        return self._by_number[number]

    def named(self, name: str) -> Member:
        if not (member := self._by_name.get(as_seen(checked_name(name)))):
            raise RefusalError(Refusal.NO_SUCH_PLAYER)
        return member

    def on_device(self, token: str) -> Member | None:
        return self._by_number.get(self.devices.get(holder_of(token), 0))

    def need_player(self, token: str) -> Member:
        if not (member := self.on_device(token)):
            raise RefusalError(Refusal.NOT_A_PLAYER)
        return need_welcome(member)

    def free_name(self, name: str, besides: Member | None = None) -> str:
        """Return a name with its spaces tidied, or refuse it as another player's."""
        name = checked_name(name)
        owner = self._by_name.get(as_seen(name))
        if (owner and owner != besides) or as_seen(name) in self.reserved:
            raise RefusalError(Refusal.NAME_TAKEN, name=owner.name if owner else name)
        return name

    def watching_as(self, token: str) -> str:
        """Return the holder that a token watches as. One who is barred holds no seats."""
        member = self.on_device(token)
        return holder_of(token_of(member.number) if member and not member.banned else token)

    def vouched(self, intent: AnyIntent) -> AnyIntent:
        """Put players in the place of their devices' secrets, and keep guests off their names."""
        member = self.on_device(intent.token)
        changes: dict[str, Any] = {}
        if member:
            changes["token"] = token_of(need_welcome(member).number)
        if isinstance(intent, requests.Naming) and intent.name is not None:
            if intent.player is not None:
                member = self.need_player(intent.player)
            elif member and as_seen(intent.name) != as_seen(member.name):
                member = None
            changes |= {"player": member and token_of(member.number)}
            changes |= {"name": member.name if member else self._guests_name(intent.name)}
        elif isinstance(intent, requests.Say) and intent.name:
            changes["name"] = member.name if member else self._guests_name(intent.name)
        return evolve(intent, **changes) if changes else intent

    def vouched_for_event(self, intent: EventIntent) -> EventIntent:
        member = self.on_device(intent.token)
        changes: dict[str, Any] = {"token": token_of(need_welcome(member).number)} if member else {}
        if isinstance(intent, events.CheckIn):
            changes["name"] = member.name if member else self._guests_name(intent.name)
        return evolve(intent, **changes)

    def _guests_name(self, name: str) -> str:
        if as_seen(name) not in self._by_name:
            return name
        numbered = (f"{checked_name(name)[: limits.NAME_CHARACTERS - 6]} {n}" for n in count(2))
        return next(each for each in numbered if as_seen(each) not in self._by_name)


def need_welcome(member: Member) -> Member:
    if member.banned:
        raise RefusalError(Refusal.BANNED, name=member.name)
    return member
