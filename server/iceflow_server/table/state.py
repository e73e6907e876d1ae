"""What a table is made of."""

import hashlib
from collections.abc import Callable, Container, Sequence
from operator import attrgetter
from typing import Literal

from attrs import evolve, field, fields, frozen

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import Options
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.requests import Create, Join, Naming
from iceflow_protocol.seats import Outfit
from iceflow_protocol.text import checked_name
from iceflow_protocol.view import ChatLine, News, PlayedStep, Result, SeatView, Status
from iceflow_server.boards import Shelf
from iceflow_server.engine import Variant
from iceflow_server.records import Diagram
from iceflow_server.table.game import Game
from iceflow_server.table.outfits import shared_out

Pick = Callable[[int], int]
"""Returns a number below its argument, each as likely as any other."""

_PLAYER = "player "
STAND_IN_LEVEL = "normal"
REMEMBERED = 20
"""The most that a header keeps of any list that could grow without end."""


class PlayerToken(str):
    """Stands for a player, once a device's secret has been checked. No message can hold one."""

    __slots__ = ()


def token_of(player: int) -> PlayerToken:
    return PlayerToken(f"{_PLAYER}{player}")


def player_of(holder: str | None) -> int | None:
    return int(holder.removeprefix(_PLAYER)) if holder and holder.startswith(_PLAYER) else None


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
    shelf: Shelf = field(factory=Shelf)
    """The boards that an open table may change to."""


@frozen
class Asker:
    name: str
    holder: str
    bot: bool
    player: str | None = None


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
    """Whether its player was elsewhere when the game was arranged, and has yet to come."""
    out_at: int | None = None
    vacant: bool = False
    """Whether its bot only fills in for one who was removed, and gives way to anybody."""
    asker: Asker | None = None
    player: str | None = None
    """The holder of the player whose seat it is. On a shared screen, another holds it too."""
    bot_turns: int = 0
    """How many of its turns a bot played. Only version 0.1 counted them, for its ratings."""
    unrated: bool = False
    """Whether it counts for nobody: it has changed hands, or is a merged player's second."""
    head_start: int = 0
    head_start_offer: int | None = None
    """The head start that the last game of its series suggests in place of that one."""
    guide: bool = False
    outfit: Outfit | None = None
    """What its player would like to wear. `Header.outfits` has what they do wear."""
    language: str | None = None

    def is_here(self, present: Container[str]) -> bool:
        return self.holder in present or self.player in present

    @property
    def face(self) -> SeatView:
        """Who this is, and nothing that may change."""
        return SeatView("bot" if self.bot else "person", self.name, self.level)

    @property
    def played_at(self) -> str | None:
        """The level of the server's bot that plays this seat just now, if one does."""
        return self.level or (STAND_IN_LEVEL if self.out or self.lent else None)


@frozen
class Notice:
    """What a holder is to be told, even if it is away just now."""

    holder: str
    kind: Literal["removed", "moved", "denied"]


@frozen
class Origin:
    """The game that a table plays on from, as far as it had got."""

    step_count: int
    turns: int
    seats: tuple[SeatView, ...]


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
    chat_edition: int = 0
    muted: tuple[str, ...] = ()
    spectators_muted: bool = False
    removed: tuple[str, ...] = ()
    previous: str | None = None
    rematch: str | None = None
    position: Diagram | None = None
    """Where an imported game starts, if not with the setup."""
    earlier: tuple[str, ...] = ()
    """The tables before `previous` in its series, from the latest."""
    left: tuple[Seat, ...] = ()
    """Who got up before the start, with the score that they would come back to."""
    notices: tuple[Notice, ...] = ()
    votes: tuple[int, ...] | None = None
    origin: Origin | None = None
    imported: bool = False
    places: tuple[int, ...] | None = None
    ended: str | None = None
    """In ISO 8601. Whoever stores the end writes it in, since a table has no clock."""
    event: str | None = None
    last_turn: int | None = None
    """After so many turns the game is ranked as it stands."""
    gathers: bool = False
    """Whether it has every seat that its board has room for, and will start with those taken."""
    worn: tuple[Outfit, ...] = ()
    """By seat, settled at the start, so that no explorer changes when its seat changes hands."""
    guided: bool = False
    """Whether any seat has had a guide since the start."""

    @property
    def apart_from_steps(self) -> tuple[object, ...]:
        """All but what every step changes. What is made from it can be kept meanwhile."""
        return _SETTLED(self)

    @property
    def usual_colours(self) -> tuple[int, ...]:
        """Each seat's colour, and its figure too, if nobody chooses any."""
        count = len(self.seats)
        return tuple((self.first_colour + seat) % count for seat in range(count))

    @property
    def outfits(self) -> tuple[Outfit, ...]:
        return self.worn or outfits_of(self.seats, self.usual_colours)

    @property
    def colours(self) -> tuple[int, ...]:
        return tuple(each.colour for each in self.outfits)

    @property
    def figures(self) -> tuple[int, ...]:
        return tuple(each.figure for each in self.outfits)

    @property
    def head_starts(self) -> tuple[int, ...]:
        """By seat. They are their players' until the start, which writes them into the variant."""
        if self.status != "open" or self.origin:
            return self.variant.head_starts
        return tuple(seat.head_start if seat else 0 for seat in self.seats)

    @property
    def taken(self) -> dict[int, Seat]:
        return {number: seat for number, seat in enumerate(self.seats) if seat}

    @property
    def holders(self) -> set[str]:
        """Everyone whom this table would treat otherwise than a stranger."""
        seats = self.taken.values()
        return {
            *(self.owner, *self.muted, *self.removed),
            *(each for seat in seats for each in (seat.holder, seat.player) if each),
            *(seat.asker.holder for seat in seats if seat.asker),
            *(notice.holder for notice in self.notices),
        }

    def seats_held(self, holder: str | None) -> tuple[int, ...]:
        seats = enumerate(self.seats)
        return tuple(
            number
            for number, seat in seats
            if holder and seat and holder in (seat.holder, seat.player)
        )

    def with_seat(self, number: int, seat: Seat | None) -> "Header":
        return evolve(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def telling(self, holder: str, kind: Literal["removed", "moved", "denied"]) -> "Header":
        """Leave word for a holder that is without a seat."""
        others = tuple(each for each in self.notices if each.holder != holder)
        notices = others if self.seats_held(holder) else (*others, Notice(holder, kind))
        return evolve(self, notices=notices[-REMEMBERED:])

    def news(self, kind: str, seat: int) -> News:
        return News(kind, self.taken[seat].face, seat)

    def with_each_seat(self, changed: Callable[[Seat], Seat | None]) -> "Header":
        return evolve(self, seats=tuple(seat and changed(seat) for seat in self.seats))


STEPPED = ("revision", "clocks")
"""The fields of a header that every step changes."""
_SETTLED = attrgetter(*(each.name for each in fields(Header) if each.name not in STEPPED))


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
    news: tuple[News, ...] = ()
    retold: tuple[Said, ...] = ()
    """Earlier lines of chat, as they now read."""

    def after(self, *news: News) -> "Change":
        """Return this change, with what happened before it."""
        return evolve(self, news=(*news, *self.news))


def changed(table: Table, header: Header, *news: News) -> Change:
    return Change(evolve(table, header=header), news=news)


def outfits_of(seats: Sequence[Seat | None], usual: Sequence[int] = ()) -> tuple[Outfit, ...]:
    return shared_out(
        tuple(seat.outfit if seat else None for seat in seats),
        tuple(usual or range(len(seats))),
        tuple(bool(seat and not seat.bot) for seat in seats),
    )


def holder_of(token: str) -> str:
    """Return the hash that stands for a token everywhere beyond the socket it came in on."""
    if isinstance(token, PlayerToken):
        return str(token)
    lengths = limits.TOKEN_CHARACTERS
    if len(token) not in lengths:
        raise RefusalError(Refusal.BAD_TOKEN, least=lengths[0], most=lengths[-1])
    return hashlib.sha256(token.encode()).hexdigest()


def seat_for(intent: Naming, *, bot: bool = False) -> Seat:
    player = str(intent.player) if isinstance(intent.player, PlayerToken) else None
    outfit = intent.outfit if isinstance(intent, Create | Join) else None
    name = checked_name(intent.name or "")
    return Seat(name, holder_of(intent.token), bot, player=player, outfit=outfit)
