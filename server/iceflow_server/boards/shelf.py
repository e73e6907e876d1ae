"""Boards from files, and the choice of boards that a server offers."""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Self

from attrs import evolve, field, frozen

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.files import FileError, plain_word, read_object
from iceflow_protocol.options import DEFAULT_BOARD, Offer
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import printable, quoted
from iceflow_server.boards.built_in import load, names
from iceflow_server.boards.checking import checked, too_large
from iceflow_server.boards.faults import BoardError
from iceflow_server.engine import Board

_SUPERSEDED = "diomede"
"""It can be asked for by name, but no form shows it."""


def read_board(content: bytes) -> Board:
    if len(content) > limits.BOARD_BYTES:
        raise too_large()
    return _read(content)


def read_kept(text: str) -> Board:
    """Check a board's own `text`, whose escapes may make it longer than its file was."""
    return _read(text.encode())


def _read(content: bytes) -> Board:
    try:
        return checked(read_object(content, unique_keys=True))
    except FileError as error:
        raise BoardError.of_file(error.cause, str(error), **error.details) from None


def read_file(path: Path) -> Board:
    try:
        with path.open("rb") as file:
            return read_board(file.read(limits.BOARD_BYTES + 1))
    except OSError as error:
        raise BoardError.of_file("unreadable", f"it cannot be read: {error.strerror}") from error


def board_files(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.iterdir())
        # macOS leaves a hidden twin beside each file on a memory stick.
        if path.suffix.lower() == ".json" and not path.name.startswith(".") and path.is_file()
    ]


def _built_in() -> dict[str, Board]:
    return {name: load(name) for name in (DEFAULT_BOARD, *names())}


def key_of(board: Board) -> str:
    """Return what stands for this board and no other. It is too long to be a board's name."""
    return hashlib.blake2b(board.text.encode(), digest_size=16).hexdigest()


class Drafts:
    """The sound board that each of the latest authors had checked last. Nothing stores them."""

    def __init__(self) -> None:
        self._by_author: dict[Hashable, tuple[str, Board]] = {}

    def hold(self, author: Hashable, board: Board) -> str:
        self._by_author.pop(author, None)
        if len(self._by_author) >= limits.DRAFTS:
            del self._by_author[next(iter(self._by_author))]
        self._by_author[author] = (key := key_of(board)), board
        return key

    def find(self, key: str) -> Board | None:
        return next((board for each, board in self._by_author.values() if each == key), None)


@frozen
class Shelf:
    boards: Mapping[str, Board] = field(factory=_built_in)
    """By the title under which each is offered: its name, unless an earlier one has that."""
    folder: Path | None = None
    """Where the host's own are, for a server to look for more."""
    left_out: tuple[str, ...] = ()
    """A line for each file there that is not offered."""
    drafts: Drafts = field(factory=Drafts, eq=False)
    """Not on offer, but found by their keys."""

    @classmethod
    def of_folder(cls, folder: Path, warn: Callable[[str], object]) -> Self:
        """Add a folder's boards to those that come with the game, with a line for each bad one."""
        boards, left_out = _built_in(), []
        most = len(boards) + limits.HOSTS_BOARDS
        for path in board_files(folder):
            try:
                board = read_file(path)
                if len(boards) >= most:
                    problem = f"a server offers {limits.HOSTS_BOARDS} such boards at most"
                    raise BoardError.of_file("too_many", problem)
            except BoardError as error:
                left_out.append(f"The board {printable(str(path))} is left out: {error}")
                warn(left_out[-1])
            else:
                if board not in boards.values():
                    taken = plain_word(board.name) in map(plain_word, boards)
                    boards[board.name + f" ({printable(path.name)})" * taken] = board
        return cls(boards, folder, tuple(left_out))

    def with_boards(self, titled: Iterable[tuple[str, Board]]) -> Self:
        """Add those that it lacks, each under its title if that is free."""
        shelf = self
        for title, board in titled:
            if board not in shelf.boards.values():
                shelf = evolve(shelf, boards={**shelf.boards, shelf.free_title(title): board})
        return shelf

    def free_title(self, name: str) -> str:
        taken = set(map(plain_word, self.boards))
        titles = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(title for title in titles if plain_word(title) not in taken)

    def offers(self) -> tuple[Offer, ...]:
        return (Offer("board", tuple(title for title in self.boards if title != _SUPERSEDED)),)

    def find(self, title: str) -> Board:
        if draft := self.drafts.find(title):
            return draft
        for each, board in self.boards.items():
            if plain_word(each) == plain_word(title):
                return board
        known = ", ".join(self.boards)
        raise RefusalError(Refusal.NO_SUCH_BOARD, board=quoted(title), known=known)
