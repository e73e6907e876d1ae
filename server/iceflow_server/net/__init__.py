"""The server's one port: the page, the socket and the fan-out to everyone at a table."""

from iceflow_server.net.server import Running, Settings, serving
from iceflow_server.net.transport.loop import run

__all__ = ["Running", "Settings", "run", "serving"]
