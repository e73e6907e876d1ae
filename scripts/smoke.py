"""`python scripts/smoke.py COMMAND...`: a host's whole evening, with any `iceflow` command.

It serves, meets guests who hang up, has bots play a game, backs up and stops. It needs only the
standard library, so it can try an installation that has nothing else, or one under wine.
"""

import base64
import json
import re
import signal
import socket
import struct
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

# What Windows' Click, or a code page, would spoil.
_PASSWORD = "pa$$word %PATH% *"
_NAME = "美玲"
_RESETS = 30
_PATIENCE_SECONDS = 600


class SmokeError(Exception):
    pass


def main(iceflow: list[str]) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)

        def run(*arguments: str, status: int = 0) -> str:
            done = subprocess.run(
                [*iceflow, *arguments],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                timeout=_PATIENCE_SECONDS,
            )
            _check(f"{arguments[0]} exits {status}", done.returncode == status, done.stdout)
            return done.stdout

        with _serving(iceflow, folder, "data") as port:
            _hang_up_early(port)
            run("health", "--port", str(port))
            refusal = run("serve", "--host", "127.0.0.1", "--port", "0", "--data", "data", status=1)
            _check("the data folder is locked", "Another server" in refusal, refusal)
            played = run(
                *("bot", f"127.0.0.1:{port}", "--password", _PASSWORD, "--name", _NAME),
                *("--new", "2", "--against", "easy", "--delay", "0", "--record", "game.json"),
            )
            record = json.loads((folder / "game.json").read_bytes())
            _check("the game has a result", "result" in record, played)
            _check("a name survives a pipe", _NAME in (told := run("replay", "game.json")), told)
            run("backup", "copy", "--data", "data")
        with _serving(iceflow, folder, "copy") as port:
            kept = _fetch_record(port, played.split()[0])
            _check("the backup has the game", json.loads(kept) == record, kept)


@contextmanager
def _serving(iceflow: list[str], folder: Path, data: str) -> Iterator[int]:
    options = ["--host", "127.0.0.1", "--port", "0", "--no-announce", "--bot-delay", "0"]
    # Windows can interrupt only a whole group of processes, and only by Ctrl+Break.
    if sys.platform == "win32":
        flags, interrupt = subprocess.CREATE_NEW_PROCESS_GROUP, signal.CTRL_BREAK_EVENT
    else:
        flags, interrupt = 0, signal.SIGINT
    with subprocess.Popen(
        [*iceflow, "serve", *options, "--data", data, "--password", _PASSWORD],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        creationflags=flags,
    ) as server:
        assert server.stdout
        watchdog = threading.Timer(_PATIENCE_SECONDS, server.kill)
        watchdog.start()
        try:
            banner = ""
            while "Ctrl+C" not in banner and (line := server.stdout.readline()):
                banner += line
            _check("the banner has its QR code", "█" in banner, banner)
            log: list[str] = []
            reader = threading.Thread(target=log.extend, args=[server.stdout], daemon=True)
            reader.start()
            yield int(re.findall(r"http://127.0.0.1:(\d+)/", banner)[0])
            server.send_signal(interrupt)
            status = server.wait()
            reader.join(_PATIENCE_SECONDS)
            clean = status == 0 and not any("Traceback" in line for line in log)
            _check("the server stops cleanly", clean, f"status {status}\n{''.join(log)}")
        finally:
            watchdog.cancel()
            server.kill()


def _hang_up_early(port: int) -> None:
    """Reset connections so soon that the server has yet to accept some of them."""
    linger = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(_RESETS):
        with socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS) as guest:
            guest.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)


def _fetch_record(port: int, code: str) -> str:
    secret = base64.b64encode(f":{_PASSWORD}".encode()).decode()
    with closing(HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)) as server:
        headers = {"Authorization": f"Basic {secret}"}
        server.request("GET", f"/tables/{code}/record.json", headers=headers)
        response = server.getresponse()
        body = response.read().decode()
    _check("the password is as it was typed", response.status == 200, body)
    return body


def _check(promise: str, kept: bool, evidence: str) -> None:
    if not kept:
        raise SmokeError(f"Not so: {promise}\n{evidence}")
    print(f"ok: {promise}", flush=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1:] or [sys.executable, "-m", "iceflow"])
    except SmokeError as error:
        sys.exit(str(error))
