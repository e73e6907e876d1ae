"""Which part of a finished game was a player's own, and whom they might play next."""

from iceflow_server.bots.play.levels import LADDER
from iceflow_server.table import STAND_IN_LEVEL, Header


def own_steps(header: Header, seat: int, step_count: int) -> range:
    """Return the step counts at which a seat's player was there, and still in the game."""
    out_at = header.taken[seat].out_at
    first = header.origin.step_count if header.origin else 0
    return range(first, step_count if out_at is None else out_at)


def stand_ins(header: Header, seat: int) -> tuple[str, ...]:
    levels = (each.level for number, each in header.taken.items() if number != seat)
    return tuple(level if level and level in LADDER else STAND_IN_LEVEL for level in levels)


def next_level(header: Header, seat: int) -> str | None:
    """Return the level above the best that a seat has beaten, in a whole game against bots."""
    levels = list(LADDER)
    beaten = [each.level for number, each in header.taken.items() if number != seat]
    won = header.result and header.result.winner == seat and not (header.origin or header.event)
    if not won or not all(level in levels for level in beaten):
        return None
    above = levels[max(levels.index(level or "") for level in beaten) + 1 :]
    return above[0] if above else None
