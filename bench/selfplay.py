"""How games between bots end: `python -m bench.selfplay normal normal --games 200`."""

import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import click

from iceflow_protocol.requests import AddBot, Create
from iceflow_protocol.view import Floes
from iceflow_server import table as tables
from iceflow_server.bots import LEVELS

_OWNER = "whoever runs the benchmark"


@click.command()
@click.argument("levels", nargs=-1, required=True, type=click.Choice(list(LEVELS)))
@click.option("--games", default=200)
@click.option("--seed", default=1000, help="The first game's seed. Bots were tuned on those below.")
@click.option("--floes", type=click.Choice(["free", "own"]), default="free")
def main(levels: tuple[str, ...], games: int, seed: int, floes: Floes) -> None:
    """Play seeded games with one bot of each of LEVELS, in that order of seats."""
    with ProcessPoolExecutor() as pool:
        ended = list(pool.map(partial(_game, levels, floes), range(seed, seed + games)))
    results = [table.header.result for table in ended if table.header.result]
    wins = Counter(result.winner for result in results)
    rounds = statistics.median(table.game.turns / len(levels) for table in ended)
    click.echo(f"wins by seat {[wins[seat] for seat in range(len(levels))]}, draws {wins[None]}")
    click.echo(f"median length {rounds:.0f} rounds")


def _game(levels: tuple[str, ...], floes: Floes, seed: int) -> tables.Table:
    random = Random(seed)
    create = Create("1", _OWNER, len(levels), floes=floes, start_when_full=True)
    table = tables.create(create, "BENCH").table
    for level in levels:
        table = tables.decide(
            table, AddBot("2", "BENCH", _OWNER, level), tables.World(random.randrange)
        ).table
    while (decider := table.decider) and decider.level:
        step = LEVELS[decider.level].choose(table.game.position, random)
        table = tables.play_for_seat(table, step, random.randrange).table
    return table


if __name__ == "__main__":
    main()
