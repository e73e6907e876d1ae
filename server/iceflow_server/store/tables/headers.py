"""A table's header as JSON, with nothing left to a default.

A header is written again and again, so a board that does not come with the game is kept
apart, once, and the header has its digest.
"""

import hashlib
import json
from functools import lru_cache, partial
from sqlite3 import Connection
from typing import Any

from attrs import evolve, field, fields, frozen, make_class

from iceflow_protocol.errors import IceflowError, RefusalError
from iceflow_protocol.shapes import ShapeError, UnknownShapeError, structure, unstructure_in_full
from iceflow_protocol.text import quoted
from iceflow_server import boards
from iceflow_server.engine import RULES, Board, Items, Variant
from iceflow_server.table import Header, out_by, showing

_DIGEST = "sha256:"


class DamagedError(IceflowError):
    """A table's rows cannot be read."""


class NewerError(IceflowError):
    """A table is sound, but has something that only a later version knows."""


@frozen
class _StoredVariant:
    rules: int
    board: str
    rucksacks: tuple[tuple[int, ...], ...]
    """Each seat's ropes and fish."""
    head_starts: tuple[int, ...] = ()
    """Missing from the headers of releases that had none."""


_OWN_FIELDS = [each for each in fields(Header) if each.name != "variant"]
_Stored = make_class(
    "_Stored",
    {each.name: field(default=each.default, type=each.type, kw_only=True) for each in _OWN_FIELDS},
    bases=(_StoredVariant,),
    frozen=True,
)


def written(header: Header) -> str:
    variant = header.variant
    stored = _Stored(
        variant.rules,
        _key(variant.board),
        tuple((each.rope, each.fish) for each in variant.rucksacks),
        variant.head_starts,
        **{each.name: getattr(header, each.name) for each in _OWN_FIELDS},
    )
    return json.dumps(unstructure_in_full(stored))


def stepped(header: Header, revision: object, clocks: str) -> Header:
    """Return a header with what the journal says of it."""
    try:
        left = structure(json.loads(clocks), tuple[int, ...], unknown_keys="refuse")
        return evolve(header, revision=structure(revision, int, unknown_keys="refuse"), clocks=left)
    except (TypeError, ValueError, ShapeError) as error:
        raise DamagedError(f"its journal cannot be read ({error})") from error


def keep_board(database: Connection, board: Board) -> None:
    if not boards.is_built_in(board):
        database.execute("INSERT OR REPLACE INTO boards VALUES (?, ?)", (_key(board), board.text))


def parsed(text: str) -> object:
    """Read a stored header or event, whose options may have a null for the rules or the board."""

    def named(data: dict[str, Any]) -> dict[str, Any]:
        return {key: v for key, v in data.items() if v is not None or key not in ("rules", "board")}

    return json.loads(text, object_hook=named)


def read(database: Connection, text: str) -> Header:
    try:
        stored: Any = structure(parsed(text), _Stored, unknown_keys="refuse")
        if stored.rules > RULES[-1]:
            raise NewerError(f"it is played by rules {stored.rules}")
        rucksacks = tuple(Items(rope, fish) for rope, fish in stored.rucksacks)
        if stored.rules not in RULES or len(rucksacks) != len(stored.seats):
            raise ShapeError("its rules or rucksacks are not a game's")
        board = board_of(database, stored.board)
        head_starts = stored.head_starts or (0,) * len(rucksacks)
        variant = Variant(stored.rules, board, stored.options.floes, rucksacks, head_starts)
    except UnknownShapeError as error:
        raise NewerError(str(error)) from error
    except (TypeError, ValueError, RecursionError, ShapeError, RefusalError) as error:
        raise DamagedError(f"its header cannot be read ({error})") from error
    own = {each.name: getattr(stored, each.name) for each in _OWN_FIELDS}
    own["options"] = showing(variant, stored.options)
    header = Header(variant=variant, **own)
    # An earlier release stored any number that a record gave.
    if header.imported:
        header = header.with_each_seat(partial(out_by, step_count=header.revision))
    return header


@lru_cache(maxsize=64)
def _key(board: Board) -> str:
    return board.name if boards.is_built_in(board) else _digest(board.text)


def _digest(text: str) -> str:
    return _DIGEST + hashlib.sha256(text.encode()).hexdigest()


def board_of(database: Connection, key: str) -> Board:
    if key in boards.names():
        return boards.load(key)
    if not key.startswith(_DIGEST):
        raise NewerError(f"it is played on the board {quoted(key)}")
    row = database.execute("SELECT board FROM boards WHERE digest = ?", (key,)).fetchone()
    if not (row and isinstance(row[0], str) and _digest(row[0]) == key):
        raise DamagedError("its board is missing or spoiled")
    return boards.of_text(row[0])
