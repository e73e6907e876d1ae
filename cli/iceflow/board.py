"""`iceflow board`."""

import sys
from pathlib import Path

import click

from iceflow import arena, options
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.files import plain_word
from iceflow_protocol.text import printable
from iceflow_server import boards
from iceflow_server.boards.picture import picture, sketch
from iceflow_server.bots.arena import Match
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import PLAYERS, Board, most_players


@click.group()
def board() -> None:
    """List the boards, copy one, or check one of your own."""


@board.command("list")
@options.boards
def list_boards(boards_folder: Path | None) -> None:
    """List the boards that a server offers, the usual one first."""
    for title, each in options.shelf(boards_folder).boards.items():
        click.echo(f"{title:12} {_in_brief(each)}")


@board.command()
@click.argument("name", type=click.Choice(boards.names(), case_sensitive=False))
def export(name: str) -> None:
    """Print the file of a board that comes with the game, as a start for your own."""
    click.echo(boards.content(name), nl=False)


@board.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option(
    "--picture",
    "out",
    metavar="OUT.svg",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the board, with any faults marked.",
)
@click.option("--games", type=arena.GAMES, help="Have bots play so many, and say what they hold.")
@click.option(
    "--players", type=click.IntRange(PLAYERS[0], PLAYERS[-1]), help="In those games, if not 2."
)
@arena.seed_option
def check(
    file: Path, out: Path | None, games: int | None, players: int | None, seed: int | None
) -> None:
    """Name each fault of a board's FILE, or say that it is sound.

    FILE may also be the name of a board that comes with the game.
    """
    if not games and (players or seed is not None):
        raise click.UsageError("--players and --seed need --games.")
    name = plain_word(str(file))
    try:
        # A file comes first: checking another board in its place would hide its faults.
        built_in = name in boards.names() and not file.is_file()
        checked = boards.load(name) if built_in else boards.read_file(file)
    except boards.BoardError as error:
        for fault in error.faults:
            options.notify(f"{printable(str(file))}: {fault}")
        if out and file.is_file():
            _save(sketch(error.sound, error.placed), out, file)
            options.notify(f"The faults are marked in {printable(str(out))}.")
        sys.exit(1)
    click.echo(f"{checked.name} is a sound board: {_in_brief(checked)}")
    if out:
        _save(picture(checked), out, file)
    if games:
        _try_out(checked, games, players or PLAYERS[0], arena.seed_or_any(seed))


def _save(drawing: str, out: Path, file: Path) -> None:
    if out.resolve() == file.resolve():
        raise IceflowError("The picture would overwrite the board. Give --picture another name.")
    try:
        out.write_text(drawing, encoding="utf-8")
    except OSError as error:
        raise IceflowError(f"Cannot write {printable(str(out))}: {error.strerror}.") from error


def _try_out(board: Board, games: int, players: int, seed: int) -> None:
    match = Match((LEVELS["normal"],) * players, seed, board=board)
    report = arena.play_match(match, ("normal",) * players, games)
    click.echo(f"{games} games of {players} normal bots under rules {match.rules}, seed {seed}.")
    click.echo("In brackets, the 95% interval.")
    arena.show_measures(report)


def _in_brief(board: Board) -> str:
    most = most_players(board)
    return (
        f"{board.grid.columns}x{board.grid.rows}, for {f'2-{most}' if most > 2 else 2} players; "
        f"stations {board.stations.bit_count()}, camps {board.camps.bit_count()}, "
        f"islands {board.islands.bit_count()}, floes {len(board.floes)}, cards {len(board.cards)}"
    )
