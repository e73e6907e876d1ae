"""All the tables of a server: their commits, their bots and their time in memory. No sockets."""

from iceflow_server.hall.hall import Hall
from iceflow_server.hall.room import Room
from iceflow_server.hall.services import server_time
from iceflow_server.hall.shares import Guest

__all__ = ["Guest", "Hall", "Room", "server_time"]
