"""Boards are data: those that come with the game are JSON files beside this one.

`docs/boards.md` gives the format.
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
from iceflow_server.boards.picture import picture, sketch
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
    "picture",
    "read_board",
    "read_file",
    "shown_name",
    "sketch",
]
