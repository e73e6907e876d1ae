"""Fits the estimate, and checks the chances on other games: `python -m scripts.fit --help`."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

import click
import numpy as np

from iceflow_server.bots import study
from iceflow_server.bots.study.estimate import Features, at_a_glance, features
from iceflow_server.bots.study.foresight import chances
from iceflow_server.engine import Position
from iceflow_server.engine.variant import PLAYERS
from iceflow_server.puzzles.making import turn_starts
from iceflow_server.records import read_record, replay

_FILE = Path(study.__file__).with_name("estimate.json")
_RIDGE = 1.0
_NEWTONS_STEPS = 8
_BANDS = 5

Sample = tuple[Position, int]
"""The start of a turn, and the seat that went on to win."""


@click.command()
@click.option("--check", is_flag=True, help="Keep the model, and measure it on these games.")
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(check: bool, folders: tuple[Path, ...]) -> None:
    """Read the arena's records in FOLDERS, which are all under one version of the rules."""
    games = list(_games(folders))
    samples = [sample for game in games for sample in game]
    rules = {position.variant.rules for position, _ in samples}
    if len(rules) != 1:
        raise click.UsageError("Give games that were won, all under one version of the rules.")
    if check:
        _check("At a glance", at_a_glance, games)
        _check("Looking ahead", chances, games)
        return
    models = json.loads(_FILE.read_bytes())
    models[str(rules.pop())] = fitted([(features(each), winner) for each, winner in samples])
    _FILE.write_text(json.dumps(models, indent=2) + "\n")


def fitted(samples: list[tuple[list[Features], int]]) -> Features:
    """Maximise the likelihood of the winners, by Newton's method."""
    names = list(samples[0][0][0])
    values = np.zeros((len(samples), PLAYERS[-1], len(names)))
    for row, (seats, _) in zip(values, samples, strict=True):
        row[: len(seats)] = [list(seat.values()) for seat in seats]
    taken = np.arange(PLAYERS[-1]) < np.array([[len(seats)] for seats, _ in samples])
    winners = np.arange(len(samples)), [winner for _, winner in samples]
    weights = np.zeros(len(names))
    for _ in range(_NEWTONS_STEPS):
        odds = np.exp(values @ weights) * taken
        shares = (odds / odds.sum(axis=1, keepdims=True))[..., None]
        apart = values - (shares * values).sum(axis=1, keepdims=True)
        curvature = np.tensordot(shares * apart, apart, ((0, 1), (0, 1)))
        slope = apart[winners].sum(axis=0) - _RIDGE * weights
        weights += np.linalg.solve(curvature + _RIDGE * np.eye(len(names)), slope)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def _games(folders: tuple[Path, ...]) -> Iterator[list[Sample]]:
    for path in (path for folder in folders for path in sorted(folder.glob("*.json"))):
        record = read_record(path.read_bytes())
        if (winner := replay(record).winner) is not None:
            yield [(position, winner) for _, position in turn_starts(record)]


def _check(
    title: str, estimate: Callable[[Position], list[float]], games: list[list[Sample]]
) -> None:
    told = [[(estimate(position), winner) for position, winner in game] for game in games]
    gain, margin = mean_by_game(
        [[math.log(shares[winner] * len(shares)) for shares, winner in game] for game in told]
    )
    click.echo(
        f"{title}: {sum(map(len, told))} positions, {gain:.3f} less log loss than even chances, "
        f"give or take {margin:.3f}"
    )
    guesses = [
        [(chance, seat == winner) for shares, winner in game for seat, chance in enumerate(shares)]
        for game in told
    ]
    for band in range(_BANDS):
        within = [[each for each in game if _band(each[0]) == band] for game in guesses]
        if said := [chance for game in within for chance, _ in game]:
            won, margin = mean_by_game([[won for _, won in game] for game in within])
            click.echo(
                f"said {fmean(said):.1%}, won {won:.1%} give or take {margin:.1%}, of {len(said)}"
            )


def _band(chance: float) -> int:
    return min(int(chance * _BANDS), _BANDS - 1)


def mean_by_game(games: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Return the mean of all, and its 95% margin. A game's positions share one result."""
    count = sum(map(len, games))
    mean = sum(map(sum, games)) / count
    return mean, 1.96 * math.hypot(*(sum(game) - mean * len(game) for game in games)) / count


if __name__ == "__main__":
    main()
