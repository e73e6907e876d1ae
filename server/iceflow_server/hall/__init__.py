"""All the tables of a server: their commits, their bots and their time in memory. No sockets."""

from iceflow_server.hall.board_folder import follow_boards
from iceflow_server.hall.commentator import Commentator
from iceflow_server.hall.hall import Hall
from iceflow_server.hall.quotas import Guest
from iceflow_server.hall.room import Room
from iceflow_server.hall.timekeeper import heard_at, server_time

__all__ = ["Commentator", "Guest", "Hall", "Room", "follow_boards", "heard_at", "server_time"]
