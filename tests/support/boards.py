"""Boards of a host's own."""

import json
from pathlib import Path

from iceflow_server import boards, engine, records

FOLDER = Path(__file__).parents[2] / "examples" / "boards"
LONG_STRAIT = json.loads((FOLDER / "long-strait.json").read_bytes())


def shelf(folder=FOLDER):
    faults = []
    found = boards.Shelf.of_folder(folder, faults.append)
    assert faults == []
    return found


def board(**changes):
    """Return the 13x11 board with some keys changed, or with `None` left out."""
    return {key: value for key, value in (LONG_STRAIT | changes).items() if value is not None}


async def first_position(connection):
    return engine.start(records.read_record(await connection.variant()).variant)
