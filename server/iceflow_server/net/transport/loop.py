"""The event loop that a server runs on."""

import asyncio
import gc
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any


def run(main: Coroutine[Any, Any, None]) -> None:
    """Run on uvloop where it is installed, and on Windows on a mended loop of asyncio's."""
    factory: Callable[[], asyncio.AbstractEventLoop] | None = None
    if sys.platform == "win32":
        from iceflow_server.net.transport import windows_loop

        factory = windows_loop.new_event_loop
    else:
        with suppress(ImportError):
            import uvloop

            factory = uvloop.new_event_loop
    # Nearly all garbage here goes by its reference count. Looking for the rest means walking
    # every connection, which at the usual rate stalls a full hall several times a minute.
    gc.freeze()
    gc.set_threshold(50_000)
    # A move passes between threads a dozen times, and waits this long at each while one is busy.
    sys.setswitchinterval(0.0005)
    with asyncio.Runner(loop_factory=factory) as runner:
        runner.run(main)
