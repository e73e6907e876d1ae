"""What joins one game to the next: players, history, ratings and the host's settings."""

from iceflow_server.club.club import Club

__all__ = ["Club"]
