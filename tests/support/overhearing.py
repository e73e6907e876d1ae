"""What servers are sent, for tests of what they must not be."""

from websockets.asyncio.server import ServerConnection
from websockets.frames import Frame


def overhear(monkeypatch):
    """Return a buffer for all that this process's servers get: HTTP requests, and frames' data."""
    heard, process = bytearray(), ServerConnection.process_event

    def note(connection, event):
        heard.extend(event.data if isinstance(event, Frame) else event.serialize())
        process(connection, event)

    monkeypatch.setattr(ServerConnection, "process_event", note)
    return heard
