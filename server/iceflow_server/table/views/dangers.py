"""Warnings for a choice. An air lift undoes a whole crossing, so nobody should meet one blind."""

from collections.abc import Iterable

from iceflow_server.engine import (
    PLACE_SIZE,
    Acting,
    Cell,
    Encounter,
    Mask,
    Position,
    Route,
    Step,
    Walks,
    cells_of,
    cornered,
    diversions,
    mask_of,
    play,
)

Verdict = tuple[bool, tuple[str, ...]]
"""Whether a step ends in an air lift, and which explorers it newly exposes to one."""

_SAFE: Verdict = False, ()


class Dangers:
    """Judges the deciding seat's moves and diversions in one position."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._seat = position.seat
        self._found: _Flights | None = None
        self._moves_are_calm = isinstance(position.phase, Acting)
        """Whether a move that meets no bear is known to leave no encounter waiting."""

    def of_move(self, route: Route) -> Verdict:
        position, cells = self._position, self._position.board.cells
        start, stop = cells[route.move.path[0]], cells[route.move.path[-1]]
        rucksack = position.rucksacks[self._seat]
        if position.items[stop].bear:
            # Nobody stops there without a fish, and no move changes where a bear can be sent.
            return _SAFE if any(diversions(position, Encounter((stop,)))) else self.of(route.move)
        if rucksack.fish > route.cost.fish or not _bears_about(position):
            return _SAFE
        if not self._moves_are_calm:
            # Whichever way one flees, the same bears are left to be dealt with.
            after = play(position, route.move)
            self._moves_are_calm = isinstance(after.phase, Acting)
            if not self._moves_are_calm:
                return self._of_outcome(after)
        # Such a move changes no ice and no bear, so there is no need to play it.
        return self._newly(self._flights.barred_after(start, stop, rucksack.rope - route.cost.rope))

    def of(self, step: Step) -> Verdict:
        return self._of_outcome(play(self._position, step))

    def _of_outcome(self, after: Position) -> Verdict:
        if isinstance(after.phase, Encounter):
            return after.seat == self._seat and cornered(after, after.phase), ()
        if not isinstance(after.phase, Acting):
            return _SAFE
        return self._newly(_exposed(after, self._seat))

    def _newly(self, exposed: Mask) -> Verdict:
        if not exposed:
            return _SAFE
        position = self._position
        if not position.rucksacks[self._seat].fish:
            exposed &= ~self._flights.barred()
        return False, tuple([position.board.names[cell] for cell in cells_of(exposed)])

    @property
    def _flights(self) -> "_Flights":
        self._found = self._found or _Flights(self._position, self._seat)
        return self._found


def _exposed(position: Position, seat: int) -> Mask:
    """Return the seat's places at sea from which it could neither divert a bear nor flee."""
    if position.rucksacks[seat].fish or not _bears_about(position):
        return 0
    return _Flights(position, seat).barred()


def _bears_about(position: Position) -> bool:
    return position.supply.bear != position.board.stock.bear


class _Flights:
    """Finds the places at sea that a seat could not flee from, if it had no fish."""

    def __init__(self, position: Position, seat: int) -> None:
        self._board, self._walks = position.board, Walks(position)
        self._team, self._ropes = position.explorers[seat], position.rucksacks[seat].rope
        self._everyone = everyone = sum(position.explorers, ())
        full = mask_of([cell for cell in everyone if everyone.count(cell) >= PLACE_SIZE])
        camps = self._board.camps
        self._closed = full & ~camps | mask_of(self._team) & camps | self._walks.bears

    def barred(self) -> Mask:
        return self._barred(self._team, self._ropes, self._closed)

    def barred_after(self, start: Cell, stop: Cell, ropes: int) -> Mask:
        team = [*self._team, stop]
        team.remove(start)
        closed = self._closed & ~(1 << start) | self._walks.bears
        if self._board.camps >> stop & 1 or self._everyone.count(stop) + 1 >= PLACE_SIZE:
            closed |= 1 << stop
        return self._barred(team, ropes, closed)

    def _barred(self, team: Iterable[Cell], ropes: int, closed: Mask) -> Mask:
        barred, shore = 0, self._board.shore
        for cell in team:
            if not (shore >> cell & 1 or self._walks.within(cell, ropes) & ~closed):
                barred |= 1 << cell
        return barred
