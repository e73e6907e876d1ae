"""The entry point, and the one place where an expected failure becomes a line and a status."""

import io
import os
import sys

import click

from iceflow.arena import arena
from iceflow.backup import backup
from iceflow.board import board
from iceflow.bot import bot
from iceflow.event import event
from iceflow.health import health
from iceflow.play import play
from iceflow.puzzles import puzzles
from iceflow.replay import replay
from iceflow.serve import serve
from iceflow.watch import watch
from iceflow_protocol.errors import IceflowError


@click.group(
    commands=[serve, play, puzzles, watch, bot, event, replay, arena, board, backup, health]
)
@click.version_option(package_name="iceflow")
def iceflow() -> None:
    """Ice Flow: race three explorers across the Bering Strait, on your own network."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name or a QR code must not stop a command in a terminal that cannot show it.
            stream.reconfigure(encoding=_encoding_for(stream), errors="replace")
    try:
        # On Windows, Click would otherwise take the $, % and * in a password for a shell's.
        iceflow(prog_name="iceflow", windows_expand_args=False)
    except IceflowError as error:
        sys.exit(f"iceflow: {error}")


def _encoding_for(stream: io.TextIOWrapper) -> str:
    """Windows gives a pipe or a file a code page, which has no QR code and few of the names."""
    redirected = sys.platform == "win32" and not stream.isatty()
    return "utf-8" if redirected and not os.environ.get("PYTHONIOENCODING") else stream.encoding
