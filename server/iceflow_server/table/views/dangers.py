"""Warnings for a choice. An air lift undoes a whole crossing, so nobody should meet one blind."""

from attrs import evolve

from iceflow_server.engine import Position, Step, play
from iceflow_server.engine.bears import cornered
from iceflow_server.engine.grid import Cell
from iceflow_server.engine.position import Acting, Encounter, Turn
from iceflow_server.engine.routes import Route, has_route


class Dangers:
    """Judges the deciding seat's moves and diversions in one position."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._seat = position.seat
        self._already: set[Cell] | None = None

    def of_move(self, route: Route) -> tuple[bool, tuple[str, ...]]:
        position = self._position
        stop = position.board.cells[route.move.path[-1]]
        keeps_a_fish = position.rucksacks[self._seat].fish > route.cost.fish
        harmless = keeps_a_fish or position.supply.bear == position.board.stock.bear
        return (False, ()) if harmless and not position.items[stop].bear else self.of(route.move)

    def of(self, step: Step) -> tuple[bool, tuple[str, ...]]:
        """Tell whether a step ends in an air lift, and which explorers it newly exposes to one."""
        after = play(self._position, step)
        if isinstance(after.phase, Encounter):
            return after.seat == self._seat and cornered(after, after.phase), ()
        if not isinstance(after.phase, Acting) or not (exposed := self._exposed(after)):
            return False, ()
        if self._already is None:
            self._already = self._exposed(self._position)
        return False, tuple(after.board.names[cell] for cell in sorted(exposed - self._already))

    def _exposed(self, position: Position) -> set[Cell]:
        """Return the seat's places at sea from which it could neither divert a bear nor flee."""
        board = position.board
        if position.rucksacks[self._seat].fish or position.supply.bear == board.stock.bear:
            return set()
        at_sea = [cell for cell in position.explorers[self._seat] if not board.shore >> cell & 1]
        # With no fish there is no diverting, and a flight is the same whichever bear it is from.
        fleeing = at_sea and evolve(position, turn=Turn(self._seat), phase=Encounter((at_sea[0],)))
        return {cell for cell in at_sea if fleeing and not has_route(fleeing, cell)}
