"""The server's one port: the page, the socket and the fan-out to everyone at a table."""

from iceflow_server.net.loop import run
from iceflow_server.net.server import Running, ServeError, Settings, serving

__all__ = ["Running", "ServeError", "Settings", "run", "serving"]
