"""One connection's conversation: hello, then an answer to each request in the order they came.

Only study is set aside. It waits for a worker process, and a move or a ping must not.
"""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager, nullcontext

from attrs import evolve, field, frozen
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from iceflow_protocol import VERSION, codec, limits, replies, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.replies import Accepted, Refused
from iceflow_server.hall import Guest, Hall, Pacer, asker, server_time
from iceflow_server.net import queries
from iceflow_server.net.allowance import Allowance
from iceflow_server.net.channel import Channels
from iceflow_server.net.door import Door
from iceflow_server.net.password import Password
from iceflow_server.net.peer import Peer
from iceflow_server.net.tally import Tally
from iceflow_server.net.uploads import Uploads
from iceflow_server.table import holder_of

log = logging.getLogger(__name__)


# What takes a millisecond or more, or adds to the store for anyone who asks.
_ERRANDS = (
    *(requests.ListTables, requests.FindTables, requests.LookBack, requests.Rehearse),
    *(requests.Explain, requests.Create, requests.Say, requests.ShowBoard, requests.ShowVariant),
    *(requests.Analyse, requests.Advise, requests.Upload, requests.Import, requests.Branch),
)
# What holds the loop for longer as a game, a board or the lobby grows.
_PACED = (
    *(requests.ListTables, requests.FindTables, requests.ListSteps, requests.LookBack),
    *(requests.Rehearse, requests.Explain, requests.ShowBoard, requests.ShowVariant),
    requests.ListChat,
)
_LOOP_SHARE = 0.25


@frozen
class House:
    """What every session of a server shares."""

    hall: Hall
    door: Door
    password: Password
    welcome: replies.Welcome
    channels: Channels = field(factory=Channels)
    tally: Tally = field(factory=Tally)
    uploads: Uploads = field(factory=Uploads)
    pacer: Pacer = field(factory=lambda: Pacer(_LOOP_SHARE))


class Session:
    __slots__ = ("_allowance", "_guest", "_house", "_peer", "_socket", "_studies", "_watched")

    def __init__(self, house: House, socket: ServerConnection) -> None:
        self._house = house
        self._socket = socket
        self._guest = Guest(house.door.address_of(socket))
        self._peer = Peer(socket)
        self._allowance = Allowance(limits.MESSAGE_BURST, limits.MESSAGES_PER_SECOND)
        self._studies: list[asyncio.Task[None]] = []
        self._watched = False

    async def run(self) -> None:
        house, address = self._house, self._guest.address
        asker.set(address)
        try:
            house.door.guests.enter(address)
        except RefusalError as error:
            await self._turn_away(error)
            return
        try:
            house.password.check((await self._hear_hello()).password, address)
            self._peer.send(evolve(house.welcome, time=server_time()))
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
                house.tally.note("frame_too_big")
        finally:
            house.uploads.drop(self)
            house.channels.unwatch(self._peer)
            house.hall.lobby_listeners.discard(self._tell_of_lobby)
            # Counted until its work is done, or hanging up would be a way to ask for more.
            await asyncio.gather(*self._studies)
            house.door.guests.leave(address)

    async def _turn_away(self, error: RefusalError) -> None:
        self._refuse(error)
        await self._socket.close(CloseCode.POLICY_VIOLATION, error.reason.code)

    def _refuse(self, error: Exception, request_id: str | None = None) -> None:
        if not isinstance(error, RefusalError):
            log.error("A request failed", exc_info=error)
            error = RefusalError(Refusal.INTERNAL)
        self._house.tally.note(error.reason.code)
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
            if isinstance(request, _ERRANDS):
                await self._house.door.take_turn(self._guest.address)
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
            await self._house.hall.room(code)
        return self._house.pacer.turn()

    async def _watch(self, request: requests.Watch) -> str:
        house = self._house
        holder = None if request.token is None else holder_of(request.token)
        await house.hall.room(request.table)
        # A first watch never waits: it is how a player gets back to a running clock.
        async with house.pacer.turn() if self._watched else nullcontext():
            room = await house.hall.room(request.table)
            house.channels.watch(self._peer, room, holder)
        self._watched = True
        if holder:
            await room.welcome_back()
        return room.table.header.code

    async def _set_aside(self, request: requests.Studying) -> None:
        holder = self._house.channels.holder_of(self._peer)

        async def study() -> None:
            try:
                answer = await queries.study(self._house.hall, request, holder)
                async with self._house.pacer.turn():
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
                return Accepted(request.id, await self._watch(request))
            case requests.Unwatch():
                self._house.channels.unwatch(self._peer)
                return Accepted(request.id)
            case requests.Upload():
                self._house.uploads.add(self, request)
                return Accepted(request.id)
            case requests.Import(size=size):
                code = await self._house.hall.submit(
                    request, self._guest, lambda: bytes(self._house.uploads.take(self, size))
                )
                return Accepted(request.id, code)
            case requests.Analyse() | requests.Advise():
                await self._set_aside(request)
                return None
            case _ if isinstance(request, requests.Intent):
                return Accepted(request.id, await self._house.hall.submit(request, self._guest))
            case _:
                if isinstance(request, requests.ListTables | requests.FindTables):
                    self._house.hall.lobby_listeners.add(self._tell_of_lobby)
                return await queries.answer(self._house.hall, request)

    def _tell_of_lobby(self) -> None:
        self._peer.send(replies.LobbyChanged())
