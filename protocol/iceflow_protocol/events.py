"""Events: an evening of rounds, with its check-in, its seating and its standings.

An entrant is known by its number in the event. Times are the server's, as for a table's clocks.
"""

from typing import Any, Literal

from attrs import field, frozen

from iceflow_protocol.errors import Reason
from iceflow_protocol.options import Options
from iceflow_protocol.seats import Outfit
from iceflow_protocol.view import Status

Presence = Literal["in", "resting", "left"]


class EventRefusal(Reason):
    ROUND_TOO_LARGE = (
        "This round needs {count} tables, and the server has no room for so many. "
        "Its host can raise --max-tables."
    )
    BAD_TOP = "An excerpt has 0 to {limit} rows of the standings."


@frozen
class EntrantView:
    """`place` is in the standings. `opposition` adds up each game's opponents' mean points."""

    name: str
    place: int
    points: int = 0
    wins: int = 0
    opposition: float = 0.0
    presence: str = "in"
    bot: bool = False
    level: str | None = None
    player: int | None = None
    final_place: int | None = None
    outfit: Outfit | None = None


@frozen
class PairingView:
    """Its entrants, places and points are by seat. One that is `over` with no places is void."""

    entrants: tuple[int, ...]
    over: bool = False
    places: tuple[int, ...] | None = None
    points: tuple[int, ...] | None = None
    corrected: bool = False
    spare: tuple[int, ...] = ()
    """The seats that count for nobody: each is the second of somebody who had checked in twice."""
    deleted: bool = False
    """Whether the table itself is gone."""
    outfits: tuple[Outfit, ...] = ()


@frozen
class Tie:
    """The `entrants` tied for the last seats of the final, and what put some of them `through`."""

    entrants: tuple[int, ...]
    through: tuple[int, ...]
    by_games: bool = False
    by_lot: bool = False


@frozen
class RoundView:
    tables: tuple[str, ...]
    final: bool = False


@frozen
class EventView:
    code: str
    name: str
    status: Status
    rounds: int
    """How many are planned, besides any final."""
    seats: int
    options: Options
    entrants: dict[str, EntrantView]
    order: tuple[int, ...]
    """The standings, from the first."""
    played: tuple[RoundView, ...]
    pairings: dict[str, PairingView]
    """By the code of the table."""
    draft: tuple[tuple[int, ...], ...]
    """The next round's tables as things stand, while no round is in play."""
    final: bool = False
    round_seconds: int | None = None
    start_at: int | None = None
    ends_at: int | None = None
    """When the time of the round in play is up."""
    ended: str | None = None
    tie: Tie | None = None
    top: int | None = None
    """In an excerpt, as it was asked for."""
    unlisted: int = 0
    """How many entrants an excerpt leaves out."""
    unlisted_playing: int = 0
    """Likewise, how many tables in play."""


@frozen
class EventSummary:
    number: int
    code: str
    name: str
    status: Status
    entrants: int
    time: str
    """Of its end, or else of its latest change."""
    idle_seconds: int
    maker: str | None = None


@frozen
class CreateEvent:
    """With `start_at`, it starts when so many are in, and goes from round to round by itself."""

    id: str
    token: str
    name: str
    rounds: int
    seats: int
    options: Options = field(factory=Options)
    round_seconds: int | None = None
    start_at: int | None = None


@frozen
class FollowEvent:
    """`key` is a second token, the organiser's or the host's, if the viewer has one.

    With `top`, the view is an excerpt: so many of the standings, and the viewer's own tables.
    """

    id: str
    event: str
    token: str | None = None
    key: str | None = None
    top: int | None = None


@frozen
class UnfollowEvent:
    id: str
    event: str


@frozen
class ListEvents:
    id: str
    finished: bool = False
    before: int | None = None


@frozen
class AtEvent:
    """What every intent about an event begins with."""

    id: str
    event: str
    token: str
    key: str | None = field(default=None, kw_only=True)


@frozen
class CheckIn(AtEvent):
    name: str
    bot: bool = False
    outfit: Outfit | None = None
    """As in a `create`."""


@frozen
class EnterBot(AtEvent):
    level: str = "normal"


@frozen
class SetPresence(AtEvent):
    entrant: int
    presence: Presence


@frozen
class SwapSeats(AtEvent):
    one: int
    other: int


@frozen
class StartRound(AtEvent):
    """It names the round, from 1, so that two taps cannot start two."""

    round: int


@frozen
class Replan(AtEvent):
    rounds: int
    final: bool = False


@frozen
class RenameEvent(AtEvent):
    name: str


@frozen
class EndTable(AtEvent):
    table: str


@frozen
class CorrectResult(AtEvent):
    table: str
    places: tuple[int, ...]


@frozen
class FinishEvent(AtEvent):
    pass


@frozen
class ShareEvent(AtEvent):
    """Make `link`, a new token, one of the organiser's."""

    link: str


@frozen
class DeleteEvent(AtEvent):
    pass


@frozen
class EventMade:
    id: str
    event: str


@frozen
class Events:
    id: str
    events: tuple[EventSummary, ...]
    more: bool


@frozen
class EventSnapshot:
    """`event_view` is an `EventView` as plain data. Without one, the event has been deleted."""

    event: str
    event_view: dict[str, Any] | None = None


@frozen
class EventDiff:
    """None is ever skipped: whoever falls behind gets a snapshot instead."""

    event: str
    patch: dict[str, Any]


@frozen
class EventRole:
    """`table` is where this viewer's entrant has a game in play. `may` names intents."""

    event: str
    entrant: int | None = None
    table: str | None = None
    may: tuple[str, ...] = ()


Organising = EnterBot | SwapSeats | StartRound | Replan | EndTable | CorrectResult | FinishEvent
Intent = CheckIn | SetPresence | ShareEvent | RenameEvent | Organising
Question = CreateEvent | FollowEvent | UnfollowEvent | ListEvents | DeleteEvent | Intent
Answer = EventMade | Events
Push = EventSnapshot | EventDiff | EventRole
