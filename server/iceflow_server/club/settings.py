"""What the host sets from the page. It is kept, until the same thing is given another flag."""

import json
import logging
import socket
from sqlite3 import Connection
from typing import Any, Self

from attrs import asdict, evolve, field, frozen

from iceflow_protocol import club, limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import Offer
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import unstructure
from iceflow_protocol.text import as_seen, printable, quoted
from iceflow_server.club.hashing import PASSWORD_COST, Hashed
from iceflow_server.store.club import settings as rows

log = logging.getLogger(__name__)


@frozen
class HostSettings:
    name: str
    password: str | None
    """Hashed."""
    name_flag: str | None
    password_flag: str | None
    """The last flags given. The same again must not undo what the host has set since."""
    usual: dict[str, Any] = field(factory=dict)

    @classmethod
    def load(cls, database: Connection, name: str | None, password: str | None) -> Self:
        """Apply the flags. One that is `None` changes nothing, and an empty password removes it."""
        stored = rows.read(database, "host")
        kept = cls(**json.loads(stored)) if stored else cls(socket.gethostname(), None, None, None)
        if name and name != kept.name_flag:
            kept = evolve(kept, name=name, name_flag=name)
        flag = kept.password_flag
        if password and kept.password and flag and Hashed(flag).matches(password):
            if kept.password != flag:
                log.info("--password is the same as before, so the one from the host's page stays.")
        elif password is not None:
            hashed = Hashed.of(password, PASSWORD_COST).text if password else None
            kept = evolve(kept, password=hashed, password_flag=hashed)
        save(database, kept)
        return kept

    def changed(self, wish: club.Configure, offers: tuple[Offer, ...]) -> "HostSettings":
        settings = self
        if wish.name is not None:
            name, most = " ".join(wish.name.split()), limits.SERVER_NAME_CHARACTERS
            _need(bool(as_seen(name)) and len(name) <= most, f"a name has 1 to {most} characters")
            settings = evolve(settings, name=printable(name))
        if wish.password is not None:
            most = limits.PASSWORD_CHARACTERS
            _need(len(wish.password) <= most, f"a password has {most} characters at most")
            hashed = Hashed.of(wish.password, PASSWORD_COST).text if wish.password.strip() else None
            settings = evolve(settings, password=hashed)
        offered = {offer.name: unstructure(offer)["values"] for offer in offers}
        for option, value in (wish.usual or {}).items():
            _need(value in offered.get(option, ()), f"{quoted(option)} has no such value on offer")
        return evolve(settings, usual=settings.usual | (wish.usual or {}))

    def arranged(self, offer: Offer) -> Offer:
        """Put the host's usual value first, if it is still on offer."""
        plain = unstructure(offer)["values"]
        usual = self.usual.get(offer.name, plain[0])
        first = plain.index(usual) if usual in plain else 0
        values = offer.values
        return Offer(offer.name, (values[first], *values[:first], *values[first + 1 :]))


def save(database: Connection, settings: HostSettings) -> None:
    rows.write(database, "host", json.dumps(asdict(settings)))


def _need(condition: bool, problem: str) -> None:
    if not condition:
        raise RefusalError(Refusal.BAD_SETTING, problem=problem)
