"""`python scripts/smoke.py COMMAND...`: a host's whole evening, with any `iceflow` command.

It serves, meets guests who hang up, has bots play a game, backs up, stops and restores. It needs
only the standard library, so it can try an installation that has nothing else, or one under wine.
With `--one-file` before the command, it also tries what is particular to that program.
"""

import base64
import json
import os
import re
import shutil
import signal
import socket
import struct
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

# What Windows' Click, or a code page, would spoil.
_PASSWORD = "pa$$word %PATH% *"
_NAME = "美玲"
_SERVE = ("serve", "--host", "127.0.0.1", "--port", "0", "--no-announce", "--bot-delay", "0")
_USUAL_PORT = 8765
_OWN_BOT = """
import multiprocessing
from iceflow import api

def last(steps):
    return steps[-1]

class Mine:
    def __init__(self):
        self.pool = multiprocessing.get_context("spawn").Pool(1)
        assert self.pool.apply(last, [[0, 1]])

    def choose(self, position, random):
        return random.choice(api.legal_steps(position))
"""
_RESETS = 30
_PATIENCE_SECONDS = 600


class SmokeError(Exception):
    pass


def main(iceflow: list[str], one_file: bool) -> None:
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
            _check(
                f"{''.join(arguments[:1]) or 'it'} exits {status}",
                done.returncode == status,
                done.stdout,
            )
            return done.stdout

        serve = [*iceflow, *_SERVE, "--password", _PASSWORD, "--data"]
        with _serving([*serve, "data", "--public-url", "192.168.1.5"], folder) as port:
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
        with _serving([*iceflow, *_SERVE, "--data", "copy"], folder) as port:
            kept = _fetch_record(port, played.split()[0])
            _check("the backup has the game", json.loads(kept) == record, kept)
        (folder / "data" / "iceflow.sqlite3").write_bytes(b"spoiled" * 1000)
        restored = run("restore", "--data", "data")
        _check("the day's copy has the game", "Tables: 1." in restored, restored)
        if one_file:
            _try_the_one_file(iceflow, folder, run)


def _try_the_one_file(iceflow: list[str], folder: Path, run: Callable[..., str]) -> None:
    _check("it has every command", "restore" in (listed := run("--help")), listed)
    (folder / "mine.py").write_text(_OWN_BOT)
    played = run("arena", "mine.py:Mine", "easy", "--games", "1", "--json")
    _check("a bot of one's own plays", '"forfeits": [0, 0]' in played, played)
    if len(iceflow) == 1 and sys.platform != "win32":
        _take_its_files_away(iceflow[0], folder, run)
    quiet = {"HOST": "127.0.0.1", "NO_ANNOUNCE": "1", "DATA": "data"}
    os.environ.update({f"ICEFLOW_{name}": value for name, value in quiet.items()}, BROWSER="true")
    with ExitStack() as stack:
        # If this fails, something else is in its way already.
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", _USUAL_PORT)))
        port = stack.enter_context(_serving(iceflow, folder))
        _check("a double click takes another port", port > _USUAL_PORT, str(port))
        _check("a second one finds the first", f":{port}/" in (second := run()), second)
        _check("it has the page", b"<title>Ice Flow" in (page := _get(port, "/")[1]), str(page))


def _take_its_files_away(iceflow: str, folder: Path, run: Callable[..., str]) -> None:
    """Move the program and empty the temporary folder, before the server has needed a worker."""
    program = Path(shutil.copy(iceflow, folder / "downloaded"))
    (temporary := folder / "temporary").mkdir()
    with _serving(
        [str(program), *_SERVE, "--data", "moved"], folder, TMPDIR=str(temporary)
    ) as port:
        program.rename(folder / "put away")
        unpacked = list(temporary.glob("_MEI*"))
        _check("it was unpacked in the temporary folder", bool(unpacked), str(temporary))
        for each in unpacked:
            shutil.rmtree(each)
        played = run("bot", f"127.0.0.1:{port}", "--new", "2", "--against", "easy", "--delay", "0")
        record = _get(port, f"/tables/{played.split()[0]}/record.json")[1]
        _check("bots play after it is moved and cleaned away", b'"result"' in record, played)
        puzzle = run("puzzles", f"127.0.0.1:{port}", "--plain")
        _check("the day's puzzle opens too", "Show the solution" in puzzle, puzzle)
        run("health", "--port", str(port))


@contextmanager
def _serving(command: list[str], folder: Path, **variables: str) -> Iterator[int]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
    with subprocess.Popen(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=os.environ | variables,
        creationflags=flags,
        start_new_session=True,
    ) as server:
        assert server.stdout
        watchdog = threading.Timer(_PATIENCE_SECONDS, _kill, [server])
        watchdog.start()
        try:
            banner = ""
            while "Ctrl+C" not in banner and (line := server.stdout.readline()):
                banner += line
            if "--public-url" in command:
                _check("the banner has its QR code", "█" in banner, banner)
            log: list[str] = []
            reader = threading.Thread(target=log.extend, args=[server.stdout], daemon=True)
            reader.start()
            yield int(re.findall(r"(?:http://127.0.0.1:|TCP port )(\d+)", banner)[0])
            _interrupt(server)
            status = server.wait()
            reader.join(_PATIENCE_SECONDS)
            clean = status == 0 and not any("Traceback" in line for line in log)
            _check("the server stops cleanly", clean, f"status {status}\n{''.join(log)}")
        finally:
            watchdog.cancel()
            _kill(server)


def _interrupt(server: "subprocess.Popen[str]") -> None:
    """As a terminal does, to the whole group: the one-file program is two processes."""
    if sys.platform == "win32":
        # Windows can send a group only Ctrl+Break.
        server.send_signal(signal.CTRL_BREAK_EVENT)
    else:
        os.killpg(server.pid, signal.SIGINT)


def _kill(server: "subprocess.Popen[str]") -> None:
    if sys.platform != "win32" and server.poll() is None:
        os.killpg(server.pid, signal.SIGKILL)
    server.kill()


def _hang_up_early(port: int) -> None:
    """Reset connections so soon that the server has yet to accept some of them."""
    linger = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(_RESETS):
        with socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS) as guest:
            guest.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)


def _fetch_record(port: int, code: str) -> str:
    path, secret = f"/tables/{code}/record.json", base64.b64encode(f":{_PASSWORD}".encode())
    _check("the backup keeps its password", _get(port, path)[0] == 401, path)
    status, body = _get(port, path, Authorization=f"Basic {secret.decode()}")
    _check("the password is as it was typed", status == 200, body.decode())
    return body.decode()


def _get(port: int, path: str, **headers: str) -> tuple[int, bytes]:
    with closing(HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)) as server:
        server.request("GET", path, headers=headers)
        response = server.getresponse()
        return response.status, response.read()


def _check(promise: str, kept: bool, evidence: str) -> None:
    if not kept:
        raise SmokeError(f"Not so: {promise}\n{evidence}")
    print(f"ok: {promise}", flush=True)


if __name__ == "__main__":
    # It runs in another folder.
    words = [str(Path(w).absolute()) if "/" in w else w for w in sys.argv[1:] if w != "--one-file"]
    try:
        main(words or [sys.executable, "-m", "iceflow"], "--one-file" in sys.argv)
    except SmokeError as error:
        sys.exit(str(error))
