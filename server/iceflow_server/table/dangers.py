"""Warnings for a choice. An air lift undoes a whole crossing, so nobody should meet one blind."""

from attrs import evolve

from iceflow_server.engine import Position, Step, play
from iceflow_server.engine.bears import cornered
from iceflow_server.engine.grid import Cell
from iceflow_server.engine.position import Acting, Encounter, Turn


class Dangers:
    """Judges the deciding seat's moves and diversions in one position."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._seat = position.seat
        self._already: set[Cell] | None = None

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
        return {
            cell
            for cell in position.explorers[self._seat]
            if not board.shore >> cell & 1
            and cornered(
                evolve(position, turn=Turn(self._seat), phase=(met := Encounter((cell,)))), met
            )
        }
