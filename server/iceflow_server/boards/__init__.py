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
from iceflow_server.boards.checking import BOUNDS, checked
from iceflow_server.boards.drafts import blank, editable, file_of
from iceflow_server.boards.faults import BoardError
from iceflow_server.boards.invention import CHARACTERS, Character, invent
from iceflow_server.boards.shelf import Shelf, board_files, key_of, read_board, read_file, read_kept

__all__ = [
    "BOUNDS",
    "CHARACTERS",
    "BoardError",
    "Character",
    "Shelf",
    "blank",
    "board_files",
    "checked",
    "content",
    "editable",
    "file_of",
    "invent",
    "is_built_in",
    "key_of",
    "load",
    "names",
    "of_text",
    "read_board",
    "read_file",
    "read_kept",
    "shown_name",
]
