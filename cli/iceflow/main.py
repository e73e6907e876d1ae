"""The entry point, and the one place where an expected failure becomes a line and a status."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from iceflow_protocol import RELEASE
from iceflow_protocol.errors import IceflowError

COMMANDS = (
    "serve",
    "play",
    "puzzles",
    "watch",
    "bot",
    "event",
    "replay",
    "arena",
    "board",
    "backup",
    "restore",
    "health",
)
"""Each is the function of that name in the module of that name."""


class _OnDemand(click.Group):
    """Imports only the command that is run, so that none waits for the others' libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        # Importing makes much that lasts and no rubbish, and collecting would take a tenth of it.
        gc.disable()
        try:
            command: click.Command = getattr(import_module(f"iceflow.{cmd_name}"), cmd_name)
        finally:
            gc.freeze()
            gc.enable()
        return command


@click.group(cls=_OnDemand)
@click.version_option(RELEASE)
def iceflow() -> None:
    """Ice Flow: race three explorers across the Bering Strait, on your own network."""


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name or a QR code must not stop a command in a terminal that cannot show it.
            stream.reconfigure(encoding=_encoding_for(stream), errors="replace")
    try:
        # On Windows, Click would otherwise take the $, % and * in a password for a shell's.
        iceflow(arguments, prog_name="iceflow", windows_expand_args=False)
    except IceflowError as error:
        sys.exit(f"iceflow: {error}")


def _encoding_for(stream: io.TextIOWrapper) -> str:
    """Windows gives a pipe or a file a code page, which has no QR code and few of the names."""
    redirected = sys.platform == "win32" and not stream.isatty()
    return "utf-8" if redirected and not os.environ.get("PYTHONIOENCODING") else stream.encoding
