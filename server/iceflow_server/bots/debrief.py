"""What a seat may take from a finished game: its worst turn, and whom to play next."""

from collections.abc import Sequence
from itertools import pairwise

from iceflow_protocol.view import Slip, Standing
from iceflow_server.bots import LADDER
from iceflow_server.table import Header

_LEAST_DROP = 3
_STAND_IN = "normal"


def worst_turn(story: Sequence[Standing], header: Header, seat: int) -> Slip | None:
    """Return the turn that cost a seat most, of those that its player played at this table."""
    turns = [(before, now) for before, now in pairwise(story) if now.seat is not None]
    slips = [
        Slip(before.step_count, number, before.percents[seat], now.percents[seat])
        for number, (before, now) in enumerate(turns, 1)
        if now.seat == seat and own_turn(header, seat, before.step_count)
    ]
    worst = max(slips, key=lambda slip: slip.before - slip.after, default=None)
    return worst if worst and worst.before - worst.after >= _LEAST_DROP else None


def own_turn(header: Header, seat: int, step_count: int) -> bool:
    """Tell whether a seat's player was there, and still in the game, after so many steps."""
    first, last = header.origin.step_count if header.origin else 0, header.taken[seat].out_at
    return step_count >= first and (last is None or step_count < last)


def stand_ins(header: Header, seat: int) -> tuple[str, ...]:
    levels = (each.level for number, each in header.taken.items() if number != seat)
    return tuple(level if level and level in LADDER else _STAND_IN for level in levels)


def next_level(header: Header, seat: int) -> str | None:
    """Return the level above the best that a seat has beaten, in a whole game against bots."""
    levels = list(LADDER)
    beaten = [each.level for number, each in header.taken.items() if number != seat]
    won = header.result and header.result.winner == seat and not (header.origin or header.event)
    if not won or not all(level in levels for level in beaten):
        return None
    above = levels[max(levels.index(level or "") for level in beaten) + 1 :]
    return above[0] if above else None
