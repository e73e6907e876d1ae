"""One match: its seats, its chance and its end. Pure, like the engine: it is handed randomness.

Every function takes a `Table` and returns a `Change`, or raises `RefusalError`. Nothing has
happened until the caller stores the change and keeps its table in place of the old one.
"""

from iceflow_server.table.choices import choices_of
from iceflow_server.table.match import play, play_for_seat, resume, start
from iceflow_server.table.seating import add_bot, create, join, vacate
from iceflow_server.table.state import Change, Header, Pick, Table, holder_of
from iceflow_server.table.view import board_view, record_of, summary_of, view_of

__all__ = [
    "Change",
    "Header",
    "Pick",
    "Table",
    "add_bot",
    "board_view",
    "choices_of",
    "create",
    "holder_of",
    "join",
    "play",
    "play_for_seat",
    "record_of",
    "resume",
    "start",
    "summary_of",
    "vacate",
    "view_of",
]
