"""What both ends of the socket agree on. `docs/protocol.md` describes it for other languages."""

import re

RELEASE = "0.2.0"
"""The version of Ice Flow itself."""
VERSION = 1
"""Of the protocol. It rises only when a client that follows the docs could no longer play."""
DEFAULT_PORT = 8765
SERVICE_TYPE = "_iceflow._tcp.local."
"""What a server announces itself as, by mDNS."""


def series_of(release: str) -> list[int]:
    """Return a release's first two numbers. Releases that share them have the same messages."""
    return [int(number) for number in re.findall(r"[0-9]{1,9}", release)[:2]]
