"""Fits the estimate of the chances, and checks it on other games: `python -m scripts.fit`."""

import json
import math
from functools import partial
from pathlib import Path
from statistics import fmean

import click

from iceflow_server import bots
from iceflow_server.bots import LEVELS, arena
from iceflow_server.bots.estimate import Features, features, shares
from iceflow_server.bots.planner import Planner
from iceflow_server.engine import Position

_FILE = Path(bots.__file__).with_name("estimate.json")
# One that blocks stands in for `hard`, which is too slow to make this many games.
_PLAYERS = (LEVELS["normal"], Planner(3, 0.3, rivalry=0.4))
_SEEDS = {"fit": 100, "check": 200}
_RIDGE = 1.0
_BANDS = 5

Sample = tuple[list[Features], int]
"""The seats at the start of a turn, and which of them went on to win."""


@click.command()
@click.option("--games", default=500, help="To fit on. Half as many others are for the check.")
def main(games: int) -> None:
    model = _fitted(_samples(_SEEDS["fit"], games))
    _FILE.write_text(json.dumps({n: round(v, 3) for n, v in model.items()}, indent=2) + "\n")
    told = [
        (shares(seats, model), winner) for seats, winner in _samples(_SEEDS["check"], games // 2)
    ]
    loss, blind = fmean(-math.log(p[w]) for p, w in told), fmean(math.log(len(p)) for p, _ in told)
    click.echo(f"{len(told)} positions; log loss {loss:.3f}, against {blind:.3f} for even shares")
    guesses = [(chance, seat == winner) for p, winner in told for seat, chance in enumerate(p)]
    for band in range(_BANDS):
        within = [each for each in guesses if min(int(each[0] * _BANDS), _BANDS - 1) == band]
        said, won = (fmean(column) for column in zip(*within, strict=True))
        click.echo(f"said {said:.0%}, won {won:.0%}, of {len(within)}")


def _samples(seed: int, games: int) -> list[Sample]:
    return [
        each for game in arena.on_all_cores(partial(_game, seed), range(games)) for each in game
    ]


def _game(seed: int, number: int) -> list[Sample]:
    players = (2, 2, 2, 3, 4)[number % 5]
    match = arena.Match((_PLAYERS[number // 5 % len(_PLAYERS)],) * players, seed)
    tables = list(arena.game(match, number))
    starts: dict[int, Position] = {}
    for table in tables:
        if not (table.game.position.setup_floes or table.header.result):
            starts.setdefault(table.game.turns, table.game.position)
    winner = tables[-1].game.position.winner
    return [] if winner is None else [(features(position), winner) for position in starts.values()]


def _fitted(samples: list[Sample]) -> Features:
    """Maximise the likelihood of the winners, by Newton's method."""
    model = dict.fromkeys(samples[0][0][0], 0.0)
    size = range(len(model))
    for _ in range(8):
        # Each row is the curvature, and then the slope.
        rows = [
            [_RIDGE * (i == j) for j in size] + [-_RIDGE * w] for i, w in enumerate(model.values())
        ]
        for seats, winner in samples:
            chances = shares(seats, model)
            mean = [
                sum(p * seat[name] for p, seat in zip(chances, seats, strict=True))
                for name in model
            ]
            for number, (chance, seat) in enumerate(zip(chances, seats, strict=True)):
                apart = [value - centre for value, centre in zip(seat.values(), mean, strict=True)]
                terms = [*(chance * each for each in apart), number == winner]
                rows = [
                    [a + x * b for a, b in zip(row, terms, strict=True)]
                    for row, x in zip(rows, apart, strict=True)
                ]
        model = {name: model[name] + step for name, step in zip(model, _solved(rows), strict=True)}
    return model


def _solved(rows: list[list[float]]) -> list[float]:
    """Eliminate, with no pivoting: the matrix is positive definite."""
    for index in range(len(rows)):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[-1] for row in rows]


if __name__ == "__main__":
    main()
