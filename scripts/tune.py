"""Tunes the bots' weights by self-play: `python -m scripts.tune --games 2400`.

Each game sets two variants against each other, one nudged up where the other is nudged down, and
the weights then move towards the winner (SPSA). It starts from `keen.json`, and rewrites it.
The games are a planner's, by the default rules and board. The estimate reads the efforts, so refit
it for every version of the rules if those change. `weights.json` stays as it is.
"""

import json
from functools import partial
from importlib.resources import files
from pathlib import Path
from random import Random

import attrs
import click

from iceflow_server.bots.arena import matches
from iceflow_server.bots.play.planner import KEEN_PLANNER
from iceflow_server.bots.play.weights import KEEN, Weights

_FILE = Path(str(files("iceflow_server.bots.play") / "keen.json"))
_NUDGES = {"per_effort": 0.05, "in_camp": 0.5, "underfoot": 0.12, "straggler": 0.2, "leader": 0.2}
_USUAL_NUDGE = 0.25
_BATCH = 100
_FIRST_RATE = 0.03


@click.command()
@click.option("--games", default=2400)
@click.option("--seed", default=1)
def main(games: int, seed: int) -> None:
    numbers: dict[str, float] = attrs.asdict(KEEN)
    for start in range(0, games, _BATCH):
        rate = _FIRST_RATE * (1 - 0.7 * start / games)
        for gains in matches.on_all_cores(
            partial(_trial, dict(numbers), seed), range(start, start + _BATCH)
        ):
            numbers = {name: value + rate * gains[name] for name, value in numbers.items()}
        click.echo(f"{start + _BATCH}: " + " ".join(f"{value:.2f}" for value in numbers.values()))
    _FILE.write_text(json.dumps(attrs.asdict(_weights(numbers)), indent=2) + "\n")


def _trial(numbers: dict[str, float], seed: int, number: int) -> dict[str, float]:
    """Play one game, and return the nudges that won it, scaled by how clearly."""
    random = Random(f"{seed} {number}")
    nudges = {name: random.choice((-1, 1)) * _nudge(name) for name in numbers}
    variants = ({name: numbers[name] + sign * nudges[name] for name in numbers} for sign in (1, -1))
    rivals = tuple(attrs.evolve(KEEN_PLANNER, weights=_weights(each)) for each in variants)
    match = matches.Match(rivals, seed)
    *_, last = matches.game(match, number)
    position = last.game.position
    camps = [sum(map(position.in_camp, team)) for team in position.explorers]
    lead = (camps[0] - camps[1]) * (-1 if number % 2 else 1)
    return {name: lead * nudge / 1.5 for name, nudge in nudges.items()}


def _is_whole(name: str) -> bool:
    return attrs.fields_dict(Weights)[name].type is int


def _nudge(name: str) -> float:
    return 1 if _is_whole(name) else _NUDGES.get(name, _USUAL_NUDGE)


def _weights(numbers: dict[str, float]) -> Weights:
    rounded = {n: max(round(v), 0) if _is_whole(n) else round(v, 2) for n, v in numbers.items()}
    return Weights(**rounded)  # type: ignore[arg-type]


if __name__ == "__main__":
    main()
