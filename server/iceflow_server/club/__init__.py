"""What joins one game to the next: players, history, ratings and the host's settings."""

from iceflow_server.club.club import Club
from iceflow_server.club.identity import Who, need_welcome

__all__ = ["Club", "Who", "need_welcome"]
