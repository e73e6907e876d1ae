"""What to tell a host whose database is spoiled: a command that can be typed as it stands."""

import shlex
import subprocess
import sys
from pathlib import Path


def how_to_restore(folder: Path) -> str:
    return f"To restore a backup, stop the server and run: {command('restore', '--data', folder)}"


def command(*arguments: str | Path) -> str:
    """Return a line for this system's shell. The one-file program is not on the `PATH`."""
    program = Path(sys.executable) if getattr(sys, "frozen", False) else "iceflow"
    words = [str(w.absolute() if isinstance(w, Path) else w) for w in (program, *arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
