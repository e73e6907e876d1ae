"""`iceflow arena`."""

import json
import secrets
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click
from attrs import asdict, evolve

from iceflow import options, variants
from iceflow.own_bots import naming
from iceflow_protocol import limits
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.options import Floes
from iceflow_protocol.text import printable
from iceflow_server.bots.arena import (
    DROUGHT,
    Match,
    Outcome,
    Report,
    bot_in,
    interval,
    outcomes,
    recorded_outcomes,
)
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import PLAYERS, Variant, are_head_starts
from iceflow_server.records import write_record

GAMES = click.IntRange(1, 1_000_000)
seed_option = click.option("--seed", type=int, help="The same seed gives the same result.")


@click.command(context_settings={"show_default": True})
@click.argument("levels", metavar="LEVEL LEVEL [LEVEL]...", nargs=-1, type=naming.level)
@click.option("--games", type=GAMES, default=100)
@seed_option
@variants.rules
@variants.board
@variants.floes
@click.option("--fair-start", is_flag=True, help="Make up for the start player's edge.")
@click.option("--quick-start", is_flag=True, help="Deal the opening, where bots would set it up.")
@click.option(
    "--head-starts",
    metavar="N,N...",
    help="For each bot in order, how many of its explorers begin in camps: 0, 1 or 2.",
)
@click.option(
    "--records",
    "folder",
    metavar="FOLDER",
    type=click.Path(readable=False, path_type=Path),
    help="Write a record of each game there.",
)
@naming.time_limit
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def arena(
    levels: tuple[str, ...],
    games: int,
    seed: int | None,
    rules: int,
    board: str,
    floes: Floes,
    fair_start: bool,
    quick_start: bool,
    head_starts: str | None,
    folder: Path | None,
    time_limit: float,
    as_json: bool,
) -> None:
    """Have 2 to 4 bots play each other, on every core, with the seats rotated.

    A LEVEL is 1 to 8, easy (1), normal (4) or hard (7), or a bot of your own: FILE.py:NAME or
    MODULE:NAME, a class or an object with choose(position, random).
    """
    if len(levels) not in PLAYERS:
        raise click.UsageError(f"Give 2 to 4 levels, of {', '.join(LEVELS)}.")
    ahead = () if head_starts is None else _head_starts(head_starts, len(levels))
    chosen = variants.board_meant(board)
    bots = tuple(naming.bot_meant(level, time_limit) for level in levels)
    match = Match(bots, seed_or_any(seed), floes, fair_start, rules, chosen, quick_start, ahead)
    report = play_match(match, levels, games, folder)
    if as_json:
        given = {"levels": levels, "seed": match.seed, "rules": rules, "board": chosen.name}
        click.echo(json.dumps(asdict(report) | given))
        return
    click.echo(f"{games} games, seed {match.seed}. In brackets, the 95% interval.")
    seats = (f"seat {number + 1}" for number in range(len(levels)))
    rows = [
        *zip(levels, report.wins, strict=True),
        ("drawn", report.draws),
        *zip(seats, report.wins_by_seat, strict=True),
    ]
    width = max(8, *map(len, levels))
    for name, count in rows:
        click.echo(f"{printable(name):{width}}{count:6}{_share(count, games)}")
    for level, count in zip(levels, report.forfeits, strict=True):
        if count:
            click.echo(f"{printable(level)} forfeited {count} of {games}.")
    rounds = ", ".join(f"{name} {value:g}" for name, value in report.rounds.items())
    click.echo(f"Rounds: {rounds}. Locked: {report.locked}.")
    click.echo(f"\nUnder rules {rules}, on {chosen.name}:")
    show_measures(report)


def _head_starts(text: str, bots: int) -> tuple[int, ...]:
    with suppress(ValueError):
        if are_head_starts(counts := tuple(map(int, text.split(","))), bots):
            return counts
    example = ",".join(["0"] * (bots - 1) + ["1"])
    raise click.UsageError(
        f"--head-starts needs 0, 1 or 2 for each of {bots} bots, as in {example}."
    )


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def play_match(
    match: Match, levels: tuple[str, ...], games: int, folder: Path | None = None
) -> Report:
    # A board with too few stations is refused here, and not by each worker.
    Variant.of(match.rules, match.board, len(levels))
    played: Iterable[Outcome]
    if folder is None:
        played = outcomes(match, games)
    else:
        played = _written(match, levels, _free_paths(folder, match.seed, games))
    hidden = not sys.stderr.isatty()
    with click.progressbar(played, games, show_pos=True, file=sys.stderr, hidden=hidden) as bar:
        return Report.of(list(_forfeits_told(bar, levels)), len(levels))


def show_measures(report: Report) -> None:
    games, held = report.games, report.measures
    figures = {
        "End in a win": _share(games - report.draws, games),
        "Median rounds": f"{report.rounds['median']:7g}",
        "Median turns": f"{held.median_turns:7g}",
        f"Games with a {DROUGHT}-turn drought": _share(held.games_with_a_drought, games),
        "Games with a bear driven at a rival": _share(held.games_with_a_bear_at_a_rival, games),
        "Games with a station-to-camp move": _share(held.games_with_a_station_to_camp_move, games),
        "Drifts with a rider, a game": f"{held.rides_per_game:7.1f}",
        "Games begun with a fish to catch": _share(held.games_begun_with_a_fish, games),
        "Turns with no fish to catch": f"{held.turns_with_no_fish:8.1%}",
        "The start player wins": _share(report.wins_by_seat[0], games),
    }
    for name, figure in figures.items():
        click.echo(f"{name:36}{figure}")
    click.echo("Floes and islands entered, by row:")
    click.echo("".join(f"{row + 1:5}" for row in range(len(held.entered_by_row))))
    click.echo("".join(f"{share:5.0%}" for share in held.entered_by_row))


def _forfeits_told(played: Iterable[Outcome], levels: tuple[str, ...]) -> Iterator[Outcome]:
    for number, outcome in enumerate(played, start=1):
        for forfeit in outcome.forfeits:
            name = printable(levels[forfeit.bot])
            options.notify(f"{name} forfeits game {number}: {forfeit.problem}")
        yield outcome


def _share(count: int, games: int) -> str:
    low, high = interval(count, games)
    return f"{count / games:8.1%}  ({low:.1%} to {high:.1%})"


def _free_paths(folder: Path, seed: int, games: int) -> list[Path]:
    """Name each game's file, and find out before any is played whether it can be written."""
    paths = [folder / f"seed-{seed}-game-{number + 1:04}.json" for number in range(games)]
    with _writing_to(folder):
        if folder.is_file():
            raise IceflowError(f"{printable(str(folder))} is a file, not a folder.")
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if taken := next(filter(Path.exists, paths), None):
            raise IceflowError(
                f"{printable(str(taken))} exists already. Give another folder or another seed."
            )
    return paths


def _written(match: Match, levels: tuple[str, ...], paths: list[Path]) -> Iterator[Outcome]:
    for number, (outcome, record) in enumerate(recorded_outcomes(match, len(paths))):
        bots = (bot_in(seat, number, len(levels)) for seat in range(len(levels)))
        named = evolve(record, players=tuple(_player(levels[bot], bot) for bot in bots))
        with _writing_to(paths[number]), paths[number].open("xb") as file:
            file.write(write_record(named))
        yield outcome


def _player(level: str, bot: int) -> str:
    """Name a bot in a record: without its file, and short enough for a table to open it."""
    number = f" {bot + 1}"
    return level.rpartition(":")[2][: limits.NAME_CHARACTERS - len(number)] + number


@contextmanager
def _writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise IceflowError(f"Cannot write to {printable(str(path))}: {error.strerror}.") from error
