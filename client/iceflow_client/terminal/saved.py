"""What this user's terminal remembers between runs: a name, and a token for each seat."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from iceflow_protocol import limits


class Saved:
    """One small file to a seat, so that terminals which run side by side never lose each other's.

    Seats are kept by name, since two people may share a login. Where nothing can be written,
    they last as long as the program.
    """

    def __init__(self, name: str | None, default_name: str, folder: Path | None = None) -> None:
        state = os.environ.get("ICEFLOW_STATE") or platformdirs.user_state_path("iceflow", False)
        self._folder = folder or Path(state)
        self._unwritten: dict[Path, str] = {}
        self.name = name or self._read(self._folder / "name") or default_name

    def token(self, code: str) -> str | None:
        return self._read(self._seats / code) if code.isalnum() else None

    def keep(self, code: str, token: str) -> None:
        if code.isalnum():
            self._write(self._seats / code, token)
            self._write(self._folder / "name", self.name)

    def codes(self) -> list[str]:
        """Return the tables that this name has a token for, from the latest."""
        with suppress(OSError):
            files = sorted(self._seats.iterdir(), key=lambda path: -path.stat().st_mtime)
            return [path.name for path in files if path.name.isalnum()][: limits.TABLES_PER_PAGE]
        return []

    @property
    def _seats(self) -> Path:
        digest = hashlib.sha256(self.name.encode(errors="replace")).hexdigest()
        return self._folder / "seats" / digest[:16]

    def _read(self, path: Path) -> str | None:
        with suppress(OSError):
            return self._unwritten.get(path) or path.read_text("utf-8", "replace").strip()
        return None

    def _write(self, path: Path, text: str) -> None:
        draft = path.with_suffix(f".{os.getpid()}")
        try:
            self._seats.mkdir(0o700, parents=True, exist_ok=True)
            draft.write_text(text, "utf-8", "replace")
            draft.replace(path)
        except OSError:
            self._unwritten[path] = text
