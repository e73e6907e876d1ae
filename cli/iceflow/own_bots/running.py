"""The process that loads a bot: `python -m iceflow.own_bots.running SOURCE NAME`.

It reads pickled positions, each with a seed. It writes a line of JSON once the bot is loaded, and
one for each position: `["step", text]`, or `["fault", what went wrong]`.
"""

import importlib
import importlib.util
import json
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from queue import SimpleQueue
from random import Random
from types import ModuleType
from typing import IO, Any

from iceflow.own_bots import FILE_VARIABLE, family
from iceflow_server.engine import Position, Step

_FILES_MODULE = "iceflow_own_bot"


class _UnfitError(Exception):
    """What was named is not a bot, or what it chose is not a step."""


class _FileFinder:
    """Finds the bot's file by its module's name, also in a worker that the bot has spawned."""

    def find_spec(
        self, name: str, _path: object = None, _target: object = None
    ) -> ModuleSpec | None:
        if name != _FILES_MODULE or not (file := os.environ.get(FILE_VARIABLE)):
            return None
        return importlib.util.spec_from_file_location(
            name, file, loader=SourceFileLoader(name, file)
        )


# On import, which is all that a spawned worker does with this module.
sys.meta_path.append(_FileFinder())


def main(source: str, name: str) -> None:
    # Ctrl+C is for the command, and this process ends with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    family.gather()
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", buffering=1)
    # The bot reads nothing, and what it prints goes to standard error.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    asked: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions, asked), daemon=True).start()
    try:
        choose = _load(source, name)
        print(json.dumps(["step", ""]), file=answers)
        while True:
            position, seed = pickle.loads(asked.get())
            print(json.dumps(["step", _text(choose(position, Random(seed)))]), file=answers)
    except BaseException as error:
        print(json.dumps(["fault", _described(error)]), file=answers)
        os._exit(1)


def _listen(questions: IO[bytes], asked: SimpleQueue[bytes]) -> None:
    """In a thread, to notice that the command has gone even while the bot hangs."""
    try:
        while True:
            asked.put(pickle.load(questions))
    finally:
        family.end(os.getpid())
        os._exit(0)


def _load(source: str, name: str) -> Callable[[Position, Random], object]:
    module = _file(Path(source)) if source.lower().endswith(".py") else _module(source)
    if not hasattr(module, name):
        raise _UnfitError(f"{source} has nothing named {name}")
    bot: Any = getattr(module, name)
    if not callable(getattr(bot, "choose", None)):
        raise _UnfitError(f"{name} has no method choose(position, random)")
    choose: Callable[[Position, Random], object] = (bot() if isinstance(bot, type) else bot).choose
    return choose


def _file(path: Path) -> ModuleType:
    if not path.is_file():
        raise _UnfitError(f"there is no file {path}")
    # As for a script, the files beside it can be imported.
    sys.path.insert(0, str(path.resolve().parent))
    os.environ[FILE_VARIABLE] = str(path.resolve())
    return importlib.import_module(_FILES_MODULE)


def _module(name: str) -> ModuleType:
    sys.path.insert(0, str(Path.cwd()))
    return importlib.import_module(name)


def _text(step: object) -> str:
    if not isinstance(step, Step | str):
        raise _UnfitError(f"it returned {step!r}, which is not a step")
    return str(step)


def _described(error: BaseException) -> str:
    if isinstance(error, _UnfitError):
        return str(error)
    # The last line of the bot's own, though the error may come from deep in the engine.
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).is_relative_to(sys.path[0]) and not _ours(Path(frame.filename))
    ]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"it raised {type(error).__name__}{where}: {error}".removesuffix(": ")


def _ours(path: Path) -> bool:
    return not {"iceflow", "iceflow_server", "site-packages"}.isdisjoint(
        path.relative_to(sys.path[0]).parts[:-1]
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
