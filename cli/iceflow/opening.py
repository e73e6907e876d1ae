"""Opening a server in its host's browser, whether it is this one or one that is already running."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_NOTE = "address.txt"
# The first double click may still be opening a large database.
_PATIENCE_SECONDS = 30


@contextmanager
def noting_address(folder: Path, url: str) -> Iterator[None]:
    """Leave word in the data folder of where its server is. The server does without, if need be."""
    with suppress(OSError):
        (folder / _NOTE).write_text(f"{url}\n", encoding="utf-8")
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / _NOTE).unlink()


def noted_address(folder: Path) -> str | None:
    """Return where the server that holds a folder is, once it has said."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError, ValueError):
            note = (folder / _NOTE).read_text(encoding="utf-8")
            if note.startswith("http://") and note.endswith("/\n"):
                return note.strip()
        time.sleep(0.2)
    return None


def open_in_browser(link: str) -> bool:
    """Return whether a browser could be started."""
    if sys.platform != "linux":
        import webbrowser

        return webbrowser.open(link)
    # The one-file program has pointed this at its own libraries, which a browser must not load.
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    quiet = subprocess.DEVNULL
    for opener in filter(None, (environment.get("BROWSER"), "xdg-open")):
        with suppress(OSError):
            browser = subprocess.Popen(
                [opener, link],
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                env=environment,
                start_new_session=True,
            )
            # One that is still running has opened it.
            with suppress(subprocess.TimeoutExpired):
                return browser.wait(2) == 0
            return True
    return False
