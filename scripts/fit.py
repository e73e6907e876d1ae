"""Fits the estimate of the chances, and checks it on other games: `python -m scripts.fit`."""

import json
import math
from functools import partial
from pathlib import Path
from statistics import fmean

import click

from iceflow_server import boards, bots
from iceflow_server.bots import LEVELS, arena
from iceflow_server.bots.estimate import Features, features, shares
from iceflow_server.bots.planner import Planner
from iceflow_server.engine import RULES, Position, parse_step, play, start
from iceflow_server.engine.steps import End
from iceflow_server.records import Record, read_record

_FILE = Path(bots.__file__).with_name("estimate.json")
# One that blocks even when it leads stands in for `hard`, which is too slow for this many games.
_PLAYERS = (LEVELS["normal"], Planner(2, 0.3, rivalry=0.7, focus=5))
_SEEDS = {"fit": 100, "check": 200}
_RIDGE = 1.0
_BANDS = 5

Sample = tuple[list[Features], int]
"""The seats at the start of a turn, and which of them went on to win."""


@click.command()
@click.option("--games", default=500, help="To fit on. Half as many others are for the check.")
@click.option("--rules", type=click.Choice(RULES), default=RULES[-1], help="Whose model to fit.")
@click.option("--check-only", is_flag=True, help="Keep the model as it is.")
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(games: int, rules: int, check_only: bool, folders: tuple[Path, ...]) -> None:
    """Play the games, or take the arena's records from FOLDERS, every third for the check."""
    if folders:
        paths = [path for folder in folders for path in sorted(folder.glob("*.json"))]
        records = [read_record(path.read_bytes()) for path in paths]
        if len(records) < 3 or any(each.rules != rules or each.position for each in records):
            raise click.UsageError(f"Give 3 or more whole games, all under rules {rules}.")
        others = records[2::3]
        del records[2::3]
    else:
        records = [] if check_only else _played(rules, _SEEDS["fit"], games)
        others = _played(rules, _SEEDS["check"], games // 2)
    models = json.loads(_FILE.read_bytes())
    if not check_only:
        fitted = _fitted([each for record in records for each in _samples(record)])
        models[str(rules)] = {name: round(weight, 3) for name, weight in fitted.items()}
        _FILE.write_text(json.dumps(models, indent=2) + "\n")
    _check(models[str(rules)], [each for record in others for each in _samples(record)])


def _check(model: Features, samples: list[Sample]) -> None:
    told = [(shares(seats, model), winner) for seats, winner in samples]
    loss, blind = fmean(-math.log(p[w]) for p, w in told), fmean(math.log(len(p)) for p, _ in told)
    click.echo(f"{len(told)} positions; log loss {loss:.3f}, against {blind:.3f} for even shares")
    guesses = [(chance, seat == winner) for p, winner in told for seat, chance in enumerate(p)]
    for band in range(_BANDS):
        within = [each for each in guesses if min(int(each[0] * _BANDS), _BANDS - 1) == band]
        if within:
            said, won = (fmean(column) for column in zip(*within, strict=True))
            click.echo(f"said {said:.0%}, won {won:.0%}, of {len(within)}")


def _played(rules: int, seed: int, games: int) -> list[Record]:
    return list(arena.on_all_cores(partial(_game, rules, seed), range(games)))


def _game(rules: int, seed: int, number: int) -> Record:
    players = (2, 2, 2, 3, 4)[number % 5]
    bot, board = _PLAYERS[number // 5 % len(_PLAYERS)], boards.load(boards.newest_for(rules))
    return arena.recorded(arena.Match((bot,) * players, seed, rules=rules, board=board), number)[1]


def _samples(record: Record) -> list[Sample]:
    position = start(record.variant)
    starts: list[Position] = []
    for step in map(parse_step, record.steps):
        before, position = position, play(position, step)
        if isinstance(step, End) or (before.in_setup and not position.in_setup):
            starts.append(position)
    winner = position.winner
    return [] if winner is None else [(features(each), winner) for each in starts]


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
