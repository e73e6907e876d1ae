"""The terminal client, in Textual."""

from iceflow_client.terminal.screen.app import Terminal

__all__ = ["Terminal"]
