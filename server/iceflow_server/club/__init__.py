"""What joins one game to the next: players, history, ratings and the host's settings."""

from iceflow_server.club.board_keeper import BoardKeeper
from iceflow_server.club.club import Club
from iceflow_server.club.hashing import Hashed, comparable
from iceflow_server.club.identity import Who, need_welcome
from iceflow_server.club.puzzle_setter import PuzzleSetter
from iceflow_server.club.signing_in import hashed_pin
from iceflow_server.club.visitor import Visitor

__all__ = [
    "BoardKeeper",
    "Club",
    "Hashed",
    "PuzzleSetter",
    "Visitor",
    "Who",
    "comparable",
    "hashed_pin",
    "need_welcome",
]
