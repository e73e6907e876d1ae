"""The server's one port: the page, the socket and the fan-out to everyone at a table."""

from iceflow_server.net.server import Running, ServeError, Settings, serving
from iceflow_server.net.transport.loop import run

__all__ = ["Running", "ServeError", "Settings", "run", "serving"]
