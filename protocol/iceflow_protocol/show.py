"""A match as it is watched: its moments, what is at stake, and how the room reacts."""

from enum import unique
from typing import Literal

from attrs import frozen

from iceflow_protocol.errors import Reason
from iceflow_protocol.view import PlayedStep

ReactionKind = Literal["cheer", "heart", "gasp", "laugh", "bear"]
REACTION_BURST = 5
"""From one connection."""
REACTIONS_PER_SECOND = 1
TABLE_REACTIONS_PER_SECOND = 10
"""From all at a table together. More would be a blizzard, and are dropped."""


@unique
class ShowRefusal(Reason):
    NOT_WATCHING = "Watch that table first."
    TOO_MANY_REACTIONS = "Wait a moment before you react again."


@frozen
class Moment:
    """Something worth telling, which `seat` did or suffered in the step that made `step_count`.

    `kind` is "camp", "bear", "chase", "chase_over", "flight", "airlift", "ride", "block", "lead",
    "missed" or "win".
    """

    kind: str
    seat: int
    step_count: int
    start: int
    """How many steps the game had when that turn began."""
    weight: int
    """How much it matters, up to 100."""
    path: tuple[str, ...] = ()
    """The hexes that the explorer, the bear or the floe went through."""
    rival: int | None = None
    """Whom a bear was sent at, or who was blocked."""
    count: int | None = None
    """How many the seat has in camps, hexes it rode, passes a chase has had, or players it met."""
    goal: str | None = None
    """What a block denied: "win" or "camp"."""
    way: tuple[PlayedStep, ...] = ()
    """The steps that would have won."""


@frozen
class Stakes:
    """Since `step_count`, `seat` has had a sure way to a `goal`, "win" or "camp", this turn."""

    goal: str
    seat: int
    step_count: int
    way: tuple[PlayedStep, ...] = ()


@frozen
class Award:
    """What a seat is known for, once the game is over. `count` measures its feat."""

    kind: str
    count: int = 0
    most: bool = False
    """Whether every other seat's count is lower."""


@frozen
class TuneIn:
    """Ask for commentary and reactions at the table that is watched, until the next snapshot."""

    id: str
    table: str


@frozen
class React:
    id: str
    table: str
    kind: ReactionKind


@frozen
class Commentary:
    """The game's first `step_count` steps, told. Of earlier moments, the first `kept` stand."""

    table: str
    step_count: int
    kept: int
    moments: tuple[Moment, ...]
    stakes: Stakes | None = None
    leader: int | None = None
    best: tuple[int, ...] = ()
    """Once the game is over, which of all its moments to see again, counted from 0."""
    journeys: tuple[tuple[str, ...], ...] = ()
    """Once it is won, the hexes that each of the winner's explorers came through."""
    awards: tuple[Award, ...] = ()
    """Once it is over, one for each seat, and no two of a kind."""
    over: bool = False
    """Whether the game is, so that this is the last word on it."""


@frozen
class Reaction:
    table: str
    kind: str
    seat: int | None = None
    """The sender's, if they have just one."""


Question = TuneIn | React
Push = Commentary | Reaction
