"""What a table is made of."""

import hashlib
from collections.abc import Callable, Container
from typing import Literal

from attrs import evolve, field, frozen

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import ChatLine, Options, PlayedStep, Result, Status
from iceflow_server.engine import Variant
from iceflow_server.records.diagram import Diagram
from iceflow_server.table.game import Game

Pick = Callable[[int], int]
"""Returns a number below its argument, each as likely as any other."""

STAND_IN_LEVEL = "normal"


@frozen
class World:
    """All that a table is handed from outside."""

    pick: Pick
    host: str | None = None
    """The holder who may act as the owner of any table."""
    present: Container[str] = ()
    """The holders who are connected to this table."""
    spare_code: str = ""
    """A code that no table has, for a rematch."""


@frozen
class Seat:
    """A client's token holds a seat, or else the server's own bot plays it at `level`."""

    name: str
    holder: str | None = None
    bot: bool = False
    level: str | None = None
    out: Literal["resigned", "time"] | None = None
    lent: bool = False
    offers_draw: bool = False
    vote: int | None = None
    wins: int = 0
    """In the earlier games of a series of rematches."""
    awaited: bool = False
    """Whether a rematch seated its player, who has yet to come to the table."""

    @property
    def played_at(self) -> str | None:
        """The level of the server's bot that plays this seat just now, if one does."""
        return self.level or (STAND_IN_LEVEL if self.out or self.lent else None)


@frozen
class Header:
    """All of a table that its steps do not say. It is stored, so a new field needs a default."""

    code: str
    owner: str
    variant: Variant
    options: Options
    seats: tuple[Seat | None, ...]
    status: Status
    revision: int
    result: Result | None = None
    first_colour: int = 0
    clocks: tuple[int, ...] = ()
    """The milliseconds that each seat has left."""
    paused: bool = False
    chat_count: int = 0
    muted: tuple[str, ...] = ()
    spectators_muted: bool = False
    removed: tuple[str, ...] = ()
    previous: str | None = None
    rematch: str | None = None
    position: Diagram | None = None
    """Where an imported game starts, if not with the setup."""

    @property
    def colours(self) -> tuple[int, ...]:
        count = len(self.seats)
        return tuple((self.first_colour + seat) % count for seat in range(count))

    @property
    def taken(self) -> dict[int, Seat]:
        return {number: seat for number, seat in enumerate(self.seats) if seat}

    def seats_held(self, holder: str | None) -> tuple[int, ...]:
        seats = enumerate(self.seats)
        return tuple(number for number, seat in seats if holder and seat and seat.holder == holder)

    def with_seat(self, number: int, seat: Seat | None) -> "Header":
        return evolve(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_each_seat(self, changed: Callable[[Seat], Seat | None]) -> "Header":
        return evolve(self, seats=tuple(seat and changed(seat) for seat in self.seats))


@frozen
class Said:
    line: ChatLine
    holder: str


@frozen
class Table:
    header: Header
    game: Game
    chat: tuple[Said, ...] = ()
    since: int = field(default=0, eq=False)
    """When the clocks were last charged. It is not stored, so an outage is charged to nobody."""

    @property
    def deciding(self) -> int | None:
        """The seat that everyone is waiting for, while the game is being played."""
        return self.game.position.seat if self.header.status == "playing" else None

    @property
    def decider(self) -> Seat | None:
        return None if self.deciding is None else self.header.seats[self.deciding]

    @property
    def started(self) -> bool:
        """False for a table that is open, and for one that was closed before its first step."""
        unplayed = self.header.result == Result("closed") and not self.game.step_count
        return self.header.status != "open" and not unplayed


@frozen
class Change:
    """A table as it would be, and what happened on the way there."""

    table: Table
    steps: tuple[PlayedStep, ...] = ()
    undone: bool = False
    said: Said | None = None
    rematch: "Change | None" = None
    """A new table, which must be stored together with this one."""


def changed(table: Table, header: Header) -> Change:
    return Change(evolve(table, header=header))


def holder_of(token: str) -> str:
    """Return the hash that stands for a token everywhere beyond the socket it came in on."""
    lengths = limits.TOKEN_CHARACTERS
    if len(token) not in lengths:
        raise RefusalError(Refusal.BAD_TOKEN, least=lengths[0], most=lengths[-1])
    return hashlib.sha256(token.encode()).hexdigest()
