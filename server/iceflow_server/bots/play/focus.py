"""Which floe actions are worth a look.

Each one makes a new layout of ice, and charting those is most of what thinking costs. Few of them
touch the way of any explorer.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, reduce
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
    detour = _detours(position, chart, rivals)

    def nearness(step: Steering) -> float:
        return min(map(detour, _ends(position, step))) + random.random()

    # By identity, since hashing every step would take as long as all the rest.
    left_out: set[int] = set()
    for kind, needed in zip((rotations, drifts), _lifelines(position), strict=True):
        further = [
            step
            for step in sorted(kind, key=nearness)[most:]
            if not needed >> position.board.cells[step.at] & 1
        ]
        # One more, from anywhere, lets a bot pass when its way is best left alone.
        left_out.update(map(id, random.sample(further, max(len(further) - 1, 0))))
    return [step for step in steps if id(step) not in left_out]


def _lifelines(position: Position) -> tuple[Mask, Mask]:
    """Return where a rotation, and where a drift, could get a stranded seat an item."""
    board, seat = position.board, position.seat
    if position.rucksacks[seat].total:
        return 0, 0
    out = mask_of(position.explorers[seat]) & ~board.camps
    streams = reduce(or_, (upstream(board, cell) for cell in cells_of(out)))
    return out | board.around(out), out | streams


def _detours(position: Position, chart: Chart, rivals: bool) -> Callable[[Cell], int]:
    """Return how much longer the way home of some explorer would be by a hex, at the least."""
    seats = range(position.players) if rivals else [position.seat]
    camps, width = list(cells_of(position.board.camps)), chart.lane_width
    teams = {seat: position.explorers[seat] for seat in seats}
    out = tuple({cell for team in teams.values() for cell in team if cell not in camps})
    to_camps, to_explorers = chart.to_camps, _to_each(chart, out)
    ways = []
    for seat, team in teams.items():
        free = [n * width for n, camp in enumerate(camps) if camp not in team]
        extra = _RIVALS_DETOUR * (seat != position.seat)
        direct = [
            (n * width, min([to_camps[lane + cell] for lane in free]) - extra)
            for n, cell in enumerate(out)
            if cell in team
        ]
        ways.append((free, direct))

    @cache
    def detour(cell: Cell) -> int:
        return min(
            min([to_camps[lane + cell] for lane in free])
            + min([to_explorers[lane + cell] - effort for lane, effort in direct])
            for free, direct in ways
        )

    return detour


# A search plays the same line more than once.
_to_each = lru_cache(maxsize=256)(Chart.to_each)


def _ends(position: Position, step: Steering) -> Iterable[Cell]:
    start = position.board.cells[step.at]
    if isinstance(step, Rotate):
        return [start]
    return [start, *drift_course(position, start, step.side).cells[-1:]]
