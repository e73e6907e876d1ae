"""Which level a person should play next, and what they have beaten, from their games."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from iceflow_protocol.study import Rung
from iceflow_server.bots.play.levels import LADDER

_LEVELS = list(LADDER)


class Bout(NamedTuple):
    """A whole game with a winner, of one person against the server's bots."""

    levels: tuple[str, ...]
    won: bool


def suggested(bouts: Iterable[Bout]) -> str:
    """Go above any level that is beaten, and down one after a loss to a level that is no higher.

    That settles where about every second game is won.
    """
    at = 0
    for rung, won in _counted(bouts):
        if won:
            at = max(at, min(rung + 1, len(_LEVELS) - 1))
        elif rung <= at:
            at = max(at - 1, 0)
    return _LEVELS[at]


def rungs(bouts: Iterable[Bout]) -> tuple[Rung, ...]:
    counts = Counter(_counted(bouts))
    return tuple(Rung(level, counts[n, True], counts[n, False]) for n, level in enumerate(_LEVELS))


def _counted(bouts: Iterable[Bout]) -> Iterable[tuple[int, bool]]:
    """A win counts against the best at the table. Among several, most games are lost anyway."""
    return (
        (max(map(_LEVELS.index, levels)), won)
        for levels, won in bouts
        if (won or len(levels) == 1) and set(levels) <= LADDER.keys()
    )
