"""`iceflow arena`."""

import json
import secrets
import sys

import click
from attrs import asdict

from iceflow_protocol.view import Floes
from iceflow_server.bots import LEVELS
from iceflow_server.bots.arena import Match, Report, interval, outcomes
from iceflow_server.engine.variant import PLAYERS


@click.command(context_settings={"show_default": True})
@click.argument(
    "levels", metavar="LEVEL LEVEL [LEVEL]...", nargs=-1, type=click.Choice(list(LEVELS))
)
@click.option("--games", type=click.IntRange(1, 1_000_000), default=100)
@click.option("--seed", type=int, help="The same seed gives the same result.")
@click.option("--floes", type=click.Choice(["free", "own"]), default="free")
@click.option("--fair-start", is_flag=True, help="Make up for the start player's edge.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def arena(
    levels: tuple[str, ...],
    games: int,
    seed: int | None,
    floes: Floes,
    fair_start: bool,
    as_json: bool,
) -> None:
    """Have 2 to 4 bots play each other, on every core, with the seats rotated."""
    if len(levels) not in PLAYERS:
        raise click.UsageError(f"Give 2 to 4 levels, of {', '.join(LEVELS)}.")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    match = Match(tuple(LEVELS[level] for level in levels), seed, floes, fair_start)
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        outcomes(match, games), games, show_pos=True, file=sys.stderr, hidden=hidden
    ) as bar:
        report = Report.of(list(bar), len(levels))
    if as_json:
        click.echo(json.dumps(asdict(report) | {"levels": levels, "seed": seed}))
        return
    click.echo(f"{games} games, seed {seed}. In brackets, the 95% interval.")
    seats = (f"seat {number + 1}" for number in range(len(levels)))
    rows = [
        *zip(levels, report.wins, strict=True),
        ("drawn", report.draws),
        *zip(seats, report.wins_by_seat, strict=True),
    ]
    for name, count in rows:
        low, high = interval(count, games)
        click.echo(f"{name:8}{count:6}{count / games:8.1%}  ({low:.1%} to {high:.1%})")
    rounds = ", ".join(f"{name} {value:g}" for name, value in report.rounds.items())
    click.echo(f"Rounds: {rounds}. Locked: {report.locked}.")
