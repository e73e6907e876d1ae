"""Boards from files, and the choice of boards that a server offers."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self

from attrs import field, frozen

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.files import FileError, plain_word, read_object
from iceflow_protocol.options import DEFAULT_BOARD, Offer
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import printable, quoted
from iceflow_server.boards.built_in import load, names
from iceflow_server.boards.checking import TOO_LARGE, BoardError, checked
from iceflow_server.engine import Board

_SUPERSEDED = "diomede"
"""It can be asked for by name, but no form shows it."""


def read_board(content: bytes) -> Board:
    if len(content) > limits.BOARD_BYTES:
        raise BoardError([TOO_LARGE])
    try:
        return checked(read_object(content, unique_keys=True))
    except FileError as error:
        raise BoardError([str(error)]) from None


def read_file(path: Path) -> Board:
    try:
        with path.open("rb") as file:
            return read_board(file.read(limits.BOARD_BYTES + 1))
    except OSError as error:
        raise BoardError([f"it cannot be read: {error.strerror}"]) from error


def board_files(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.iterdir())
        # macOS leaves a hidden twin beside each file on a memory stick.
        if path.suffix.lower() == ".json" and not path.name.startswith(".") and path.is_file()
    ]


def _built_in() -> dict[str, Board]:
    return {name: load(name) for name in (DEFAULT_BOARD, *names())}


@frozen
class Shelf:
    boards: Mapping[str, Board] = field(factory=_built_in)
    """By the title under which each is offered: its name, unless an earlier one has that."""
    folder: Path | None = None
    """Where the host's own are, for a server to look for more."""
    left_out: tuple[str, ...] = ()
    """A line for each file there that is not offered."""

    @classmethod
    def of_folder(cls, folder: Path, warn: Callable[[str], object]) -> Self:
        """Add a folder's boards to those that come with the game, with a line for each bad one."""
        boards, left_out = _built_in(), []
        most = len(boards) + limits.HOSTS_BOARDS
        for path in board_files(folder):
            try:
                board = read_file(path)
                if len(boards) >= most:
                    raise BoardError([f"a server offers {limits.HOSTS_BOARDS} such boards at most"])
            except BoardError as error:
                left_out.append(f"The board {printable(str(path))} is left out: {error}")
                warn(left_out[-1])
            else:
                if board not in boards.values():
                    taken = plain_word(board.name) in map(plain_word, boards)
                    boards[board.name + f" ({printable(path.name)})" * taken] = board
        return cls(boards, folder, tuple(left_out))

    def offers(self) -> tuple[Offer, ...]:
        return (Offer("board", tuple(title for title in self.boards if title != _SUPERSEDED)),)

    def find(self, title: str) -> Board:
        for each, board in self.boards.items():
            if plain_word(each) == plain_word(title):
                return board
        known = ", ".join(self.boards)
        raise RefusalError(Refusal.NO_SUCH_BOARD, board=quoted(title), known=known)
