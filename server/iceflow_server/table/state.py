"""What a table is made of."""

import hashlib
from collections.abc import Callable

from attrs import frozen

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import Options, PlayedStep, Result, Status
from iceflow_server.engine import Position

Pick = Callable[[int], int]
"""Returns a number below its argument, each as likely as any other."""


@frozen
class Seat:
    """A client's token holds a seat, or else the server's own bot plays it at `level`."""

    name: str
    holder: str | None = None
    bot: bool = False
    level: str | None = None


@frozen
class Header:
    """All of a table that its steps do not say. It is stored, so a new field needs a default."""

    code: str
    owner: str
    rules: int
    board: str
    options: Options
    seats: tuple[Seat | None, ...]
    status: Status
    revision: int
    result: Result | None = None

    def seats_held(self, holder: str | None) -> tuple[int, ...]:
        seats = enumerate(self.seats)
        return tuple(number for number, seat in seats if holder and seat and seat.holder == holder)


@frozen
class Game:
    """What a table's steps replay to."""

    position: Position
    step_count: int = 0
    turns: int = 0
    turns_without_move: int = 0


@frozen
class Table:
    header: Header
    game: Game

    @property
    def deciding(self) -> int | None:
        """The seat that everyone is waiting for, while the game is being played."""
        return self.game.position.seat if self.header.status == "playing" else None

    @property
    def decider(self) -> Seat | None:
        return None if self.deciding is None else self.header.seats[self.deciding]


@frozen
class Change:
    """A table as it would be, and the steps that were played to get there."""

    table: Table
    steps: tuple[PlayedStep, ...] = ()


def holder_of(token: str) -> str:
    """Return the hash that stands for a token everywhere beyond the socket it came in on."""
    lengths = limits.TOKEN_CHARACTERS
    if len(token) not in lengths:
        raise RefusalError(Refusal.BAD_TOKEN, least=lengths[0], most=lengths[-1])
    return hashlib.sha256(token.encode()).hexdigest()
