"""Fresh processes that start warm: each is forked from one that has only done the imports.

Starting Python and importing the server costs half a second, and a fork a hundredth of that.
"""

import asyncio
import multiprocessing.connection
import os
import signal
import sys

from iceflow.main import main

CAN_FORK = sys.platform == "linux"


def warm_context():
    context = multiprocessing.get_context("forkserver")
    # A child imports its parent's main module, which here is pytest's.
    context.set_forkserver_preload(["pytest", "iceflow.serve", "iceflow.arena"])
    return context


class Forked:
    """The `iceflow` command, with those members of asyncio's `Process` that tests use."""

    @classmethod
    async def start(cls, arguments, cwd):
        context = warm_context()
        (out, its_out), (errors, its_errors) = (context.Pipe(duplex=False) for _ in range(2))
        given = [*map(str, arguments)], cwd, dict(os.environ), its_out, its_errors
        with its_out, its_errors:
            (process := context.Process(target=_run, args=given)).start()
        return cls(process, await _reader(out), await _reader(errors))

    def __init__(self, process, stdout, stderr):
        self._process, self.pid, self.stdout, self.stderr = process, process.pid, stdout, stderr

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def wait(self):
        await asyncio.to_thread(multiprocessing.connection.wait, [self._process.sentinel])
        return self.returncode

    async def communicate(self):
        out, errors = await asyncio.gather(self.stdout.read(), self.stderr.read())
        await self.wait()
        return out, errors


async def _reader(pipe):
    protocol = asyncio.StreamReaderProtocol(reader := asyncio.StreamReader())
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, pipe)
    return reader


def _run(arguments, cwd, environment, out, errors):
    for pipe, number in ((out, 1), (errors, 2)):
        with pipe:
            os.dup2(pipe.fileno(), number)
    # The streams that came with the fork may remember being files, and try to seek.
    sys.stdout, sys.stderr = (os.fdopen(number, "w", buffering=1) for number in (1, 2))
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    main(arguments)
