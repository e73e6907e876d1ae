"""All the tables of a server: their commits, their bots and their time in memory. No sockets."""

from iceflow_server.hall.hall import Hall
from iceflow_server.hall.queues import Pacer, asker
from iceflow_server.hall.room import Room
from iceflow_server.hall.shares import Guest
from iceflow_server.hall.timekeeper import server_time

__all__ = ["Guest", "Hall", "Pacer", "Room", "asker", "server_time"]
