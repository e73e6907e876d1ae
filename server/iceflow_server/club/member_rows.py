"""Has moved to `store.club.members`."""

from iceflow_server.store.club.members import enrol, load, succession

__all__ = ["enrol", "load", "succession"]
