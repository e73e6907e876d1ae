"""The `iceflow` command, called in a thread of the test's own process.

A launch spends most of a second on imports, and a call spends none. The test's loop goes on
meanwhile, so a call can reach a server that runs on it. Use `commands` instead where the process
is what is tested: its signals, its death, its encodings or its environment.
"""

import asyncio
import gc
import io
import os
import sys
import threading
from concurrent.futures import Future
from contextlib import ExitStack, asynccontextmanager, chdir, contextmanager, suppress
from contextvars import ContextVar
from unittest.mock import patch

from iceflow.main import main

_current = ContextVar("call", default=None)
_calls = set()
_diversions = ExitStack()
_run = asyncio.run


async def call(*arguments, typed="", cwd=None):
    """Return the command's status, its output and its errors. `typed` is all of its input."""
    async with calling(*arguments, stdin=bool(typed), cwd=cwd) as command:
        if typed:
            command.stdin.write(typed.encode())
        return await command.ended()


@asynccontextmanager
async def calling(*arguments, stdin=False, cwd=None):
    """Yield the command as it runs, and cancel it if it outlasts the block.

    Several may run at once, but they share one working folder, and only one can have `stdin`.
    """
    with ExitStack() as stack:
        if cwd:
            stack.enter_context(chdir(cwd))
        command = Call(arguments, stack.enter_context(_keyboard()) if stdin else None)
        stack.enter_context(_diverted(command))
        command.start()
        try:
            yield command
        finally:
            await command.stop()


class Call:
    """Its streams are like a process's: read `stdout` and `stderr`, and write bytes to `stdin`."""

    def __init__(self, arguments, stdin):
        self.stdin, self.stdout, self.stderr = stdin, asyncio.StreamReader(), asyncio.StreamReader()
        self._arguments = [str(argument) for argument in arguments]
        self._loop = asyncio.get_running_loop()
        self._status = Future()
        self._stopping = Future()

    def start(self):
        threading.Thread(target=self._main, daemon=True).start()

    async def ended(self):
        """End its input, and return its status with the output and errors not yet read."""
        if self.stdin:
            self.stdin.close()
        out, errors = await self.stdout.read(), await self.stderr.read()
        return self._status.result(), out.decode(), errors.decode()

    async def stop(self):
        self._stopping.set_result(None)
        await self.ended()

    def write(self, stream, content):
        self._loop.call_soon_threadsafe(getattr(self, stream).feed_data, content)

    async def until_stopped(self, coroutine):
        loop, task = asyncio.get_running_loop(), asyncio.current_task()

        def cancel(_):
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(task.cancel)

        self._stopping.add_done_callback(cancel)
        return await coroutine

    def _main(self):
        _current.set(self)
        try:
            main(self._arguments)
        except SystemExit as end:
            if isinstance(end.code, str):
                self.write("stderr", f"{end.code}\n".encode())
            self._status.set_result(1 if isinstance(end.code, str) else end.code or 0)
        except asyncio.CancelledError:
            self._status.set_result(None)
        except BaseException as error:
            self._status.set_exception(error)
        finally:
            for stream in (self.stdout, self.stderr):
                self._loop.call_soon_threadsafe(stream.feed_eof)


class _Output(io.RawIOBase):
    """Gives what is written to the call that wrote it."""

    def __init__(self, name):
        self._name, self._usual = name, getattr(sys, name)

    def writable(self):
        return True

    def write(self, content):
        if command := _current.get():
            command.write(self._name, bytes(content))
        else:
            self._usual.write(bytes(content).decode())
        return len(content)


def _run_until_stopped(coroutine):
    command = _current.get()
    return _run(command.until_stopped(coroutine) if command else coroutine)


@contextmanager
def _diverted(command):
    if not _calls:
        _diversions.enter_context(patch.object(asyncio, "run", _run_until_stopped))
        # The command sets aside all that exists as it starts, which here would be the tests' too.
        _diversions.enter_context(patch.object(gc, "freeze", lambda: None))
        _diversions.enter_context(patch.object(sys, "stdin", io.StringIO()))
        for name in ("stdout", "stderr"):
            text = io.TextIOWrapper(_Output(name), "utf-8", newline="\n", write_through=True)
            _diversions.enter_context(patch.object(sys, name, text))
    _calls.add(command)
    try:
        yield
    finally:
        _calls.remove(command)
        if not _calls:
            _diversions.close()


@contextmanager
def _keyboard():
    """The commands read their lines from the descriptor itself, and not from `sys.stdin`."""
    assert not any(command.stdin for command in _calls), "Only one call at a time can be typed at."
    usual, (reading, writing) = os.dup(0), os.pipe()
    os.dup2(reading, 0)
    os.close(reading)
    try:
        with os.fdopen(writing, "wb", buffering=0) as keys:
            yield keys
    finally:
        os.dup2(usual, 0)
        os.close(usual)
