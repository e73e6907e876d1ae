"""What this user's terminal remembers between runs: names, their secrets, and guests' seats."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from iceflow_protocol import limits

# No table's code has a dot. This one is for servers that have no id, which all once shared it.
_SHARED_SECRET = "player.secret"


class Saved:
    """One small file to a seat, so that terminals which run side by side never lose each other's.

    Seats are kept by name, since two people may share a login. Where nothing can be written,
    they last as long as the program.
    """

    def __init__(self, name: str | None, default_name: str, folder: Path | None = None) -> None:
        state = os.environ.get("ICEFLOW_STATE") or platformdirs.user_state_path("iceflow", False)
        self._folder = folder or Path(state)
        self._unwritten: dict[Path, str] = {}
        self._default_name = default_name
        self._chosen, self._server = bool(name), ""
        self.name = name or self._read(self._folder / "name") or default_name

    @property
    def folder(self) -> Path:
        return self._folder

    @property
    def named(self) -> bool:
        return self.name != self._default_name

    def arrive_at(self, server_id: str | None) -> None:
        """From now on, secrets are this server's. With no name chosen, so is the name."""
        # The id comes from the network, and names a file.
        server = hashlib.sha256(server_id.encode()).hexdigest()[:16] if server_id else ""
        if server != self._server and not self._chosen:
            self.name = self._read(self._folder / f"name-{server}") or self.name
        self._server = server

    @property
    def secret(self) -> str | None:
        """What makes this a device of the player who has this name, at this server."""
        return self._read(self._secret_file)

    @property
    def shared_secret(self) -> str | None:
        return self._read(self._seats / _SHARED_SECRET)

    def keep_secret(self, secret: str) -> None:
        self._write(self._secret_file, secret)
        self._write(self._folder / "name", self.name)
        if self._server:
            self._write(self._folder / f"name-{self._server}", self.name)

    def keep_name(self) -> None:
        if self.named:
            self._write(self._folder / "name", self.name)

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
    def _secret_file(self) -> Path:
        return self._seats / (f"player-{self._server}.secret" if self._server else _SHARED_SECRET)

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
