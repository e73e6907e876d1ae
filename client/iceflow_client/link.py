"""A socket that outlives its connections: it reconnects, and repeats what was not answered."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from iceflow_client.address import Address
from iceflow_client.errors import OtherServerError, RefusedError, UnreachableError
from iceflow_protocol import VERSION, codec, limits, replies, requests
from iceflow_protocol.errors import IceflowError, RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import printable

_PASSING = (
    Refusal.TOO_MANY_CONNECTIONS.code,
    Refusal.TOO_MANY_OF_YOUR_CONNECTIONS.code,
    Refusal.TOO_MANY_GUESSES.code,
)
_FIRST_PAUSE_SECONDS = 0.1
_LONGEST_PAUSE_SECONDS = 2.0


class Link:
    def __init__(
        self,
        address: Address,
        password: str | None,
        patience: float | None,
        hear: Callable[[replies.Reply], None],
        lost: Callable[[], None],
        resume: Callable[[], requests.Request | None],
    ) -> None:
        """`resume` is called on each new socket but the first, and gives what to send first."""
        self._address = address
        self._password = password
        self._server_id: str | int | None = None
        self._patience = patience
        self._hear = hear
        self._lost = lost
        self._resume = resume
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, tuple[bytes, asyncio.Future[replies.Answer]]] = {}
        self._failure: Exception | None = None
        self._closing: asyncio.Task[None] | None = None

    @property
    def online(self) -> bool:
        return self._socket is not None

    async def open(self) -> replies.Welcome:
        """Connect and say hello. The password goes only to a server that has asked for it."""
        try:
            return await self._greet(None)
        except RefusedError as error:
            if not (self._password and error.code == Refusal.PASSWORD_NEEDED.code):
                raise
            self._need_same_server(error.details.get("server_id"))
        return await self._greet(self._password)

    def _need_same_server(self, server_id: str | int | None) -> None:
        if self._server_id not in (None, server_id):
            raise OtherServerError(
                f"Another server now answers at {self._address.root}, and was sent no secret. "
                "Start again to play there."
            )
        self._server_id = server_id

    async def _greet(self, password: str | None) -> replies.Welcome:
        socket = None
        try:
            async with asyncio.timeout(limits.SILENCE_SECONDS):
                # A proxy set for the internet cannot reach into the LAN.
                socket = await connect(
                    self._address.socket_url,
                    proxy=None,
                    compression=None,
                    ping_interval=None,
                    # A dead link would never answer a goodbye.
                    close_timeout=0,
                )
                with suppress(ConnectionClosed):  # A full server's refusal is waiting already.
                    await socket.send(_frame(requests.Hello(VERSION, password)))
                reply = codec.decode_reply(await socket.recv())
            if isinstance(reply, replies.Welcome):
                self._need_same_server(reply.server_id)
                self._socket = socket
                self._hear(reply)
                return reply
            problem = "it did not say welcome"
        except OtherServerError:
            assert socket
            await socket.close()
            raise
        except (OSError, WebSocketException, IceflowError) as error:
            reply, problem = None, printable(str(error)) or "no answer"
        if socket:
            await socket.close()
        if isinstance(reply, replies.Refused):
            raise RefusedError(reply)
        raise UnreachableError(
            f"No Ice Flow server answers at {self._address.root} ({problem}). "
            "Check the address, and that `iceflow serve` is running there."
        )

    async def run(self) -> None:
        """Keep an opened link up until cancelled."""
        backlog: list[bytes] = []
        try:
            while self._socket:
                await self._converse(self._socket, backlog)
                self._lost()
                await self._reopen()
                backlog = [codec.encode(first)] if (first := self._resume()) else []
                backlog += [frame for frame, _ in self._unanswered.values()]
        except Exception as error:
            self._fail(error)
            raise

    async def ask(self, question: requests.Question) -> replies.Answer:
        """Return a request's answer, however many reconnections that takes."""
        if self._failure:
            raise self._failure
        frame = _frame(question)
        answer: asyncio.Future[replies.Answer] = asyncio.get_running_loop().create_future()
        self._unanswered[question.id] = frame, answer
        try:
            if self._socket:
                with suppress(ConnectionClosed):
                    await self._socket.send(frame)
            return await answer
        finally:
            del self._unanswered[question.id]

    def hang_up(self) -> None:
        """Give up the socket. A running link then opens another."""
        if self._socket:
            self._closing = asyncio.create_task(self._socket.close())
            self._socket = None

    def close(self) -> None:
        self.hang_up()
        self._fail(UnreachableError("The connection is closed."))

    async def _converse(self, socket: ClientConnection, backlog: list[bytes]) -> None:
        heartbeat = asyncio.create_task(_ping_forever(socket))
        try:
            with suppress(ConnectionClosed, TimeoutError):
                for frame in backlog:
                    await socket.send(frame)
                while self._socket is socket:
                    async with asyncio.timeout(limits.SILENCE_SECONDS):
                        reply = codec.decode_reply(await socket.recv())
                    if reply:
                        self._deliver(reply)
        finally:
            heartbeat.cancel()
            self.hang_up()
            await socket.wait_closed()

    def _deliver(self, reply: replies.Reply) -> None:
        self._hear(reply)
        if isinstance(reply, replies.Answer) and reply.id in self._unanswered:
            _, answer = self._unanswered[reply.id]
            if not answer.done():
                answer.set_result(reply)

    async def _reopen(self) -> replies.Welcome:
        pause = _FIRST_PAUSE_SECONDS
        try:
            async with asyncio.timeout(self._patience):
                while True:
                    # Uneven, so that a whole hall does not come back in the same instant.
                    await asyncio.sleep(pause * random.uniform(0.5, 1))
                    pause = min(pause * 2, _LONGEST_PAUSE_SECONDS)
                    try:
                        return await self.open()
                    except OtherServerError:
                        raise
                    except UnreachableError:
                        pass
                    except RefusedError as error:
                        if error.code not in _PASSING:
                            raise
        except TimeoutError:
            raise UnreachableError(
                f"The server at {self._address.root} has been away for {self._patience:g} seconds. "
                "Start it again, then try again."
            ) from None

    def _fail(self, error: Exception) -> None:
        self._failure = self._failure or error
        for _, answer in self._unanswered.values():
            if not answer.done():
                answer.set_exception(self._failure)


def _frame(question: requests.Request) -> bytes:
    """Encode a request, or refuse here what could never reach the server."""
    try:
        frame = codec.encode(question)
    except UnicodeEncodeError:
        problem = "it has text that is not valid Unicode"
    else:
        # The server hangs up on a longer one, which would then be sent again for ever.
        if len(frame) <= limits.FRAME_BYTES:
            return frame
        problem = f"a frame has {limits.FRAME_BYTES} bytes at most"
    raise RefusedError(replies.Refused.because(RefusalError(Refusal.MALFORMED, problem=problem)))


async def _ping_forever(socket: ClientConnection) -> None:
    with suppress(ConnectionClosed):
        while True:
            await asyncio.sleep(limits.PING_SECONDS)
            await socket.send(codec.encode(requests.Ping()))
