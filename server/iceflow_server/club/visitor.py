"""Who is on one connection, and how far a ban on one of them reaches."""

from collections.abc import Collection

from attrs import evolve

from iceflow_protocol.errors import RefusalError
from iceflow_server.club.identity import Identity, Intent, Who
from iceflow_server.runtime import Attempt
from iceflow_server.table import holder_of, token_of

_DEVICES_HEARD_OF = 16


class Visitor:
    __slots__ = ("_devices", "_identity")

    def __init__(self, identity: Identity) -> None:
        self._identity = identity
        self._devices: tuple[str, ...] = ()
        """Those that it has asked about, from the latest."""

    def is_on(self, who: Who) -> None:
        self._devices = tuple(dict.fromkeys((who.device, *self._devices)))[:_DEVICES_HEARD_OF]

    def is_among(self, devices: Collection[str]) -> bool:
        return any(device in devices for device in self._devices)

    def vouched(self, sent: Intent) -> tuple[Intent, Attempt]:
        """Return an intent as it is to be judged. Any refusal waits, since it may be a repeat."""
        who = self._identity.who(sent.token)
        attempt = Attempt.of(sent, token_of(who.member.number) if who.member else None)
        try:
            self.need_welcome(who)
            return self._identity.vouched(sent), attempt
        except RefusalError as refusal:
            return sent, evolve(attempt, refusal=refusal)

    def need_welcome(self, who: Who) -> None:
        self._answerable_for(who).need_welcome()

    def holder(self, token: str) -> str | None:
        """Return who a token follows tables and events as. One who is barred only looks on."""
        who = self._identity.on_device(holder_of(token))
        return None if self._answerable_for(who).barred else who.holder

    def name(self, token: str | None) -> str | None:
        """Name the player whose token it follows a table with, or else all the players on it."""
        own = self._identity.who(token).member if token else None
        members = [own] if own else [who.member for who in self._known() if who.member]
        return ", ".join(sorted({member.name for member in members})) or None

    def _known(self) -> list[Who]:
        return list(map(self._identity.on_device, self._devices))

    def _answerable_for(self, who: Who) -> Who:
        """A fresh token does not lift a ban. Other players who share the device play on."""
        if who.member or who.host:
            return who
        return next((each for each in self._known() if each.barred), who)
