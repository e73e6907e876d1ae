"""What both ends of the socket agree on. `docs/protocol.md` describes it for other languages."""

VERSION = 1
DEFAULT_PORT = 8765
SERVICE_TYPE = "_iceflow._tcp.local."
"""What a server announces itself as, by mDNS."""
