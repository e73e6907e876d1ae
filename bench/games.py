"""The games that every server carries: four players, each move with the change that it makes."""

from collections.abc import Callable
from random import Random
from typing import Any

from attrs import frozen

from bench.checkouts import OPTIONS
from iceflow_protocol import diffs, requests
from iceflow_protocol.shapes import unstructure
from iceflow_server import table as tables
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import Position, Step, every_step, play

SEATS = 4
_TOKEN = "whoever records the games"


@frozen
class Move:
    seat: int
    revision: int
    step: str
    patch: dict[str, Any]
    steps: list[dict[str, Any]]


@frozen
class Game:
    view: dict[str, Any]
    moves: list[Move]


def fixed_chance(outcomes: int) -> int:
    """Depend on nothing else, so that tables may be played in any order."""
    return outcomes * 7 // 11


def by_bots(least_moves: int, count: int) -> list[Game]:
    games = (_record(LEVELS["normal"].choose, seed, least_moves) for seed in range(1000))
    return [next(game for game in games if len(game.moves) == least_moves) for _ in range(count)]


def endless(moves: int) -> Game:
    """Return a game in which nobody enters a camp, so that it stays as busy as it began."""

    def wander(position: Position, random: Random) -> Step:
        steps = every_step(position)
        random.shuffle(steps)
        return next(
            s
            for s in steps
            if not any(map(position.in_camp, play(position, s).explorers[position.seat]))
        )

    games = (_record(wander, seed, moves) for seed in range(1000))
    return next(game for game in games if len(game.moves) == moves)


def _record(choose: Callable[[Position, Random], Step], seed: int, most: int) -> Game:
    create = requests.Create("", _TOKEN, SEATS, **OPTIONS)
    table, random = tables.create(create, "BENCH").table, Random(seed)
    for seat in range(SEATS):
        player = tables.token_of(seat + 1)
        join = requests.Join("", "", player, f"Player {seat}", seat, player=player)
        table = tables.decide(table, join, tables.World(fixed_chance)).table
    first = view = unstructure(tables.view_of(table))
    moves: list[Move] = []
    while len(moves) < most and (deciding := table.deciding) is not None:
        step = choose(table.game.position, random)
        change = tables.play_for_seat(table, step, fixed_chance)
        before, view = view, unstructure(tables.view_of(change.table))
        steps = [unstructure(played) for played in change.steps]
        moves.append(
            Move(deciding, table.header.revision, str(step), diffs.diff(before, view), steps)
        )
        table = change.table
    return Game(first, moves)
