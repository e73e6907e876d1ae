"""Clients of an Ice Flow server: `connect` for Python, and the page in `WEB_FOLDER`."""

from pathlib import Path

from iceflow_client.address import Address
from iceflow_client.connection import Connection, connect
from iceflow_client.errors import AddressError, RefusedError, UnreachableError

WEB_FOLDER = Path(__file__).parent / "web"

__all__ = [
    "WEB_FOLDER",
    "Address",
    "AddressError",
    "Connection",
    "RefusedError",
    "UnreachableError",
    "connect",
]
