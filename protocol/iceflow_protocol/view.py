"""What everyone at a table draws, and the choices that only the deciding seat is sent.

A field that is `None` is absent on the wire, which is what lets nil mean "remove" in a diff.
Kinds that a later server may add to are plain `str`, so that older clients still read the view.
"""

from typing import Any, Literal

from attrs import frozen

from iceflow_protocol.options import Options

Status = Literal["open", "playing", "finished"]
Counts = dict[str, int]
"""How many of "rope", "fish" and "bear". A count of zero is left out."""


@frozen
class HexView:
    kind: str
    x: float
    y: float
    currents: dict[str, int] | None = None
    source: bool | None = None
    label: str | None = None


@frozen
class CardView:
    items: Counts
    island: str | None = None


@frozen
class BoardView:
    """All that never changes in a game."""

    name: str
    hexes: dict[str, HexView]
    floes: dict[str, tuple[str, ...]]
    cards: dict[str, CardView]
    rucksack_size: int


@frozen
class FloeView:
    id: int
    turned: int


@frozen
class DrawnFloe:
    id: int
    card: int
    items: Counts


@frozen
class Decision:
    """Who must act now. `kind` is "station", "place", "turn", "bear" or "airlift"."""

    seat: int
    kind: str
    at: str | None = None
    drawn: DrawnFloe | None = None


@frozen
class GameView:
    turn: int
    setup: bool
    floe_done: bool
    explorer_done: bool
    floes: dict[str, FloeView]
    items: dict[str, Counts]
    explorers: tuple[tuple[str, ...], ...]
    rucksacks: tuple[Counts, ...]
    supply: Counts
    bag: int
    discards: tuple[int, ...]
    decision: Decision | None = None


@frozen
class SeatView:
    """`kind` is "empty", "person" or "bot". Only the server's own bots have a `level`."""

    kind: str
    name: str | None = None
    level: str | None = None
    out: str | None = None
    """Why the seat can no longer win: "resigned" or "time"."""
    lent: bool = False
    offers_draw: bool = False
    muted: bool = False
    vote: int | None = None
    wins: int = 0
    """In this series of rematches, this game included."""
    out_at: int | None = None
    """How many steps the game had when the seat went out."""
    awaited: bool = False
    """Whether its player has yet to come to the game, and so is off the clock."""
    asked_by: str | None = None
    """Who would like to take this seat from its bot."""
    player: int | None = None
    """The number of the player whose seat it is. A guest has none."""
    head_start: int = 0
    """How many of its explorers begin in camps."""
    head_start_offer: int | None = None
    """The head start that would even a rematch, from the end of a game to the start of the next."""
    guide: bool = False
    language: str | None = None


@frozen
class Result:
    """How a game ended. With no `winner`, it is drawn."""

    reason: str
    winner: int | None = None


@frozen
class ClocksView:
    """The milliseconds that each seat had `left` when the server's time was `since`."""

    left: tuple[int, ...]
    since: int
    running: int | None = None
    paused: bool = False


@frozen
class Origin:
    """Who played the first `step_count` steps, at the table that this one plays on from."""

    step_count: int
    seats: tuple[SeatView, ...]


@frozen
class News:
    """Something that happened at a table, other than a step or a line of chat.

    `who` is the player whom it is about, and `seat` theirs, if they have one after it.
    """

    kind: str
    who: SeatView | None = None
    seat: int | None = None


@frozen
class Permit:
    """An `intent` or a question, by its `type`, that the server would grant this viewer now.

    Besides, "ask" is a `join` that the table's people must admit, and "withdraw" takes that back.
    "head_start", "guide" and "outfit" are each a `set_seat` that gives the field of that name.
    """

    intent: str
    seat: int | None = None
    as_host: bool = False
    """Whether it must carry the host's token."""


@frozen
class Length:
    """The game that is "full" or "short": its board, and rough minutes for those who have come."""

    name: str
    board: str
    minutes: int


@frozen
class View:
    code: str
    status: Status
    options: Options
    seats: tuple[SeatView, ...]
    online: tuple[int, ...]
    spectators: int
    revision: int
    step_count: int
    colours: tuple[int, ...]
    """By seat. A player keeps a colour when the seats turn to make another the first."""
    game: GameView | None = None
    result: Result | None = None
    clocks: ClocksView | None = None
    may_undo: int | None = None
    undos: int = 0
    chat_count: int = 0
    spectators_muted: bool = False
    previous: str | None = None
    rematch: str | None = None
    position: dict[str, Any] | None = None
    """As in a record, if the game did not start with the setup."""
    earlier: tuple[str, ...] = ()
    """The tables before this one in its series, from the latest."""
    votes: tuple[int, ...] | None = None
    """How many each seat got, once a vote has settled who starts."""
    origin: Origin | None = None
    chat_edition: int = 0
    """Rises when lines that were said have changed, with their speaker's name or erasure."""
    places: tuple[int, ...] | None = None
    """By seat, from 1, once the game is over."""
    ended: str | None = None
    rated: tuple[int, ...] = ()
    """The seats whose ratings the game would change, as things stand."""
    unrated: str | None = None
    """If there are none, why."""
    event: str | None = None
    last_round: bool = False
    """Whether the game ends with this round of turns, since its event's time is up."""
    gathers: bool = False
    """Whether the game can start with seats empty, which are then taken away."""
    maker: str | None = None
    """The name by which a table is known until it starts."""
    figures: tuple[int, ...] = ()
    """By seat, as `colours` is."""
    languages: tuple[str, ...] = ()
    """Those that the people at the table read, each once."""
    lengths: tuple[Length, ...] = ()
    """What to choose between, while the board can be changed."""


@frozen
class Choice:
    """One legal step, with all that a client needs to offer and preview it."""

    step: str
    kind: str
    at: str | None = None
    to: str | None = None
    path: tuple[str, ...] | None = None
    side: str | None = None
    spin: str | None = None
    turned: int | None = None
    cost: Counts | None = None
    gain: Counts | None = None
    ropes_left: dict[str, int] | None = None
    airlift: bool = False
    """Whether the step ends, at once, in an air lift for the seat that plays it."""
    exposed: tuple[str, ...] | None = None
    """The seat's explorers that the step leaves with no way out, should a bear be sent to them."""
    tolls: dict[str, int] | None = None
    """The fish of the `cost` that are thrown to bears on the way, by hex."""


@frozen
class PlayedStep:
    """A step in a game's history. Chance has no `seat`.

    The other fields say what it did, as in the step's `Choice`. Only a move has a `path`.
    """

    step: str
    seat: int | None = None
    kind: str = ""
    at: str | None = None
    to: str | None = None
    path: tuple[str, ...] | None = None
    side: str | None = None
    spin: str | None = None
    turned: int | None = None
    item: str | None = None
    cost: Counts | None = None


@frozen
class Standing:
    """Each seat's chance of winning after so many steps, which end the setup or a `seat`'s turn."""

    step_count: int
    chances: tuple[float, ...]
    seat: int | None = None
    percents: tuple[int, ...] = ()
    """The chances as they are shown, which add up to 100."""
    swung: int | None = None
    """The seat whose chance that turn changed most."""


@frozen
class Merit:
    """A fact that speaks for some advice. `seat` is the rival whom it is about."""

    kind: str
    to: str | None = None
    seat: int | None = None
    items: Counts | None = None


@frozen
class Slip:
    """The `turn`, counted from 1, that went wrong after so many steps.

    `before` is the percent that the best steps would have left, and `after` what those played did.
    """

    step_count: int
    turn: int
    before: int
    after: int
    own_turn: int
    """The same turn, counted among the seat's own."""


@frozen
class ChatLine:
    """Lines are numbered from 1. A spectator's has no `colour`."""

    number: int
    name: str
    text: str
    colour: int | None = None


@frozen
class TableSummary:
    number: int
    code: str
    status: Status
    options: Options
    seats: tuple[SeatView, ...]
    colours: tuple[int, ...]
    idle_seconds: int
    result: Result | None = None
    rematch: str | None = None
    attended: bool = False
    """Whether anyone who has a seat there, or who made it, is connected to it."""
    gathers: bool = False
    maker: str | None = None
    event: str | None = None
    figures: tuple[int, ...] = ()
