"""The options by which a command is told what to play: the rules, the board and `floes`."""

from pathlib import Path
from typing import get_args

import click

from iceflow_protocol.errors import IceflowError
from iceflow_protocol.files import plain_word
from iceflow_protocol.options import DEFAULT_BOARD, DEFAULT_RULES, Floes
from iceflow_protocol.text import printable
from iceflow_server import boards
from iceflow_server.engine import RULES, Board

rules = click.option("--rules", type=click.Choice(RULES), default=DEFAULT_RULES)
floes = click.option("--floes", type=click.Choice(get_args(Floes)), default="free")
board = click.option("--board", metavar="NAME|FILE", default=DEFAULT_BOARD)
servers_board = click.option("--board", metavar="NAME", default=DEFAULT_BOARD)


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
