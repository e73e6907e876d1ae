"""Boards are data: those that come with the game are JSON files beside this one.

`docs/boards.md` gives the format. Whoever draws a board imports `boards.picture` itself, so that
no server or worker has to load it.
"""

from iceflow_server.boards.built_in import (
    content,
    is_built_in,
    load,
    names,
    of_text,
    shown_name,
)
from iceflow_server.boards.checking import BoardError, checked
from iceflow_server.boards.shelf import Shelf, board_files, read_board, read_file

__all__ = [
    "BoardError",
    "Shelf",
    "board_files",
    "checked",
    "content",
    "is_built_in",
    "load",
    "names",
    "of_text",
    "read_board",
    "read_file",
    "shown_name",
]
