"""Finding the connections that died without a word.

The library's keepalive has a task for each connection, which adds 2 KiB to its 13, and pings even
those that have just spoken. This is one round for all. It counts rounds, not seconds, so a server
that slept drops nobody.
"""

import asyncio
from collections.abc import Iterable

from websockets.frames import Frame, Opcode
from websockets.protocol import State

from iceflow_protocol import limits
from iceflow_server.net.transport.connection import Socket

_PING = Frame(Opcode.PING, b"").serialize(mask=False)
_PING_AFTER_ROUNDS = 2
# A thousand pings at once, and their answers, would hold up a move for longer than its own update.
_PINGS_AT_ONCE, _PAUSE_SECONDS = 10, 0.005


async def drop_the_dead(sockets: Iterable[Socket]) -> None:
    """Ping each socket that has fallen silent, and drop it if it stays so."""
    while True:
        await asyncio.sleep(limits.SILENCE_SECONDS)
        pinged = 0
        for socket in [each for each in sockets if each.state is State.OPEN]:
            socket.silent_rounds += 1
            if socket.silent_rounds > _PING_AFTER_ROUNDS:
                socket.abort()
            elif socket.silent_rounds == _PING_AFTER_ROUNDS:
                socket.write(_PING)
                if not (pinged := pinged + 1) % _PINGS_AT_ONCE:
                    await asyncio.sleep(_PAUSE_SECONDS)
