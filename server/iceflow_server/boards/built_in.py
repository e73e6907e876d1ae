"""The boards that come with the game. Once released, none ever changes."""

import copyreg
import json
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from iceflow_protocol.files import plain_word
from iceflow_server.engine import Board

DEFAULT = "bering"
"""The board of whatever names none, for good."""
NEWEST = "chukchi"
"""The board that people are offered first."""
_USUAL = {1: DEFAULT, 2: "diomede"}


@cache
def _contents() -> dict[str, bytes]:
    return {
        entry.name.removesuffix(".json"): entry.read_bytes()
        for entry in files(__package__).iterdir()
        if entry.name.endswith(".json")
    }


def names() -> list[str]:
    return sorted(_contents())


def usual_for(rules: int) -> str:
    """Name the board that a version of the rules came with: what a program gets, for good."""
    return _USUAL[rules]


def newest_for(rules: int) -> str:
    """Name the board that a person gets under a version of the rules."""
    return DEFAULT if rules == 1 else NEWEST


def content(name: str) -> bytes:
    """Return the file of one of the boards in `names`."""
    return _contents()[name]


def load(name: str = DEFAULT) -> Board:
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


def name_or_data(board: Board) -> str | dict[str, Any]:
    """Return what stands for a board in a record: its name only if every release knows it."""
    known = board.name in _USUAL.values() and is_built_in(board)
    return board.name if known else json.loads(board.text)


@lru_cache(maxsize=64)
def of_text(text: str) -> Board:
    """Return the board that has this `text`."""
    return Board.from_data(json.loads(text))


# A position goes to a worker process with the text of its board, which is built there only once.
copyreg.pickle(Board, lambda board: (of_text, (board.text,)))
