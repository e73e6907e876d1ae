"""One connection's conversation: hello, then an answer to each request in the order they came.

Only study is set aside. It waits for a worker process, and a move or a ping must not.
"""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import get_args

from attrs import evolve
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from iceflow_protocol import VERSION, club, codec, events, limits, puzzles, replies, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.replies import Accepted, Refused
from iceflow_server.club import answers
from iceflow_server.hall import Guest, asker, server_time
from iceflow_server.hall.allowance import Allowance
from iceflow_server.net import queries
from iceflow_server.net.context import ServerContext
from iceflow_server.net.hosting import for_the_host
from iceflow_server.net.organising import about_events
from iceflow_server.net.peer import Peer
from iceflow_server.net.visit import Visit
from iceflow_server.store import StoreError

log = logging.getLogger(__name__)


# What takes a millisecond or more, or adds to the store for anyone who asks.
_COSTLY = (
    *(requests.ListTables, requests.FindTables, requests.LookBack, requests.Rehearse),
    *(requests.Explain, requests.Create, requests.Say, requests.ShowBoard, requests.ShowVariant),
    *(*get_args(requests.Studying), requests.Upload, requests.Import, requests.Branch),
    *(requests.Foresee, *get_args(club.Own | club.Public | events.Question | puzzles.Question)),
)
# What holds the loop for longer as a game, a board or the lobby grows.
_PACED = (
    *(requests.ListTables, requests.FindTables, requests.ListSteps, requests.LookBack),
    *(requests.Rehearse, requests.Explain, requests.ShowBoard, requests.ShowVariant),
    *(requests.ListChat, requests.Foresee, *get_args(club.Public)),
)


class Session:
    __slots__ = ("_allowance", "_context", "_guest", "_peer", "_socket", "_studies", "_visit")

    def __init__(self, context: ServerContext, socket: ServerConnection) -> None:
        self._context = context
        self._socket = socket
        self._guest = Guest(context.sockets.address_of(socket))
        self._peer = Peer(socket)
        self._allowance = Allowance(limits.MESSAGE_BURST, limits.MESSAGES_PER_SECOND)
        self._studies: list[asyncio.Task[None]] = []
        self._visit = Visit(
            self._peer, self._guest.address, context.club, context.channels, context.pacer
        )

    async def run(self) -> None:
        context, address = self._context, self._guest.address
        asker.set(address)
        try:
            context.headcount.enter(address)
        except RefusalError as error:
            await self._turn_away(error)
            return
        try:
            context.check_password((await self._hear_hello()).password, address)
            name, offers = context.club.settings.name, context.club.offers
            self._peer.send(evolve(context.welcome, name=name, offers=offers, time=server_time()))
            context.visits.add(self._visit)
            while True:
                frame = await self._socket.recv()
                await self._peer.caught_up()
                await self._answer(frame)
                # Frames that are already buffered come without a pause: give others their turn.
                await asyncio.sleep(0)
        except RefusalError as error:
            await self._turn_away(error)
        except ConnectionClosed as closed:
            if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG:
                context.refusals.note("frame_too_big")
        finally:
            context.uploads.drop(self)
            context.visits.discard(self._visit)
            self._visit.unwatch()
            context.event_channels.unfollow_all(self._peer)
            context.hall.lobby_listeners.discard(self._tell_of_lobby)
            # Counted until its work is done, or hanging up would be a way to ask for more.
            await asyncio.gather(*self._studies)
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
            if isinstance(request, _COSTLY):
                await self._context.rate_limit.wait(self._guest.address)
            async with await self._turn_for(request):
                if reply := await self._handle(request):
                    self._peer.send(reply)
        except codec.FrameError as error:
            self._refuse(error, error.request_id)
        except Exception as error:
            self._refuse(error, request_id)

    async def _turn_for(self, request: requests.Request) -> AbstractAsyncContextManager[None]:
        if not isinstance(request, _PACED):
            return nullcontext()
        # Opening a table has a line of its own, and nobody should hold a turn while in it.
        if code := getattr(request, "table", None):
            await self._context.hall.room(code)
        return self._context.pacer.turn()

    async def _set_aside(self, request: requests.Studying) -> None:
        holder = self._context.channels.holder_of(self._peer)

        async def study() -> None:
            try:
                answer = await queries.study(self._context.hall, request, holder)
                async with self._context.pacer.turn():
                    self._peer.send(answer)
            except Exception as error:
                self._refuse(error, request.id)

        self._studies = [each for each in self._studies if not each.done()]
        if len(self._studies) >= limits.STUDIES_ASIDE:
            await asyncio.wait(self._studies, return_when=asyncio.FIRST_COMPLETED)
        self._studies.append(asyncio.create_task(study()))

    async def _handle(self, request: requests.Request) -> replies.Reply | None:
        """Return the answer, unless it is to come later."""
        match request:
            case requests.Hello():
                raise RefusalError(Refusal.HELLO_AGAIN)
            case requests.Ping():
                return replies.Pong(server_time())
            case requests.Watch():
                return Accepted(request.id, await self._visit.watch(request))
            case requests.Unwatch():
                self._visit.unwatch()
                return Accepted(request.id)
            case requests.Upload():
                self._context.uploads.add(self, request)
                return Accepted(request.id)
            case requests.Analyse() | requests.Advise() | requests.Review():
                await self._set_aside(request)
                return None
            case _ if isinstance(request, requests.Intent):
                return Accepted(request.id, await self._submit(request))
            case _ if isinstance(request, puzzles.Question):
                return await answers.about_puzzles(self._context.club, request)
            case _ if isinstance(request, club.Question):
                return await self._ask_the_club(request)
            case _ if isinstance(request, events.Question):
                if isinstance(request, events.ListEvents):
                    self._context.hall.lobby_listeners.add(self._tell_of_lobby)
                return await about_events(self._context, request, self._peer, self._guest.address)
            case _:
                if isinstance(request, requests.ListTables | requests.FindTables):
                    self._context.hall.lobby_listeners.add(self._tell_of_lobby)
                if isinstance(request, requests.FindTables):
                    request = await answers.with_own_tables(self._context.club, request)
                return await queries.answer(self._context.hall, request)

    async def _submit(self, intent: requests.Intent) -> str:
        context = self._context
        size = intent.size if isinstance(intent, requests.Import) else 0
        if isinstance(intent, requests.Import | requests.Branch):
            await context.club.need_room_for_a_copy()
        return await context.hall.submit(
            context.club.members.vouched(intent),
            self._guest,
            lambda: bytes(context.uploads.take(self, size)),
        )

    async def _ask_the_club(self, question: club.Question) -> replies.Answer:
        context = self._context
        if isinstance(question, club.Public):
            return await answers.for_anybody(context.club, question)
        if isinstance(question, club.Hosts):
            return await for_the_host(context, question)
        host = context.is_host(question.token)
        answer = await answers.for_a_player(context.club, question, self._guest.address, host=host)
        self._visit.is_on(question.token)
        return answer

    def _tell_of_lobby(self) -> None:
        self._peer.send(replies.LobbyChanged())
