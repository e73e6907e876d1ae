"""Boards of a host's own."""

import json
from pathlib import Path
from string import ascii_uppercase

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


def open_sea(columns, rows, **changes):
    """Return a board of any size, with no islands and no forks."""
    usual = json.loads(boards.content("diomede"))
    letters = ascii_uppercase[:columns]
    lanes = {
        letter: {"source": f"{letter}{rows}", "arrows": {"N": 2}}
        if number % 2
        else {"source": f"{letter}1", "arrows": {"S": 1}}
        for number, letter in enumerate(letters[1:-1])
    }
    return usual | {
        "columns": letters,
        "rows": rows,
        "camps": [f"A{row + 1}" for row in range(rows)],
        "stations": [f"{letters[-1]}{row + 1}" for row in range(rows)],
        "islands": {},
        "lanes": lanes,
        "forks": {},
        "cards": {key: card for key, card in usual["cards"].items() if "island" not in card},
        "setup_floes": 4,
        **changes,
    }


async def first_position(connection):
    return engine.start(records.read_record(await connection.variant()).variant)
