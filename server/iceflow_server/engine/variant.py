"""What a game is played by. With the game's steps, it decides everything."""

from collections.abc import Sequence
from typing import Literal, Self

from attrs import frozen

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.engine.board import Board
from iceflow_server.engine.items import FISH, NOTHING, ROPE, Items

PLAYERS = range(2, 5)
EXPLORERS = 3
HEAD_STARTS = range(EXPLORERS)
"""How many of a seat's explorers may begin in camps. One at least has to cross."""
RUCKSACK_SIZE = 3
PLACE_SIZE = 2
RULES = (1, 2)
"""The versions of the rules. They differ only in the toll, which came with 2."""

USUAL_RUCKSACK = ROPE + FISH
# What a fair start adds, by rules, players and seat. A record that gives `fair_start` and no
# `rucksacks` depends on these.
_FAIR_EXTRAS = {
    1: {2: (NOTHING, ROPE), 3: (NOTHING, ROPE, ROPE), 4: (NOTHING, ROPE, FISH, FISH)},
    2: {2: (NOTHING, ROPE), 3: (NOTHING, ROPE, ROPE), 4: (NOTHING, NOTHING, NOTHING, ROPE)},
}


@frozen
class VariantOptions:
    """The choices that, with the rules, the board and the number of players, make a variant."""

    floes: Literal["free", "own"] = "free"
    fair_start: bool = False


@frozen(cache_hash=True)
class Variant:
    """No field has a default, so that a stored game never depends on one."""

    rules: int
    board: Board
    floes: Literal["free", "own"]
    rucksacks: tuple[Items, ...]
    """What each seat starts with."""
    head_starts: tuple[int, ...]
    """How many of each seat's explorers begin in camps."""

    def __attrs_post_init__(self) -> None:
        if not are_head_starts(self.head_starts, len(self.rucksacks)):
            raise ValueError(f"each seat needs a head start of 0, 1 or 2, not {self.head_starts}")
        if len(self.rucksacks) > (most := most_players(self.board)):
            raise RefusalError(Refusal.TOO_FEW_STATIONS, board=self.board.name, most=most)

    @classmethod
    def of(
        cls,
        rules: int,
        board: Board,
        players: int,
        options: VariantOptions | None = None,
        head_starts: Sequence[int] = (),
    ) -> Self:
        """Deal the starting rucksacks. A fair start gives no more than the stock has left."""
        if players not in PLAYERS:
            raise ValueError(f"Ice Flow is for 2 to 4 players, not {players}")
        if rules not in RULES:
            raise RefusalError(Refusal.NO_SUCH_RULES, rules=rules, known=", ".join(map(str, RULES)))
        options = options or VariantOptions()
        rucksacks = [USUAL_RUCKSACK] * players
        for seat, extra in enumerate(_FAIR_EXTRAS[rules][players] if options.fair_start else ()):
            rucksacks[seat] += extra.capped(board.stock - sum(rucksacks, NOTHING))
        return cls(rules, board, options.floes, tuple(rucksacks), (*head_starts,) or (0,) * players)

    @property
    def options(self) -> VariantOptions:
        return VariantOptions(self.floes, any(each != USUAL_RUCKSACK for each in self.rucksacks))

    @property
    def has_toll(self) -> bool:
        return self.rules >= 2


def are_head_starts(counts: Sequence[object], players: int) -> bool:
    """Return whether these give each seat of a game its head start, which may be 0."""
    return len(counts) == players and all(type(n) is int and n in HEAD_STARTS for n in counts)


def most_players(board: Board) -> int:
    return min(board.stations.bit_count() * PLACE_SIZE // EXPLORERS, PLAYERS[-1])
