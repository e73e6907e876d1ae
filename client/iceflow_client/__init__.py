"""Clients of an Ice Flow server."""
