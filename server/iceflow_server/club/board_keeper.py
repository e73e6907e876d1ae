"""The boards that the host keeps in the database, and the shelf that they make with the others."""

import asyncio
import logging
from collections.abc import Callable
from sqlite3 import Connection
from typing import Self

from iceflow_protocol import limits
from iceflow_protocol.editor import EditorRefusal, KeptBoard
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.text import printable
from iceflow_server import boards
from iceflow_server.boards import Shelf, key_of
from iceflow_server.engine import Board
from iceflow_server.store import Store
from iceflow_server.store.club import kept_boards as rows
from iceflow_server.store.club import receipts

log = logging.getLogger(__name__)

Kept = dict[str, tuple[str, Board]]
"""A title and a board, by its key."""


class BoardKeeper:
    def __init__(self, store: Store, others: Shelf, kept: Kept) -> None:
        self.listeners: list[Callable[[Shelf], None]] = []
        self.shelf = others.with_boards(kept.values())
        self._store, self._others, self._kept = store, others, kept
        self._changing = asyncio.Lock()

    @classmethod
    async def open(cls, store: Store, others: Shelf) -> Self:
        """The `others` are those that come with the game, and those of the host's folder."""
        return cls(store, others, await store.query(_read))

    @property
    def listed(self) -> tuple[KeptBoard, ...]:
        titles = {board: title for title, board in self.shelf.boards.items()}
        kept = self._kept.items()
        return tuple(KeptBoard(key, titles[board], board.name) for key, (_, board) in kept)

    def follow(self, others: Shelf) -> None:
        self._others = others
        self._offer()

    async def keep(self, board: Board, replacing: str | None, receipt: bytes) -> None:
        if boards.is_built_in(board):
            raise RefusalError(EditorRefusal.BUILT_IN_BOARD)
        async with self._changing:
            kept = {key: each for key, each in self._kept.items() if key != replacing}
            if key_of(board) not in kept:
                if len(kept) >= limits.HOSTS_BOARDS:
                    raise RefusalError(EditorRefusal.TOO_MANY_BOARDS, limit=limits.HOSTS_BOARDS)
                kept[key_of(board)] = self._title_for(board, replacing), board
            await self._commit(kept, receipt)

    async def remove(self, key: str, receipt: bytes) -> None:
        async with self._changing:
            await self._commit({k: each for k, each in self._kept.items() if k != key}, receipt)

    def _title_for(self, board: Board, replacing: str | None) -> str:
        """A title is stored, so that it does not pass to a namesake when another is taken off."""
        title, replaced = self._kept.get(replacing or "", ("", None))
        if replaced and replaced.name == board.name:
            return title
        on_offer = (each for each, offered in self.shelf.boards.items() if offered == board)
        return next(on_offer, None) or self.shelf.free_title(board.name)

    async def _commit(self, kept: Kept, receipt: bytes) -> None:
        was = self._kept

        def write(database: Connection) -> None:
            receipts.note(database, receipt)
            for key in was.keys() - kept.keys():
                rows.remove(database, key)
            for key in kept.keys() - was.keys():
                title, board = kept[key]
                rows.add(database, key, title, board.text)

        await self._store.change(write)
        self._kept = kept
        self._offer()

    def _offer(self) -> None:
        self.shelf = self._others.with_boards(self._kept.values())
        for listener in self.listeners:
            listener(self.shelf)


def _read(database: Connection) -> Kept:
    kept = {}
    for key, title, text in rows.read(database):
        try:
            kept[key] = title, boards.read_kept(text)
        except boards.BoardError as error:
            log.warning("The kept board %s is left out: %s", printable(title), error)
    return kept
