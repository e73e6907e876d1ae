"""The options by which a command is told what to play: the rules, the board and `floes`."""

from pathlib import Path
from typing import get_args

import click

from iceflow_protocol.errors import IceflowError
from iceflow_protocol.files import plain_word
from iceflow_protocol.options import Floes
from iceflow_protocol.replies import Welcome
from iceflow_protocol.text import printable
from iceflow_server import boards
from iceflow_server.engine import RULES, Board

rules = click.option("--rules", type=click.Choice(RULES), default=RULES[-1])
floes = click.option("--floes", type=click.Choice(get_args(Floes)), default="free")
board = click.option(
    "--board",
    metavar="NAME|FILE",
    help=f"If not {boards.NEWEST}, or under rules 1 {boards.DEFAULT}.",
)


def first_offered(server: Welcome, rules: int | None) -> str | None:
    """Name the board to ask a server for, when its user names none. Rules 1 keep their own."""
    offered = (
        str(title) for each in server.offers if each.name == "board" for title in each.values
    )
    return None if rules == 1 else next(offered, None)


def board_meant(text: str) -> Board:
    """Return the board that comes with the game under a name, or else the one in a file."""
    if plain_word(text) in boards.names():
        return boards.load(plain_word(text))
    if not Path(text).exists():
        known = ", ".join(boards.names())
        raise IceflowError(f"{printable(text)} is neither a file nor one of the boards {known}.")
    try:
        return boards.read_file(Path(text))
    except boards.BoardError as error:
        raise IceflowError(f"{printable(text)}: {error}") from error
