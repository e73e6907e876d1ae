"""The boards that come with the game, each a JSON file beside this one."""

import copyreg
import json
from functools import cache
from importlib.resources import files

from iceflow_server.engine import Board

DEFAULT = "bering"


def names() -> list[str]:
    entries = (entry.name for entry in files(__name__).iterdir())
    return sorted(entry.removesuffix(".json") for entry in entries if entry.endswith(".json"))


def load(name: str = DEFAULT) -> Board:
    """Return one of the boards in `names`: always the same object, since identity is equality."""
    return _read(name)


@cache
def _read(name: str) -> Board:
    return Board.from_data(json.loads(files(__name__).joinpath(f"{name}.json").read_bytes()))


# A position goes to a worker process with only the name of its board.
copyreg.pickle(Board, lambda board: (load, (board.name,)))
