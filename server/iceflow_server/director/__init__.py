"""Runs all the events of a server: stores them, makes their tables and gathers their results."""

from iceflow_server.director.director import Director
from iceflow_server.director.running import RunningEvent

__all__ = ["Director", "RunningEvent"]
