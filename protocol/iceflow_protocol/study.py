"""What the bots are asked about a game: chances, advice, and what to take from it."""

from attrs import frozen

from iceflow_protocol.guide import Suggest, Suggestions
from iceflow_protocol.view import Choice, Merit, PlayedStep, Slip, Standing


@frozen
class Analyse:
    """Ask for each player's chances over the game."""

    id: str
    table: str


@frozen
class Advise:
    """Ask what the best bot would do after `step_count` steps."""

    id: str
    table: str
    step_count: int


@frozen
class Review:
    """Ask what a seat may take from a finished game."""

    id: str
    table: str
    seat: int
    brief: bool = False
    """Leave out all that the coach must search for."""
    early: bool = False
    """Leave out only the worst turn, which takes the coach some seconds."""


@frozen
class ShowLadder:
    """Ask how a device's player has done against the bots, and a guest at some `tables`."""

    id: str
    token: str | None = None
    tables: tuple[str, ...] = ()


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
class Luck:
    """What chance gave a seat, in points of its chances: by draws, and by a quick start's deal."""

    draws: int
    deal: int | None = None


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
    board: str | None = None
    """The title under which the server offers this game's board, if it does. After a win on
    the voyage, it is the next level's strait."""
    turns: int = 0
    """How many of the seat's turns the coach looked at. With no `worst`, it found no mistake."""
    luck: Luck | None = None
    stars: tuple[bool, ...] = ()
    """Which of its aims this game met, if it was a win on a level's own strait."""


@frozen
class Rung:
    level: str
    won: int
    lost: int


@frozen
class Ladder:
    """Every level from the weakest, and the one to play next."""

    id: str
    suggested: str
    rungs: tuple[Rung, ...]
    board: str
    """The strait of the level that is suggested."""


@frozen
class ShowVoyage:
    """As `ShowLadder`, for each level's character, strait and stars."""

    id: str
    token: str | None = None
    tables: tuple[str, ...] = ()


@frozen
class Aim:
    kind: str
    count: int = 1


@frozen
class Stage:
    """`stars` says which of the `aims` have been met."""

    rung: Rung
    character: str
    board: str
    aims: tuple[Aim, ...]
    stars: tuple[bool, ...]


@frozen
class Voyage:
    id: str
    suggested: str
    stages: tuple[Stage, ...]


Question = Analyse | Advise | Review | ShowLadder | ShowVoyage | Suggest
Answer = Analysis | Advice | Debrief | Ladder | Voyage | Suggestions
