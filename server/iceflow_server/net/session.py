"""One connection's conversation: hello, then an answer to each request in the order they came."""

import asyncio
import logging

from attrs import evolve
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from iceflow_protocol import VERSION, codec, limits, replies, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.replies import Accepted, Refused
from iceflow_server.hall import Hall, server_time
from iceflow_server.net import queries
from iceflow_server.net.allowance import Allowance
from iceflow_server.net.channel import Channels
from iceflow_server.net.password import Password
from iceflow_server.net.peer import Peer
from iceflow_server.table import holder_of

log = logging.getLogger(__name__)


class Session:
    def __init__(
        self, socket: ServerConnection, address: str, hall: Hall, channels: Channels
    ) -> None:
        self._address = address
        self._socket = socket
        self._hall = hall
        self._channels = channels
        self._peer = Peer(socket)
        self._allowance = Allowance(limits.MESSAGE_BURST, limits.MESSAGES_PER_SECOND)

    async def run(self, welcome: replies.Welcome, password: Password) -> None:
        try:
            password.check((await self._hear_hello()).password, self._address)
            self._peer.send(evolve(welcome, time=server_time()))
            async for frame in self._socket:
                await self._peer.caught_up()
                self._peer.send(await self._answer(frame))
                # Frames that are already buffered come without a pause: give others their turn.
                await asyncio.sleep(0)
        except RefusalError as error:
            await self.turn_away(error)
        except ConnectionClosed:
            pass
        finally:
            self._channels.unwatch(self._peer)
            self._hall.lobby_listeners.discard(self._tell_of_lobby)

    async def turn_away(self, error: RefusalError) -> None:
        self._peer.send(Refused.because(error))
        await self._socket.close(CloseCode.POLICY_VIOLATION, error.reason.code)

    async def _hear_hello(self) -> requests.Hello:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = codec.decode_request(await self._socket.recv())
        except TimeoutError:
            hello = None
        if not isinstance(hello, requests.Hello):
            raise RefusalError(Refusal.HELLO_FIRST, seconds=round(limits.HELLO_SECONDS))
        if hello.protocol != VERSION:
            reason = Refusal.CLIENT_TOO_OLD if hello.protocol < VERSION else Refusal.SERVER_TOO_OLD
            raise RefusalError(reason, client=hello.protocol, server=VERSION)
        return hello

    async def _answer(self, frame: bytes | str) -> replies.Reply:
        allowed = self._allowance.spend()
        if not allowed:
            # A flood is read no faster than the limit, so even refusing it costs little.
            await asyncio.sleep(1 / limits.MESSAGES_PER_SECOND)
        request_id = None
        try:
            request = codec.decode_request(frame)
            request_id = request.id if isinstance(request, requests.Question) else None
            if not allowed:
                raise RefusalError(Refusal.TOO_FAST, limit=limits.MESSAGES_PER_SECOND)
            return await self._handle(request)
        except codec.FrameError as error:
            return Refused.because(error, error.request_id)
        except RefusalError as error:
            return Refused.because(error, request_id)
        except Exception:
            log.exception("A request failed")
            return Refused.because(RefusalError(Refusal.INTERNAL), request_id)

    async def _handle(self, request: requests.Request) -> replies.Reply:
        match request:
            case requests.Hello():
                raise RefusalError(Refusal.HELLO_AGAIN)
            case requests.Ping():
                return replies.Pong(server_time())
            case requests.Watch():
                holder = None if request.token is None else holder_of(request.token)
                room = await self._hall.room(request.table)
                self._channels.watch(self._peer, room, holder)
                await room.welcome_back()
                return Accepted(request.id, room.table.header.code)
            case requests.Unwatch():
                self._channels.unwatch(self._peer)
                return Accepted(request.id)
            case _ if isinstance(request, requests.Intent):
                return Accepted(request.id, await self._hall.submit(request))
            case _:
                if isinstance(request, requests.ListTables | requests.FindTables):
                    self._hall.lobby_listeners.add(self._tell_of_lobby)
                return await queries.answer(self._hall, request)

    def _tell_of_lobby(self) -> None:
        self._peer.send(replies.LobbyChanged())
