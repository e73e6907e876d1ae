"""A record from whatever is left of a damaged table."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any

from attrs import evolve

from iceflow_protocol import limits
from iceflow_protocol.errors import IceflowError
from iceflow_server import boards, engine
from iceflow_server import table as tables
from iceflow_server.engine import HEAD_STARTS, PLAYERS, RULES, Board, Items, Variant, VariantOptions
from iceflow_server.records import Record
from iceflow_server.store.database import reading
from iceflow_server.store.tables import headers, rows

_MISSHAPEN = (IceflowError, TypeError, ValueError, LookupError)


def salvaged_record(folder: Path, code: str) -> Record:
    """Keep every step that can be read. What the header no longer says is told from the steps."""
    steps: list[str] = []
    text, seats = "", {PLAYERS[0] - 1}
    with reading(folder) as database:
        # One reading, or a step that was being filed could be missed.
        database.execute("BEGIN")
        with suppress(sqlite3.DatabaseError):
            for _, step, seat in rows.steps(database, code):
                steps.append(step)
                seats.add(seat if seat and seat in range(PLAYERS[-1]) else 0)
        with suppress(sqlite3.DatabaseError):
            text = rows.header_text(database, code) or ""
        with suppress(IceflowError, sqlite3.DatabaseError):
            return tables.record_of(headers.read(database, text), steps)
        known_boards = [boards.load(name) for name in boards.names()]
        with suppress(*_MISSHAPEN, sqlite3.DatabaseError):
            known_boards = [headers.board_of(database, str(_value(text, "board")))]
    names = _names(text, max(seats) + 1)
    variants = _variants(text, known_boards, len(names))
    variant = max(variants, key=lambda each: _steps_that_replay(each, steps))
    return Record.of(variant, names, steps)


def _value(text: str, key: str) -> Any:
    """Read one key of JSON that may be broken elsewhere."""
    if found := re.search(rf'"{key}":\s*', text):
        with suppress(ValueError, RecursionError):
            return json.JSONDecoder().raw_decode(text, found.end())[0]
    return None


def _names(text: str, seats_seen: int) -> list[str]:
    with suppress(*_MISSHAPEN):
        names = [str(seat["name"]) if seat else "" for seat in _value(text, "seats")]
        if len(names) in PLAYERS:
            return names
    return ["?"] * seats_seen


def _variants(text: str, known_boards: list[Board], players: int) -> Iterator[Variant]:
    """Yield all that the game may have been played by, the likeliest first."""
    rules, floes = _value(text, "rules"), _value(text, "floes")
    for version, board, fair_start in product(
        [int(rules)] if rules in RULES else reversed(RULES), known_boards, (False, True)
    ):
        with suppress(IceflowError):
            options = VariantOptions("own" if floes == "own" else "free", fair_start)
            variant = Variant.of(version, board, players, options)
            with suppress(*_MISSHAPEN):
                given = tuple(Items(int(a), int(b)) for a, b in _value(text, "rucksacks"))
                variant = evolve(variant, rucksacks=given) if len(given) == players else variant
            for head_starts in _head_starts(text, players):
                yield evolve(variant, head_starts=head_starts)


def _head_starts(text: str, players: int) -> Iterator[tuple[int, ...]]:
    given = _value(text, "head_starts")
    if isinstance(given, list) and engine.are_head_starts(given, players):
        yield tuple(given)
    else:
        yield from product(HEAD_STARTS, repeat=players)


def _steps_that_replay(variant: Variant, steps: list[str]) -> int:
    position, count = engine.start(variant), 0
    with suppress(IceflowError):
        for step in steps[: limits.SHORT_GAME_STEPS]:
            position, count = engine.play(position, engine.parse_step(step)), count + 1
    return count
