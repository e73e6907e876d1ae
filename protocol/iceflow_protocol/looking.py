"""What anybody may ask about a position. Nothing is stored, and nobody else is told."""

from typing import Any

from attrs import frozen

from iceflow_protocol.options import DEFAULT_BOARD, DEFAULT_RULES
from iceflow_protocol.view import BoardView, Choice, PlayedStep


@frozen
class Scene:
    """A set position and the steps played from it, both as in a record."""

    players: tuple[str, ...]
    position: dict[str, Any]
    steps: tuple[str, ...] = ()
    rules: int = DEFAULT_RULES
    board: str = DEFAULT_BOARD
    """With `rules`, as in a `create`."""


@frozen
class Rehearse:
    """Have the engine play a scene, at no table. Nothing is stored."""

    id: str
    scene: Scene


@frozen
class Explain:
    """Ask why the deciding seat has no choice that goes `to` a hex, from `at` if that is picked."""

    id: str
    to: str
    at: str | None = None
    table: str | None = None
    scene: Scene | None = None


@frozen
class Foresee:
    """Ask what a drift or a rotation would put in the deciding seat's reach."""

    id: str
    table: str
    step: str


@frozen
class Look:
    """Ask where the floe on a hex drifts, and what `seat`'s explorer there can reach."""

    id: str
    table: str
    at: str
    seat: int | None = None
    step_count: int | None = None
    """For the position after so many steps, and not the present one."""


@frozen
class Scout:
    """Ask which drifts and rotations would let the deciding seat get further west."""

    id: str
    table: str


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
class Sight:
    """`ways` are priced as in the seat's own turn, whoever's turn it is."""

    id: str
    ways: tuple[Choice, ...]
    opens: dict[str, tuple[Choice, ...]]
    """An `Outlook`'s moves, for each step by which the deciding seat may now steer that floe."""


@frozen
class Lead:
    """A `step` with the floe `at` a hex, after which an explorer gets `columns` further west."""

    step: str
    at: str
    columns: int
    move: Choice | None = None
    """The move that then gets it there, unless riding the floe is enough."""


@frozen
class Leads:
    id: str
    leads: tuple[Lead, ...]


Question = Rehearse | Explain | Foresee | Look | Scout
Answer = Rehearsal | Outlook | Sight | Leads
