"""`iceflow board`."""

import sys
from pathlib import Path

import click

from iceflow import options
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.text import printable
from iceflow_server import boards
from iceflow_server.boards.picture import picture
from iceflow_server.engine import Board
from iceflow_server.engine.variant import most_players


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
    help="Draw the board.",
)
def check(file: Path, out: Path | None) -> None:
    """Name each fault of a board's FILE, or say that it is sound."""
    try:
        checked = boards.read_file(file)
    except boards.BoardError as error:
        for fault in error.faults:
            options.notify(f"{printable(str(file))}: {fault}")
        sys.exit(1)
    click.echo(f"{checked.name} is a sound board: {_in_brief(checked)}")
    if out:
        try:
            out.write_text(picture(checked), encoding="utf-8")
        except OSError as error:
            raise IceflowError(f"Cannot write {printable(str(out))}: {error.strerror}.") from error


def _in_brief(board: Board) -> str:
    most = most_players(board)
    return (
        f"{board.grid.columns}x{board.grid.rows}, for {f'2-{most}' if most > 2 else 2} players; "
        f"stations {board.stations.bit_count()}, camps {board.camps.bit_count()}, "
        f"islands {board.islands.bit_count()}, floes {len(board.floes)}, cards {len(board.cards)}"
    )
