"""Boards are data: those that come with the game are JSON files beside this one.

`docs/boards.md` gives the format.
"""

from iceflow_server.boards.built_in import (
    DEFAULT,
    NEWEST,
    content,
    is_built_in,
    load,
    name_or_data,
    names,
    newest_for,
    of_text,
    shown_name,
    usual_for,
)
from iceflow_server.boards.checking import BoardError, checked
from iceflow_server.boards.picture import picture, sketch
from iceflow_server.boards.shelf import Shelf, board_files, read_board, read_file

__all__ = [
    "DEFAULT",
    "NEWEST",
    "BoardError",
    "Shelf",
    "board_files",
    "checked",
    "content",
    "is_built_in",
    "load",
    "name_or_data",
    "names",
    "newest_for",
    "of_text",
    "picture",
    "read_board",
    "read_file",
    "shown_name",
    "sketch",
    "usual_for",
]
