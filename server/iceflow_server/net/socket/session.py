"""One connection's conversation: hello, then an answer to each request in the order they came.

Only what waits for a worker process is set aside, since a move or a ping must not wait with it.
"""

import asyncio
import logging

from attrs import evolve
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from iceflow_protocol import VERSION, codec, limits, replies, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.replies import Refused
from iceflow_server.hall import Guest, heard_at, server_time
from iceflow_server.net.context import ServerContext
from iceflow_server.net.fanout.watcher import Watcher
from iceflow_server.net.socket.handlers import HANDLERS
from iceflow_server.net.socket.handling import Caller, Cost, Handler
from iceflow_server.net.transport.peer import Peer
from iceflow_server.runtime import TokenBucket, asking_address
from iceflow_server.store import StoreError

log = logging.getLogger(__name__)


class Session:
    __slots__ = ("_aside", "_caller", "_context", "_messages", "_peer", "_socket")

    def __init__(self, context: ServerContext, socket: ServerConnection) -> None:
        self._context = context
        self._socket = socket
        self._peer = Peer(socket)
        self._messages = TokenBucket(limits.MESSAGE_BURST, limits.MESSAGES_PER_SECOND)
        self._aside: list[asyncio.Task[None]] = []
        guest = Guest(context.sockets.address_of(socket))
        watcher = Watcher(self._peer, guest.address, context.club, context.channels, context.pacer)
        self._caller = Caller(context, self._peer, guest, watcher)

    async def run(self) -> None:
        context, caller = self._context, self._caller
        address = caller.guest.address
        asking_address.set(address)
        try:
            await context.check_gate(self._socket)
            context.headcount.enter(address)
        except RefusalError as error:
            await self._turn_away(error)
            return
        try:
            context.check_password((await self._hear_hello()).password, address)
            name, offers = context.club.settings.name, context.club.offers
            welcome = context.reach.in_welcome(context.welcome, address)
            self._peer.send(evolve(welcome, name=name, offers=offers, time=server_time()))
            context.watchers.add(caller.watcher)
            while True:
                frame = await self._socket.recv()
                await self._peer.caught_up()
                heard_at.set(self._peer.heard_at)
                await self._answer(frame)
                # Frames that are already buffered come without a pause: give others their turn.
                await asyncio.sleep(0)
        except RefusalError as error:
            await self._turn_away(error)
        except ConnectionClosed as closed:
            if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG:
                context.refusals.note("frame_too_big")
        finally:
            context.uploads.drop(caller)
            context.watchers.discard(caller.watcher)
            caller.watcher.unwatch()
            context.event_channels.unfollow_all(self._peer)
            caller.leave_lobby()
            context.club.signing_in.claim_listeners.discard(caller.watcher.tell_of_claims)
            # Counted until its work is done, or hanging up would be a way to ask for more.
            await asyncio.gather(*self._aside)
            context.headcount.leave(address)

    async def _turn_away(self, error: RefusalError) -> None:
        self._refuse(error)
        await self._socket.close(CloseCode.POLICY_VIOLATION, error.reason.code)

    def _refuse(self, error: Exception, request_id: str | None = None) -> None:
        if isinstance(error, StoreError):
            error = RefusalError(Refusal.NOT_STORED, problem=str(error))
        elif not isinstance(error, RefusalError):
            log.error("A request failed", exc_info=error)
            error = RefusalError(Refusal.INTERNAL)
        self._context.refusals.note(error.reason.code)
        self._peer.send(Refused.because(error, request_id))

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

    async def _answer(self, frame: bytes | str) -> None:
        allowed = self._messages.spend()
        if not allowed:
            # A flood is read no faster than the limit, so even refusing it costs little.
            await asyncio.sleep(1 / limits.MESSAGES_PER_SECOND)
        request_id = None
        try:
            request = codec.decode_request(frame)
            request_id = request.id if isinstance(request, requests.Question) else None
            if not allowed:
                raise RefusalError(Refusal.TOO_FAST, limit=limits.MESSAGES_PER_SECOND)
            await self._handle(request)
        except codec.FrameError as error:
            self._refuse(error, error.request_id)
        except Exception as error:
            self._refuse(error, request_id)

    async def _handle(self, request: requests.Request) -> None:
        if isinstance(request, requests.Hello):
            raise RefusalError(Refusal.HELLO_AGAIN)
        if isinstance(request, requests.Ping):
            self._peer.send(replies.Pong(server_time()))
            return
        handler = HANDLERS[type(request)]
        if Cost.COSTLY in handler.cost:
            await self._context.rate_limit(self._caller.guest.address).wait()
        if Cost.ASIDE in handler.cost:
            await self._set_aside(handler, request)
        elif Cost.PACED in handler.cost:
            # Opening a table has a line of its own, and nobody should hold a turn while in it.
            if code := getattr(request, "table", None):
                await self._context.hall.room(code)
            async with self._context.pacer.turn():
                self._peer.send(await handler.answer(self._caller, request))
        else:
            self._peer.send(await handler.answer(self._caller, request))

    async def _set_aside(self, handler: Handler, request: requests.Question) -> None:
        async def answer_later() -> None:
            try:
                answer = await handler.answer(self._caller, request)
                async with self._context.pacer.turn():
                    self._peer.send(answer)
            except Exception as error:
                self._refuse(error, request.id)

        self._aside = [each for each in self._aside if not each.done()]
        if len(self._aside) >= limits.STUDIES_ASIDE:
            await asyncio.wait(self._aside, return_when=asyncio.FIRST_COMPLETED)
        self._aside.append(asyncio.create_task(answer_later()))
