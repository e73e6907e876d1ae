"""What a server sends. On the wire a message's `type` is its class's name in snake case."""

from typing import Any

from attrs import frozen

from iceflow_protocol import club, events, puzzles
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.options import Offer
from iceflow_protocol.view import (
    BoardView,
    ChatLine,
    Choice,
    GameView,
    Merit,
    News,
    Permit,
    PlayedStep,
    Slip,
    Standing,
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
    offers: tuple[Offer, ...] = ()
    edition: str | None = None
    """Of the page that the server has. One that was loaded from another edition is out of date."""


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
class Rehearsal:
    """`steps` are the scene's own, with any chance that followed the last."""

    id: str
    board: BoardView
    view: dict[str, Any]
    steps: tuple[PlayedStep, ...]
    choices: tuple[Choice, ...]


@frozen
class Outlook:
    """`moves` has the cheapest way to each place that would newly be in reach, or cost less."""

    id: str
    moves: tuple[Choice, ...]


@frozen
class Analysis:
    """`turning_points` are the step counts of the standings that changed most."""

    id: str
    standings: tuple[Standing, ...]
    turning_points: tuple[int, ...]


@frozen
class Advice:
    """`choices` are the same `steps`, with all that it takes to draw them."""

    id: str
    steps: tuple[PlayedStep, ...]
    choices: tuple[Choice, ...] = ()
    merits: tuple[Merit, ...] = ()


@frozen
class Debrief:
    """What one seat may take from a finished game."""

    id: str
    worst: Slip | None = None
    stand_ins: tuple[str, ...] = ()
    """The level of bot for each other seat, in their order, to retry that turn against."""
    next_level: str | None = None
    missed: str | None = None
    """The puzzle that is made of the first win that the seat missed."""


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


Study = Outlook | Analysis | Advice | Debrief
Findings = Tables | Steps | Chat | Past | Board | Variant | Rehearsal | Study
Answer = Accepted | Refused | Findings | club.Answer | events.Answer | puzzles.Answer
Push = Snapshot | Diff | Role | Choices | LobbyChanged | club.Push | events.Push
Reply = Welcome | Pong | Answer | Push
