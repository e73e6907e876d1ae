"""Making boards: checking a draft, having bots try it, and the host's keeping it.

A board travels as the bytes of its file. Once it has passed a check, its `key` stands for it
wherever a request takes a board's title.
"""

from typing import Any, Literal

from attrs import frozen

from iceflow_protocol.club import Asking
from iceflow_protocol.errors import Reason

Pace = Literal["short", "good", "long", "stuck"]


class EditorRefusal(Reason):
    TOO_MANY_BOARDS = "A server keeps {limit} boards at most. Take one off first."
    BUILT_IN_BOARD = "That board comes with the game, so every server has it already."


@frozen
class OpenBoard:
    """Ask for a board on offer as a draft, or with no `board` for a blank one."""

    id: str
    board: str | None = None


@frozen
class InventBoard:
    id: str
    seed: int


@frozen
class CheckBoard:
    """The file is the `uploaded` bytes that came by `upload`, if any, and then `content`."""

    id: str
    content: bytes
    uploaded: int = 0


@frozen
class TryBoard:
    id: str
    board: str


@frozen
class ListKeptBoards:
    id: str


@frozen
class KeepBoard(Asking):
    board: str
    replacing: str | None = None
    """The key of a kept board, whose title this one is to take."""


@frozen
class RemoveBoard(Asking):
    key: str


@frozen
class BoardFault:
    code: str
    message: str
    args: dict[str, Any]
    path: tuple[str, ...] = ()
    """The keys that lead to it in the file. A fault of the whole file has none."""
    hexes: tuple[str, ...] = ()


@frozen
class Bound:
    least: int
    most: int


@frozen
class CheckedBoard:
    """`file` is a sound board tidied, or else as much of a faulty one as can be edited."""

    id: str
    faults: tuple[BoardFault, ...]
    bounds: dict[str, Bound]
    usual_setup_floes: int
    file: bytes | None = None
    key: str | None = None
    most_players: int | None = None


@frozen
class TrialGame:
    rounds: int
    ending: Literal["won", "drawn", "stopped"]


@frozen
class Trial:
    id: str
    games: tuple[TrialGame, ...]
    median_rounds: int
    pace: Pace


@frozen
class KeptBoard:
    key: str
    title: str
    name: str


@frozen
class KeptBoards:
    id: str
    boards: tuple[KeptBoard, ...]


Drafting = OpenBoard | InventBoard | CheckBoard
Keeping = KeepBoard | RemoveBoard
Question = Drafting | TryBoard | ListKeptBoards | Keeping
Answer = CheckedBoard | Trial | KeptBoards
