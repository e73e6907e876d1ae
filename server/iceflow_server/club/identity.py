"""Who a token is. Tables, events, chat, puzzles and the host's page all ask here."""

from typing import Any, TypeVar

from attrs import evolve, frozen

from iceflow_protocol import events, limits, requests
from iceflow_protocol.club import ClubRefusal
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import as_seen
from iceflow_server.club.members import Members
from iceflow_server.runtime import AnyIntent
from iceflow_server.store.club import Member
from iceflow_server.table import holder_of, token_of

Intent = TypeVar("Intent", bound=AnyIntent)
_Arriving = requests.Create | requests.Join | events.CheckIn


@frozen
class Who:
    device: str
    """The token's own hash."""
    member: Member | None = None
    """Whose device it is, even if they are banned."""
    barred: bool = False
    host: bool = False

    @property
    def player(self) -> Member | None:
        return None if self.barred else self.member

    @property
    def holder(self) -> str:
        """What tables and events know it by. All of a player's devices are one holder."""
        return str(token_of(self.player.number)) if self.player else self.device

    def need_welcome(self) -> None:
        if self.member:
            need_welcome(self.member)
        elif self.barred:
            raise RefusalError(ClubRefusal.BARRED)

    def need_player(self) -> Member:
        self.need_welcome()
        if not self.member:
            raise RefusalError(Refusal.NOT_A_PLAYER)
        return self.member


@frozen
class Identity:
    members: Members
    host: str | None

    def who(self, token: str) -> Who:
        # A link that was cut short is no more than a wrong one.
        lengths = limits.TOKEN_CHARACTERS
        return self.on_device(holder_of(token.ljust(lengths[0])[: lengths[-1]]))

    def on_device(self, device: str) -> Who:
        member = self.members.get(number := self.members.devices.get(device))
        barred = member.banned if member else number in self.members.barred
        return Who(device, member, barred, device == self.host)

    def vouched(self, intent: Intent) -> Intent:
        """Put players in the place of their devices' secrets, and keep guests off their names."""
        who = self.who(intent.token)
        changes: dict[str, Any] = {"token": token_of(who.player.number)} if who.player else {}
        sitter = who.player
        if isinstance(intent, requests.Naming) and intent.name is not None:
            sitter = self._sitter(intent, who)
            changes["player"] = sitter and token_of(sitter.number)
            changes["name"] = self._name_for(sitter, intent.name)
        elif isinstance(intent, requests.Say | events.CheckIn) and intent.name is not None:
            changes["name"] = self._name_for(who.player, intent.name)
        if sitter and sitter.outfit and isinstance(intent, _Arriving):
            changes["outfit"] = sitter.outfit
        return evolve(intent, **changes) if changes else intent

    def _sitter(self, intent: requests.Naming, who: Who) -> Member | None:
        """On a shared screen, a device seats other players, and guests, besides its own."""
        if intent.player is not None:
            return self.who(intent.player).need_player()
        own = who.player and as_seen(intent.name or "") == as_seen(who.player.name)
        return who.player if own else None

    def _name_for(self, player: Member | None, name: str) -> str:
        return player.name if player else self.members.guests_name(name)


def need_welcome(member: Member) -> Member:
    if member.banned:
        raise RefusalError(Refusal.BANNED, name=member.name)
    return member
