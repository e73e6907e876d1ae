"""What this user's terminal remembers between runs: names, their secrets, and guests' seats."""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path

import platformdirs

from iceflow_protocol import limits

# No table's code has a dot. Before servers had ids, all of them were sent this one.
_SHARED_SECRET = "player.secret"


class Saved:
    """One small file to a seat, so that terminals which run side by side never lose each other's.

    Seats are kept by server and by name, since two people may share a login. Where nothing can
    be written, they last as long as the program.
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

    def arrive_at(self, server_id: str) -> bool:
        """From now on, secrets are this server's, as is the name if none was chosen.

        Tell whether that is a change.
        """
        # The id comes from the network, and names a file.
        server = _file_name(server_id)
        if (moved := server != self._server) and not self._chosen:
            self.name = self._read(self._folder / f"name-{server}") or self.name
        self._server = server
        return moved

    def strays(self) -> dict[Path, tuple[str, str]]:
        """Return what was saved with no word of its server: each secret, after any table's code."""
        return {
            path: (path.name * path.name.isalnum(), self._read(path) or "")
            for path in self._folder.glob("seats/*/*")
            if (path.name.isalnum() or path.name == _SHARED_SECRET)
            and not self._home_of(path).exists()
        }

    def adopt(self, stray: Path) -> None:
        """Make it this server's too. Its time is kept, since that orders the tables."""
        self._write(home := self._home_of(stray), self._read(stray) or "")
        with suppress(OSError):
            shutil.copystat(stray, home)

    @property
    def has_secrets(self) -> bool:
        return any(self._folder.glob("seats/*/*"))

    def acquaintance(self, server: str) -> str | None:
        """Return what was noted of a server that was found, by its name and address."""
        return self._read(self._folder / "found" / _file_name(server))

    def note_acquaintance(self, server: str, note: str) -> None:
        self._write(self._folder / "found" / _file_name(server), note)

    @property
    def secret(self) -> str | None:
        """What makes this a device of the player who has this name, at this server."""
        return self._read(self._secret_file)

    def keep_secret(self, secret: str) -> None:
        self._write(self._secret_file, secret)
        self._write(self._folder / "name", self.name)
        self._write(self._folder / f"name-{self._server}", self.name)

    def keep_name(self) -> None:
        if self.named:
            self._write(self._folder / "name", self.name)

    @property
    def last_board(self) -> str | None:
        """That of the length of game which this name last chose at this server."""
        return self._read(self._own / f"length-{self._server}.txt")

    def keep_board(self, board: str) -> None:
        self._write(self._own / f"length-{self._server}.txt", board)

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
        return self._own / f"player-{self._server}.secret"

    @property
    def _seats(self) -> Path:
        return self._own / f"at-{self._server}"

    @property
    def _own(self) -> Path:
        return self._folder / "seats" / _file_name(self.name)

    def _home_of(self, stray: Path) -> Path:
        if stray.name == _SHARED_SECRET:
            return stray.with_name(self._secret_file.name)
        return stray.parent / self._seats.name / stray.name

    def _read(self, path: Path) -> str | None:
        with suppress(OSError):
            return self._unwritten.get(path) or path.read_text("utf-8", "replace").strip()
        return None

    def _write(self, path: Path, text: str) -> None:
        draft = path.with_suffix(f".{os.getpid()}")
        try:
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            draft.touch(0o600)
            draft.write_text(text, "utf-8", "replace")
            draft.replace(path)
        except OSError:
            self._unwritten[path] = text


def _file_name(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
