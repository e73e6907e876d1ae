"""Has moved to `store.club.history`."""

from iceflow_server.store.club.history import LAST_NUMBER, within_range

__all__ = ["LAST_NUMBER", "within_range"]
