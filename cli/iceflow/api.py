"""What a bot or a script needs of the game. `docs/api.md` describes it.

The names in `__all__` are public. Hexes go by their names, such as `"D4"`, and sides by theirs,
such as `"NE"`.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Literal, Protocol, get_args

from iceflow import variants
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.options import DEFAULT_BOARD, DEFAULT_RULES, Floes
from iceflow_server import engine
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import (
    CHANCE,
    PLAYERS,
    SIDES,
    Board,
    IllegalStepError,
    Items,
    Position,
    Step,
    UnreadableStepError,
    cells_of,
    parse_step,
)
from iceflow_server.records import Record, RecordError, read_record, replay, write_record

__all__ = [
    "CHANCE",
    "LEVELS",
    "Bot",
    "IceflowError",
    "IllegalStepError",
    "Items",
    "Position",
    "Record",
    "RecordError",
    "Step",
    "UnreadableStepError",
    "explorers",
    "floes",
    "hexes",
    "items",
    "legal_steps",
    "neighbours",
    "new_game",
    "parse_step",
    "play",
    "read_record",
    "record_of",
    "replay",
    "write_record",
]

Kind = Literal["water", "floe", "island", "station", "camp", "cliff"]


class Bot(Protocol):
    def choose(self, position: Position, random: Random, /) -> Step | str:
        """Return a legal step, or its text, for `position.seat`."""


def new_game(
    players: int | None = None,
    *,
    rules: int = DEFAULT_RULES,
    board: str | Path = DEFAULT_BOARD,
    floes: Floes = "free",
    head_starts: Sequence[int] | None = None,
) -> Position:
    """Return the board before setup. `board` is a name or a file.

    `head_starts` gives how many of each seat's explorers begin in camps. Unless `players` is
    given, there are as many as it has entries, or else two.
    """
    if not isinstance(head_starts, Sequence | None):
        raise IceflowError(f"head_starts must have a number for each player, not {head_starts!r}.")
    if players is None:
        players = len(head_starts) if head_starts else PLAYERS[0]
    given = {
        "players": (players, tuple(PLAYERS)),
        "rules": (rules, engine.RULES),
        "floes": (floes, get_args(Floes)),
    }
    for name, (value, allowed) in given.items():
        if value not in allowed:
            raise IceflowError(f"{name} must be one of {allowed}, not {value!r}.")
    if head_starts is not None and not engine.are_head_starts(head_starts, players):
        raise IceflowError(
            f"head_starts must give 0, 1 or 2 for each of {players} players, not {head_starts!r}."
        )
    chosen, options = variants.board_meant(str(board)), engine.VariantOptions(floes)
    return engine.start(engine.Variant.of(rules, chosen, players, options, head_starts or ()))


def legal_steps(position: Position) -> list[Step]:
    """Return every legal step, with one move for each origin, destination and unbeaten price."""
    return engine.every_step(position)


def play(position: Position, step: Step | str) -> Position:
    """Return the position after a step, or raise `IllegalStepError` with the rule it breaks."""
    return engine.play(position, parse_step(step) if isinstance(step, str) else step)


def record_of(start: Position, players: Iterable[str], steps: Iterable[Step | str]) -> Record:
    """Return the record of a game that was played from `start`, which `new_game` gave."""
    names = tuple(players)
    if start != engine.start(start.variant):
        raise IceflowError("A record starts from the position that new_game gave.")
    if len(names) != start.players:
        raise IceflowError(f"The game has {start.players} players, not {len(names)}.")
    return Record.of(start.variant, names, map(str, steps))


def explorers(position: Position, seat: int) -> list[str]:
    """Return the hex of each of a seat's explorers."""
    return [position.board.names[cell] for cell in position.explorers[seat]]


def hexes(position: Position) -> dict[str, Kind]:
    """Return every hex, and what it is just now."""
    board = position.board
    masks: dict[Kind, int] = {
        "water": position.water,
        "floe": position.ice.mask,
        "island": board.islands,
        "station": board.stations,
        "camp": board.camps,
        "cliff": board.shore & ~position.places,
    }
    return {board.names[cell]: kind for kind, mask in masks.items() for cell in cells_of(mask)}


def floes(position: Position) -> dict[str, frozenset[str]]:
    """Return the hex of each floe, and its jagged sides as it is turned."""
    jagged = position.ice.jagged
    return {
        position.board.names[cell]: frozenset(s.name for s in SIDES if jagged[s] >> cell & 1)
        for cell in cells_of(position.ice.mask)
    }


def items(position: Position) -> dict[str, Items]:
    """Return the places where anything lies, and what."""
    lying = ((cell, position.items[cell]) for cell in cells_of(position.places))
    return {position.board.names[cell]: there for cell, there in lying if there.total}


def neighbours(position: Position, at: str) -> tuple[tuple[str, str, str], ...]:
    """Return, for each border of a hex: its own side, the hex beyond, and that hex's side."""
    return _neighbours(position.board, at)


@lru_cache(maxsize=4096)
def _neighbours(board: Board, at: str) -> tuple[tuple[str, str, str], ...]:
    beyond = ((side, board.cell(at) + board.offsets[side]) for side in SIDES)
    return tuple(
        (side.name, board.names[cell], SIDES[side - 3].name)
        for side, cell in beyond
        if cell in board.names
    )
