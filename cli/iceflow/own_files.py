"""Keeps the one-file program's files from being taken away while it runs.

PyInstaller reads modules from the program's file as they are needed, and starts workers from it.
Its libraries and data are unpacked into the temporary folder. But a host may move the file out of
Downloads during a game, and a cleaner may empty the temporary folder.
"""

import atexit
import multiprocessing
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

_ORIGINAL, _TMPDIR = "_ICEFLOW_PROGRAM", "_ICEFLOW_TMPDIR"
_ROOM_NEEDED = 200 * 2**20


def keep_own_files() -> None:
    """On Windows, hold the files open. Elsewhere, start again from a copy in a folder of ours."""
    if sys.platform == "win32":
        # Windows neither moves nor deletes a file that is open.
        for file in (sys.executable, *Path(vars(sys)["_MEIPASS"]).rglob("*")):
            with suppress(OSError):
                os.open(file, os.O_RDONLY)
    elif original := os.environ.pop(_ORIGINAL, None):
        multiprocessing.set_executable(sys.executable)
        atexit.register(Path(sys.executable).unlink, missing_ok=True)
        # The commands that a host is told to type must name the host's own file.
        sys.executable = original
        del os.environ["TMPDIR"]
        if usual := os.environ.pop(_TMPDIR):
            os.environ["TMPDIR"] = usual
    else:
        # Where there is no room for a copy, or none may be run, the program runs as it is.
        with suppress(OSError):
            _start_from_a_copy(user_state_path("iceflow-running", ensure_exists=True))


def _start_from_a_copy(runs: Path) -> None:
    for earlier in runs.iterdir():
        with suppress(OSError):
            lock = _locked(earlier)
            shutil.rmtree(earlier)
            os.close(lock)
    if shutil.disk_usage(runs).free < _ROOM_NEEDED:
        return
    folder = tempfile.mkdtemp(dir=runs)
    os.set_inheritable(_locked(folder), True)
    copy = shutil.copy(sys.executable, folder)
    environment = os.environ | {
        _ORIGINAL: sys.executable,
        _TMPDIR: os.environ.get("TMPDIR", ""),
        # These two have the copy unpack itself anew, and beside itself.
        "PYINSTALLER_RESET_ENVIRONMENT": "1",
        "TMPDIR": folder,
    }
    environment.pop("LD_LIBRARY_PATH", None)
    if usual := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = usual
    os.execve(copy, sys.argv, environment)


def _locked(folder: Path | str) -> int:
    """A run's folder is locked for as long as the run lasts, however it ends."""
    assert sys.platform != "win32"
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor
