"""Which floe actions are worth a look.

Each one makes a new layout of ice, and charting those is most of what thinking costs. Few of them
touch the way of any explorer.
"""

from collections.abc import Callable, Iterable
from functools import cache, reduce
from operator import or_
from random import Random

from iceflow_server.bots.play.chart import Chart
from iceflow_server.bots.play.stranded import upstream
from iceflow_server.engine import (
    Cell,
    Drift,
    Mask,
    Position,
    Recycle,
    Rotate,
    Step,
    cells_of,
    drift_course,
    mask_of,
)

# A floe beside a rival's way is less likely to matter than one as far from the seat's own.
_RIVALS_DETOUR = 2

Steering = Drift | Recycle | Rotate


def in_focus(
    position: Position, steps: list[Step], chart: Chart, most: int, rivals: bool, random: Random
) -> list[Step]:
    """Leave out all but the `most` rotations, and drifts, that are nearest to the ways home."""
    rotations: list[Steering] = [step for step in steps if isinstance(step, Rotate)]
    drifts: list[Steering] = [step for step in steps if isinstance(step, Drift | Recycle)]
    if len(rotations) + len(drifts) <= 2 * most + 2:
        return steps
    seat = position.seat
    ways = {
        each: _detours(position, each, chart)
        for each in range(position.players)
        if rivals or each == seat
    }

    @cache
    def detour(cell: Cell) -> int:
        return min(way(cell) + _RIVALS_DETOUR * (each != seat) for each, way in ways.items())

    def nearness(step: Steering) -> float:
        return min(map(detour, _ends(position, step))) + random.random()

    left_out: set[Step] = set()
    for kind, needed in zip((rotations, drifts), _lifelines(position), strict=True):
        further = [
            step
            for step in sorted(kind, key=nearness)[most:]
            if not needed >> position.board.cells[step.at] & 1
        ]
        # One more, from anywhere, lets a bot pass when its way is best left alone.
        left_out.update(random.sample(further, max(len(further) - 1, 0)))
    return [step for step in steps if step not in left_out]


def _lifelines(position: Position) -> tuple[Mask, Mask]:
    """Return where a rotation, and where a drift, could get a stranded seat an item."""
    board, seat = position.board, position.seat
    if position.rucksacks[seat].total:
        return 0, 0
    out = mask_of(position.explorers[seat]) & ~board.camps
    streams = reduce(or_, (upstream(board, cell) for cell in cells_of(out)))
    return out | board.around(out), out | streams


def _detours(position: Position, seat: int, chart: Chart) -> Callable[[Cell], int]:
    """Return how much longer a seat's ways home would be by a hex, at the least."""
    team = position.explorers[seat]
    free = [lane for lane, camp in enumerate(cells_of(position.board.camps)) if camp not in team]

    def home(cell: Cell) -> int:
        return min(map(chart.to_camps.efforts(cell).__getitem__, free))

    out = [cell for cell in team if not position.in_camp(cell)]
    direct, flood = [home(cell) for cell in out], chart.to_each(out)
    return lambda cell: home(cell) + min(map(int.__sub__, flood.efforts(cell), direct))


def _ends(position: Position, step: Steering) -> Iterable[Cell]:
    start = position.board.cells[step.at]
    if isinstance(step, Rotate):
        return [start]
    return [start, *drift_course(position, start, step.side).cells[-1:]]
