"""Checks the coach, by playing on from the turns that it faults: `python -m scripts.retrial`."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import click

from iceflow_server.bots.play import LEVELS
from iceflow_server.bots.study import coach, review
from iceflow_server.engine import CHANCE, Position, Step, legal_steps, play, start
from iceflow_server.engine.steps import End
from iceflow_server.records import Record, read_record

_MOST_TURNS = 200


@click.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--turns", type=click.IntRange(2), default=36, help="How many faulted turns to try.")
@click.option("--games", type=click.IntRange(1), default=40, help="To play on from each line.")
def main(folders: tuple[Path, ...], turns: int, games: int) -> None:
    """Review the arena's records in FOLDERS. `normal` plays on, from each turn and the coach's."""
    paths = (path for folder in folders for path in sorted(folder.glob("*.json")))
    faulted = (each for path in paths for each in _faulted(read_record(path.read_bytes())))
    said, gains = [], []
    for leg, regret in islice(faulted, turns):
        hinted, played = (
            fmean(_wins(leg.start, line, Random(seed)) for seed in range(100, 100 + games))
            for line in (coach.advice(leg.start), leg.steps)
        )
        said.append(regret)
        gains.append(100 * (hinted - played))
        click.echo(f"said {regret}, found {gains[-1]:.0f}")
    margin = 1.96 * stdev(gains) / math.sqrt(len(gains))
    click.echo(
        f"{len(gains)} turns. The coach's line wins {fmean(gains):.1f} points more often, "
        f"give or take {margin:.1f}; it said {fmean(said):.1f}."
    )


def _faulted(record: Record) -> Iterator[tuple[review.Leg, int]]:
    """Yield each seat's worst turn, if the coach finds one, and the points that it cost."""
    for seat in range(len(record.players)):
        whole = range(len(record.steps))
        legs, _ = review.legs_and_drawings(start(record.variant), record.steps, seat, whole)
        suspects = review.suspects(legs, [review.suspicion(leg) for leg in legs])
        slips = [(leg, slip.before - slip.after) for leg in suspects if (slip := review.slip(leg))]
        if slips:
            yield max(slips, key=lambda each: each[1])


def _wins(position: Position, line: Sequence[Step], random: Random) -> bool:
    seat, turns_left = position.seat, _MOST_TURNS
    for step in line:
        position = play(position, step)
    while position.winner is None and turns_left:
        if position.to_act == CHANCE:
            step = random.choice(legal_steps(position))
        else:
            step = LEVELS["normal"].choose(position, random)
        turns_left -= isinstance(step, End)
        position = play(position, step)
    return position.winner == seat


if __name__ == "__main__":
    main()
