"""The voyage: each level of bot has a strait of its own, and a win there earns stars. Pure."""

from collections.abc import Sequence

from attrs import frozen

from iceflow_protocol.study import Aim
from iceflow_server import boards
from iceflow_server.engine import End, start
from iceflow_server.moments import Tally, tallied
from iceflow_server.puzzles import at_home
from iceflow_server.records import Record


@frozen
class Strait:
    board: str
    feat: Aim
    """A feat that `moments` tallies, or "rival_home" for the most that the rival brings to camp."""
    turns: int

    @property
    def aims(self) -> tuple[Aim, ...]:
        return Aim("win"), self.feat, Aim("turns", self.turns)


STRAITS = {
    "easy": Strait("narrows", Aim("angler", 1), 12),
    "2": Strait("anadyr", Aim("rider", 3), 10),
    "3": Strait("kotzebue", Aim("climber", 3), 10),
    "normal": Strait("norton", Aim("swimmer", 10), 12),
    "5": Strait("wrangel", Aim("tamer", 4), 13),
    "6": Strait("senyavin", Aim("rival_home", 1), 15),
    "hard": Strait("fairway", Aim("strider", 7), 14),
    "8": Strait("beaufort", Aim("pioneer"), 18),
}
"""By the levels' names, from the weakest."""


def aims_met(level: str, seat: int, record: Record) -> tuple[bool, ...]:
    """Tell which of a level's aims a seat has met, in a game that it won against that level.

    Any win meets the first. The others need a whole game of two on its strait, from an even start.
    """
    strait, variant = STRAITS[level], record.variant
    even = len(record.players) == 2 and not any(variant.head_starts) and not record.position
    if not even or variant.board != boards.load(strait.board):
        return True, False, False
    tally = tallied(Tally.of(start(variant)), record.steps)
    if tally.position.winner != seat:
        return True, False, False
    if strait.feat.kind == "rival_home":
        feat = at_home(tally.position, 1 - seat) <= strait.feat.count
    else:
        feat = tally.feats[seat][strait.feat.kind] >= strait.feat.count
    return True, feat, record.steps.count(str(End())) // 2 < strait.turns


def best_of(wins: Sequence[tuple[bool, ...]]) -> tuple[bool, ...]:
    """A star stays, so the three need not come from one game."""
    return tuple(map(any, zip((False,) * 3, *wins, strict=True)))
