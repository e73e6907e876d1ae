"""The boards that come with the game. Once released, none ever changes."""

import copyreg
import json
from functools import cache, lru_cache
from importlib.resources import files

from iceflow_protocol.files import plain_word
from iceflow_protocol.options import DEFAULT_BOARD
from iceflow_server.engine import Board


@cache
def _contents() -> dict[str, bytes]:
    return {
        entry.name.removesuffix(".json"): entry.read_bytes()
        for entry in files(__package__).iterdir()
        if entry.name.endswith(".json")
    }


def names() -> list[str]:
    return sorted(_contents())


def content(name: str) -> bytes:
    """Return the file of one of the boards in `names`."""
    return _contents()[name]


def load(name: str = DEFAULT_BOARD) -> Board:
    """Return one of the boards in `names`."""
    return _loaded(name)


@cache
def _loaded(name: str) -> Board:
    return Board.from_data(json.loads(content(name)))


def is_built_in(board: Board) -> bool:
    return board.name in _contents() and board == load(board.name)


def shown_name(board: Board) -> str:
    """Return a board's name, starred if it only shares that with one that comes with the game."""
    word = plain_word(board.name)
    return f"{word}*" if word in _contents() and not is_built_in(board) else board.name


@lru_cache(maxsize=64)
def of_text(text: str) -> Board:
    """Return the board that has this `text`."""
    return Board.from_data(json.loads(text))


# A position goes to a worker process with the text of its board, which is built there only once.
copyreg.pickle(Board, lambda board: (of_text, (board.text,)))
