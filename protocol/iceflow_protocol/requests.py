"""What a client may send. On the wire a message's `type` is its class's name in snake case."""

from typing import Any

import attr
from attrs import frozen

from iceflow_protocol import club, editor, events, looking, puzzles, reach, show, study
from iceflow_protocol.options import Options
from iceflow_protocol.seats import HeadStart, Outfit
from iceflow_protocol.view import Status


@frozen
class Hello:
    protocol: int
    password: str | None = None


@frozen
class Ping:
    pass


@frozen
class Watch:
    """Follow one table, in place of any other; with a token, as whoever holds it."""

    id: str
    table: str
    token: str | None = None
    host: str | None = None
    """The token of the host's private link, if the viewer has that too."""
    others: tuple[str, ...] = ()
    """More tokens that the viewer holds. It watches as whichever has most here."""


@frozen
class Unwatch:
    id: str


@frozen
class ListTables:
    id: str
    status: Status
    before: int | None = None


@frozen
class FindTables:
    id: str
    codes: tuple[str, ...]
    token: str | None = None
    """A player's, whose latest tables are then found too."""


@frozen
class ListSteps:
    id: str
    table: str
    after: int = 0


@frozen
class ListChat:
    id: str
    table: str
    after: int = 0


@frozen
class LookBack:
    """Ask for the game as it was after `step_count` steps."""

    id: str
    table: str
    step_count: int


@frozen
class ShowBoard:
    """Ask for one of the boards on offer, to draw it before any table has it."""

    id: str
    board: str


@frozen
class ShowVariant:
    """Ask what a table's game is played by, to replay its steps with an engine of one's own."""

    id: str
    table: str


@frozen
class Upload:
    """A piece of a record. One at offset 0 starts afresh."""

    id: str
    offset: int
    content: bytes


@frozen
class Import:
    """Make a finished table of the `size` bytes that this connection has uploaded."""

    id: str
    token: str
    size: int


@frozen
class Branch:
    """Make a table that goes on from another's first `step_count` steps, and sit at it."""

    id: str
    table: str
    token: str
    step_count: int
    name: str
    seat: int | None = None
    """If not the one whose decision it then is."""
    player: str | None = None
    """The secret of the player who sits, if that is not the token's own."""


@frozen(slots=False)
class _Making:
    id: str
    token: str
    seats: int | None = None
    name: str | None = None
    bot: bool = False


# Not `frozen`, which puts the last base's fields first, where type checkers put them last.
@attr.s(auto_attribs=True, frozen=True, slots=True)
class Create(_Making, Options):
    """Make a table, which `token` then owns. With a `name`, it also takes the first seat.

    Without `seats` the table gathers: it starts with whoever has come.
    """

    player: str | None = None
    """The secret of the player who sits, if that is not the token's own."""
    outfit: Outfit | None = None
    """What to wear, if nobody has it. A player who has ever chosen wears that instead."""


@frozen
class AtTable:
    """What every intent that makes no table begins with."""

    id: str
    table: str
    token: str


@frozen
class Join(AtTable):
    name: str
    seat: int | None = None
    bot: bool = False
    player: str | None = None
    """The secret of the player who sits, if that is not the token's own."""
    outfit: Outfit | None = None
    """As in a `create`."""


@frozen
class Admit(AtTable):
    """Answer whoever asks for a bot's seat. The asker may only withdraw."""

    seat: int
    agree: bool = True


@frozen
class Rename(AtTable):
    seat: int
    name: str
    player: str | None = None
    """The secret of the player who sits, if that is not the token's own."""


@frozen
class AddBot(AtTable):
    level: str = "normal"
    seat: int | None = None


@frozen
class Vacate(AtTable):
    seat: int


@frozen
class SetOptions(AtTable):
    """Change some of an open table's options, each given as in a `create`."""

    options: dict[str, Any]


@frozen
class SetSeat(AtTable):
    """Change what is set for one seat. Whatever is left out stays as it is."""

    seat: int
    head_start: HeadStart | None = None
    guide: bool | None = None
    outfit: Outfit | None = None
    language: str | None = None
    """The tag of the language that its player reads, such as "en"."""


@frozen
class Vote(AtTable):
    """Say that, to the player in `seat`, `best` did the best polar bear impression."""

    seat: int
    best: int


@frozen
class Start(AtTable):
    first: int = 0


@frozen
class Play(AtTable):
    revision: int
    step: str


@frozen
class Undo(AtTable):
    revision: int


@frozen
class Resign(AtTable):
    seat: int


@frozen
class OfferDraw(AtTable):
    """Offer or accept a draw; or, without `agree`, withdraw or decline one."""

    agree: bool = True


@frozen
class Lend(AtTable):
    seat: int


@frozen
class Rematch(AtTable):
    even: bool = False
    """Whether every seat takes the head start that it is offered."""


@frozen
class Say(AtTable):
    """A spectator gives a `name`. A player speaks under the seat's."""

    text: str
    name: str | None = None


@frozen
class Remove(AtTable):
    seat: int


@frozen
class Mute(AtTable):
    """Silence whoever has a `seat`, or wrote a `line` of chat; with neither, all spectators."""

    seat: int | None = None
    line: int | None = None
    muted: bool = True


@frozen
class HandOver(AtTable):
    seat: int
    new_token: str


@frozen
class Pause(AtTable):
    paused: bool = True


@frozen
class Close(AtTable):
    pass


Seating = Join | Admit | Rename | AddBot | Vacate | SetOptions | SetSeat | Vote | Start
Playing = Play | Undo | Resign | OfferDraw | Lend | Rematch
Moderating = Remove | Mute | HandOver | Pause | Close
TableIntent = Seating | Playing | Moderating | Say
Creation = Create | Import | Branch
Naming = Create | Branch | Join | Rename
"""What gives a seat its name."""
Intent = Creation | TableIntent
Listing = ListTables | FindTables | ListSteps | ListChat
Query = Listing | LookBack | ShowBoard | ShowVariant | looking.Question
Studying = study.Question
_BeyondATable = club.Question | events.Question | puzzles.Question | reach.Question | show.Question
Question = Watch | Unwatch | Query | Studying | Upload | Intent | _BeyondATable | editor.Question
"""A request with an `id`, which gets exactly one answer with the same `id`."""
Request = Hello | Ping | Question
