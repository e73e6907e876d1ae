"""How long a stranded explorer must wait for the current to bring it something.

With an empty rucksack it can neither swim nor cross a jagged side, so a floe with an item has to
come alongside. That may take more floe actions than a chart looks ahead.
"""

from functools import lru_cache

from iceflow_server.engine import SIDES, Board, Cell, Mask, Position, Side, mask_of

_NEVER = 12.0
# One to draw a floe, and one more since it may come with a bear.
_NEW_FLOE = 2
_ROTATIONS = (0, 1, 2, 3, 2, 1)

Stream = tuple[tuple[Cell, float], ...]
"""A hex and those upstream of it in a straight line, each with its distance in drifts."""


def floe_actions_to_fetch(position: Position, explorer: Cell) -> float:
    least = _NEVER
    for side, stream in _streams(position.board, explorer):
        if (actions := _down(position, stream, side)) < least:
            least = min(least, actions + _to_smooth(position, explorer, side))
    return least


def upstream(board: Board, explorer: Cell) -> Mask:
    """Return the hexes from which a floe could come alongside."""
    return mask_of(cell for _, stream in _streams(board, explorer) for cell, _ in stream)


def _down(position: Position, stream: Stream, side: Side) -> float:
    """Count the actions that bring an item to the end of a stream, past whatever is in its way."""
    clearing = 0.0
    for cell, drifts in stream:
        if position.ice.floes[cell]:
            items = position.items[cell]
            if items.total and not items.bear:
                return clearing + drifts + _to_smooth(position, cell, SIDES[side - 3])
            clearing += drifts + 1
    return clearing + drifts + _NEW_FLOE if position.board.sources >> cell & 1 else _NEVER


def _to_smooth(position: Position, cell: Cell, side: Side) -> float:
    """Count the rotations after which a place is not jagged on one side."""
    jagged = position.ice.jagged
    smooth = (turns for by, turns in enumerate(_ROTATIONS) if not jagged[side - by] >> cell & 1)
    return min(smooth, default=_NEVER)


@lru_cache(maxsize=1024)
def _streams(board: Board, explorer: Cell) -> list[tuple[Side, Stream]]:
    """Return the streams that end beside a hex, with the side that they end on."""
    streams = []
    for side in SIDES:
        if (end := explorer + board.offsets[side]) not in board.currents:
            continue
        for flow in SIDES:
            stream = [(end, 0.0)]
            for cell in board.line(end, SIDES[flow - 3]):
                if cell == explorer or flow not in board.currents.get(cell, ()):
                    break
                stream.append((cell, stream[-1][1] + 1 / board.currents[cell][flow]))
            if len(stream) > 1 or flow in board.currents[end]:
                streams.append((side, tuple(stream)))
    return streams
