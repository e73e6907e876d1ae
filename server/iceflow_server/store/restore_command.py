"""What to tell a host whose database is spoiled: a command that can be typed as it stands."""

import shlex
import subprocess
import sys
from pathlib import Path


def how_to_restore(folder: Path) -> str:
    command = shell_command("restore", "--data", folder)
    return f"To restore a backup, stop the server and run: {command}"


def shell_command(*arguments: str | Path) -> str:
    """Return a line for this system's shell. `iceflow` itself may not be on the `PATH`."""
    program = (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "iceflow"]
    )
    words = [*program, *(str(w.absolute() if isinstance(w, Path) else w) for w in arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
