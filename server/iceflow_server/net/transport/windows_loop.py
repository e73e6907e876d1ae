"""Windows' event loop, made to outlive a guest who hangs up at the wrong moment.

asyncio closes the listener for good on any error in accepting, even one connection's reset:
https://github.com/python/cpython/issues/93821
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

# UNEXP_NET_ERR, NETNAME_DELETED, CONNECTION_ABORTED and WSAENOTCONN.
_GUEST_IS_GONE = (59, 64, 1236, 10057)
_PAUSE_SECONDS = 0.1


def new_event_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(_Proactor())
    loop.set_exception_handler(_report_unless_a_guest_is_gone)
    return loop


class _Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
        return asyncio.ensure_future(self._accept_one(listener))

    async def _accept_one(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError as error:
                if listener.fileno() == -1:
                    raise
                # A lack of sockets or memory may pass, and must not spin the loop meanwhile.
                await asyncio.sleep(0 if _guest_is_gone(error) else _PAUSE_SECONDS)


def _report_unless_a_guest_is_gone(
    loop: asyncio.AbstractEventLoop, context: dict[str, Any]
) -> None:
    if not _guest_is_gone(context.get("exception")):
        loop.default_exception_handler(context)


def _guest_is_gone(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) in _GUEST_IS_GONE
