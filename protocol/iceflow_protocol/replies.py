"""What a server sends. On the wire a message's `type` is its class's name in snake case."""

from typing import Any

from attrs import frozen

from iceflow_protocol import club, editor, events, looking, puzzles, reach, show, study
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.looking import Outlook
from iceflow_protocol.options import Offer
from iceflow_protocol.view import (
    BoardView,
    ChatLine,
    Choice,
    GameView,
    News,
    Permit,
    PlayedStep,
    TableSummary,
)


@frozen
class Welcome:
    protocol: int
    name: str
    url: str
    levels: tuple[str, ...]
    time: int
    """The server's own count of milliseconds, against which the view's clocks are read."""
    release: str
    """The server's version of Ice Flow."""
    server_id: str
    """Stays the same when the server's address or name changes."""
    offers: tuple[Offer, ...]
    edition: str | None = None
    """Of the page that the server has. One that was loaded from another edition is out of date."""
    named_url: str | None = None
    """By the name that the server has on mDNS, which outlives a change of number."""
    local: bool = False
    """Whether this connection comes from the server's own machine."""


@frozen
class Pong:
    time: int


@frozen
class Accepted:
    id: str
    table: str | None = None


@frozen
class Refused:
    """`id` is absent where the request had none that could be read."""

    code: str
    args: dict[str, Any]
    message: str
    id: str | None = None

    @classmethod
    def because(cls, error: RefusalError, request_id: str | None = None) -> "Refused":
        return cls(error.reason.code, error.details, str(error), request_id)


@frozen
class Tables:
    id: str
    tables: tuple[TableSummary, ...]
    more: bool


@frozen
class Steps:
    id: str
    table: str
    after: int
    steps: tuple[PlayedStep, ...]


@frozen
class Chat:
    id: str
    table: str
    lines: tuple[ChatLine, ...]


@frozen
class Past:
    id: str
    step_count: int
    game: GameView


@frozen
class Board:
    """`most_seats` is how many players its stations have room for."""

    id: str
    board: BoardView
    most_seats: int


@frozen
class Variant:
    """`record` is the file of the table's record, but with no steps."""

    id: str
    record: bytes


@frozen
class Snapshot:
    """`view` is a `View` as plain data, the form that diffs apply to."""

    seq: int
    board: BoardView
    view: dict[str, Any]


@frozen
class Diff:
    seq: int
    patch: dict[str, Any]
    steps: tuple[PlayedStep, ...]
    said: ChatLine | None = None
    news: tuple[News, ...] = ()


@frozen
class Role:
    """What this connection's token holds at the table that it watches."""

    seats: tuple[int, ...]
    owner: bool
    may: tuple[Permit, ...] = ()
    host: bool = False
    notice: str | None = None
    """What became of its seat, or of its wish for one: "removed", "moved", "asking" or "denied"."""


@frozen
class Choices:
    """Every legal choice, good for as long as the view is at `revision`."""

    revision: int
    choices: tuple[Choice, ...]


@frozen
class LobbyChanged:
    pass


Study = Outlook | study.Answer
Findings = Tables | Steps | Chat | Past | Board | Variant | looking.Answer | study.Answer
_BeyondATable = club.Answer | editor.Answer | events.Answer | puzzles.Answer | reach.Answer
Answer = Accepted | Refused | Findings | _BeyondATable
Push = (
    Snapshot
    | Diff
    | Role
    | Choices
    | LobbyChanged
    | club.Push
    | events.Push
    | reach.Push
    | show.Push
)
Reply = Welcome | Pong | Answer | Push
