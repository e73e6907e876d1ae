"""The terminal client, in Textual."""

from iceflow_client.terminal.screen.app import PuzzleTerminal, Terminal

__all__ = ["PuzzleTerminal", "Terminal"]
