"""What games hold of what Ice Flow is about: bears, rides, fish, and the breadth of the sea."""

import statistics
from collections.abc import Iterable, Sequence
from typing import Self

from attrs import frozen

from iceflow_server.bots.play.turns import lands_on_a_rival
from iceflow_server.engine import (
    Acting,
    Divert,
    Drift,
    End,
    Move,
    Position,
    Step,
    Turn,
    play,
)

DROUGHT = 5
"""So many of a seat's turns running without a step west."""


@frozen
class Measures:
    """Of one game."""

    bears_at_rivals: int
    station_to_camp_moves: int
    rides: int
    """Drifts of a floe with an explorer on it."""
    entered_by_row: tuple[int, ...]
    """The floes and islands that moves and flights passed through or stopped on."""
    fish_by_turn: tuple[int, ...] = ()
    """How many the supply held as each turn began."""
    longest_drought: int = 0
    """The most turns running in which one seat got no further west."""

    @property
    def turns(self) -> int:
        return len(self.fish_by_turn)

    @classmethod
    def of(cls, position: Position, steps: Iterable[Step]) -> Self:
        board = position.board
        bears = crossings = rides = 0
        entered = [0] * board.grid.rows
        fish: list[int] = []
        droughts, longest, at_first = [0] * position.players, 0, 0
        for step in steps:
            seat = position.turn.seat
            if isinstance(position.phase, Acting) and position.turn == Turn(seat):
                fish.append(position.supply.fish)
                at_first = _columns_to_go(position, seat)
            match step:
                case Divert():
                    bears += lands_on_a_rival(position, step)
                case Drift():
                    rides += position.crowd(board.cells[step.at]) > 0
                case Move():
                    origin, *way = (board.cells[name] for name in step.path)
                    crossings += board.kind(origin) == "station" and position.in_camp(way[-1])
                    for cell in way:
                        if (position.ice.mask | board.islands) >> cell & 1:
                            entered[board.grid.locate(cell)[1]] += 1
                case End():
                    advanced = _columns_to_go(position, seat) < at_first
                    droughts[seat] = 0 if advanced else droughts[seat] + 1
                    longest = max(longest, droughts[seat])
                case _:
                    pass
            position = play(position, step)
        return cls(bears, crossings, rides, tuple(entered), tuple(fish), longest)


def _columns_to_go(position: Position, seat: int) -> int:
    return sum(position.board.grid.locate(cell)[0] for cell in position.explorers[seat])


@frozen
class Summary:
    """Of several games on one board."""

    games_with_a_bear_at_a_rival: int
    games_with_a_station_to_camp_move: int
    rides_per_game: float
    entered_by_row: list[float]
    """Shares, from row 1. All are 0 if nobody left the shore."""
    games_begun_with_a_fish: int = 0
    turns_with_no_fish: float = 0
    """A share."""
    median_turns: float = 0
    games_with_a_drought: int = 0

    @classmethod
    def of(cls, games: Sequence[Measures]) -> Self:
        rows = [sum(row) for row in zip(*(game.entered_by_row for game in games), strict=True)]
        fish = [count for game in games for count in game.fish_by_turn]
        return cls(
            sum(game.bears_at_rivals > 0 for game in games),
            sum(game.station_to_camp_moves > 0 for game in games),
            sum(game.rides for game in games) / len(games),
            [row / (sum(rows) or 1) for row in rows],
            sum(any(game.fish_by_turn[:1]) for game in games),
            fish.count(0) / (len(fish) or 1),
            statistics.median(game.turns for game in games),
            sum(game.longest_drought >= DROUGHT for game in games),
        )
