"""A bot of one's own, as the arena and `iceflow bot` see it."""

import json
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.spawn import get_executable
from queue import Empty, SimpleQueue
from random import Random
from typing import IO

from attrs import frozen

from iceflow.own_bots import BOT_FLAG, family
from iceflow_protocol.errors import IceflowError, RefusalError
from iceflow_protocol.text import printable, quoted
from iceflow_server.bots.arena import Chooser, Contestant, ForfeitError
from iceflow_server.engine import Position, Step, parse_step, play

LOADING_SECONDS = 60.0
_RUNNER = "iceflow.own_bots.running"
_FAULT_CHARACTERS = 300


@frozen
class OwnBot(Contestant):
    source: str
    """A Python file, or the name of a module."""
    name: str
    seconds: float
    """For each decision."""

    def __str__(self) -> str:
        return printable(f"{self.source}:{self.name}")

    def check(self) -> None:
        """Load the bot once, so that a mistake in its name is an error and not a lost game."""
        with self._process() as process:
            try:
                process.load()
            except ForfeitError as error:
                raise IceflowError(f"Cannot load {self}: {error}") from None

    @contextmanager
    def seated(self) -> Iterator[Chooser]:
        with self._process() as process:
            yield process

    @contextmanager
    def _process(self) -> Iterator["_Process"]:
        # -P, lest a file in the working folder be taken for a module that Ice Flow imports.
        script = [BOT_FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", _RUNNER]
        child = subprocess.Popen(
            [get_executable(), *script, self.source, self.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        assert child.stdin
        assert child.stdout
        try:
            yield _Process(child.stdin, child.stdout, self.seconds)
        finally:
            family.end(child.pid)
            child.kill()
            child.wait()
            with suppress(OSError):
                child.stdin.close()


class _Process:
    def __init__(self, questions: IO[bytes], answers: IO[bytes], seconds: float) -> None:
        self._questions, self._seconds = questions, seconds
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._loaded = False
        # On Windows, only a thread can wait for a pipe with a limit.
        threading.Thread(target=self._listen, args=(answers,), daemon=True).start()

    def load(self) -> None:
        if not self._loaded:
            self._answer(LOADING_SECONDS, "to load")
            self._loaded = True

    def choose(self, position: Position, random: Random) -> Step:
        self.load()
        # If the process has ended, the answer says so.
        with suppress(OSError):
            pickle.dump(pickle.dumps((position, random.getrandbits(64))), self._questions)
            self._questions.flush()
        text = self._answer(self._seconds, "over one step")
        try:
            play(position, step := parse_step(text))
        except RefusalError as error:
            raise ForfeitError(f"it played {quoted(text)}, which is illegal. {error}") from None
        return step

    def _answer(self, seconds: float, doing: str) -> str:
        try:
            line = self._answers.get(timeout=seconds)
        except Empty:
            raise ForfeitError(f"it took more than {seconds:g} s {doing}.") from None
        if not line.endswith(b"\n"):
            raise ForfeitError("its process ended.")
        kind, text = json.loads(line)
        if kind == "fault":
            raise ForfeitError(f"{printable(text[:_FAULT_CHARACTERS]).removesuffix('.')}.")
        return str(text)

    def _listen(self, answers: IO[bytes]) -> None:
        with answers:
            for line in answers:
                self._answers.put(line)
        self._answers.put(b"")
