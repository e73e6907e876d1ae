"""A position: everything that decides what may happen next."""

from typing import Final, Literal

from attrs import frozen

from iceflow_server.engine.board import Board
from iceflow_server.engine.grid import Cell, Mask
from iceflow_server.engine.ice import Ice
from iceflow_server.engine.items import Items
from iceflow_server.engine.variant import EXPLORERS, Variant, VariantOptions

CHANCE: Final = "chance"


@frozen
class Stationing:
    """Setup: an explorer is to be placed."""


@frozen
class DrawingFloe:
    pass


@frozen
class DrawingCard:
    floe: int


@frozen
class Placing:
    floe: int
    card: int
    items: Items


@frozen
class Acting:
    """The player whose turn it is picks an action, or ends the turn."""


@frozen
class Encounter:
    """`trail` is where this bear has been, from the move's stop to the place in dispute."""

    trail: tuple[Cell, ...]

    @property
    def at(self) -> Cell:
        return self.trail[-1]

    @property
    def driven(self) -> bool:
        """Whether the bear was driven onto the explorer, and not walked up to."""
        return len(self.trail) > 1


@frozen
class Won:
    seat: int


Phase = Stationing | DrawingFloe | DrawingCard | Placing | Acting | Encounter | Won


@frozen
class Turn:
    seat: int
    floe_done: bool = False
    explorer_done: bool = False
    may_take_at: Cell | None = None
    """Where this turn's move stopped, for as long as that explorer may still take."""


@frozen
class Position:
    """Hashable, so that a search can tell when two lines of play meet."""

    board: Board
    """The variant's, kept at hand since nearly every rule reads it."""
    variant: Variant
    phase: Phase
    turn: Turn
    setup_floes: int
    """How many floes setup has yet to place."""
    ice: Ice
    items: tuple[Items, ...]
    """What lies on each cell."""
    explorers: tuple[tuple[Cell, ...], ...]
    """For each seat, sorted: a seat's explorers are all alike."""
    rucksacks: tuple[Items, ...]
    supply: Items
    bag: frozenset[int]
    discards: frozenset[int]

    @property
    def players(self) -> int:
        return len(self.explorers)

    @property
    def options(self) -> VariantOptions:
        return self.variant.options

    @property
    def in_setup(self) -> bool:
        return self.setup_floes > 0 or isinstance(self.phase, Stationing)

    @property
    def winner(self) -> int | None:
        return self.phase.seat if isinstance(self.phase, Won) else None

    @property
    def to_act(self) -> int | Literal["chance"] | None:
        """The seat whose decision it is, `CHANCE`, or `None` once the game is over."""
        match self.phase:
            case Won():
                return None
            case DrawingFloe() | DrawingCard():
                return CHANCE
            case _:
                return self.seat

    @property
    def seat(self) -> int:
        """The seat that the next step is played for, even where chance plays it."""
        if type(self.phase) is Acting and not self.setup_floes:
            return self.turn.seat
        players = self.players
        match self.phase:
            case Stationing():
                # Down the seats and round again, past those that have nobody left to place.
                teams = self.explorers
                waiting = [n for n in reversed(range(players)) if len(teams[n]) < EXPLORERS]
                return min(waiting, key=lambda n: len(teams[n]) - self.variant.head_starts[n])
            case Encounter(at=at):
                clockwise = [(self.turn.seat + later) % players for later in range(players)]
                return next(seat for seat in clockwise if at in self.explorers[seat])
            case _ if self.setup_floes:
                return players - 1 - (self.board.setup_floes - self.setup_floes) % players
            case _:
                return self.turn.seat

    @property
    def water(self) -> Mask:
        return self.board.sea & ~self.ice.mask

    @property
    def places(self) -> Mask:
        board = self.board
        return self.ice.mask | board.islands | board.stations | board.camps

    def crowd(self, cell: Cell) -> int:
        """Count the explorers of every colour on a cell."""
        return sum(self.explorers, ()).count(cell)

    def in_camp(self, cell: Cell) -> bool:
        return bool(self.board.camps >> cell & 1)

    def items_with(self, *changes: tuple[Cell, Items]) -> tuple[Items, ...]:
        """Return `items` with what lies on some cells replaced."""
        items = list(self.items)
        for cell, lying in changes:
            items[cell] = lying
        return tuple(items)

    def rucksacks_with(self, seat: int, rucksack: Items) -> tuple[Items, ...]:
        return (*self.rucksacks[:seat], rucksack, *self.rucksacks[seat + 1 :])

    def explorers_with(
        self, seat: int, origin: Cell | None, destination: Cell
    ) -> tuple[tuple[Cell, ...], ...]:
        """Return `explorers` with one of a seat's moved, or added if it has no `origin`."""
        team = [*self.explorers[seat], destination]
        if origin is not None:
            team.remove(origin)
        return (*self.explorers[:seat], tuple(sorted(team)), *self.explorers[seat + 1 :])
