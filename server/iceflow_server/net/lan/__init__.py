"""The server on its network: its addresses, the one that guests are given, and mDNS."""
