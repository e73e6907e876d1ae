"""Real servers on loopback, and a client that speaks raw frames to them."""

import asyncio
import http.client
from contextlib import asynccontextmanager, closing
from itertools import count
from random import Random

import msgpack
from websockets.asyncio.client import connect

from iceflow_client import WEB_FOLDER
from iceflow_protocol import codec, replies
from iceflow_server.net import Settings, serving
from iceflow_server.store import Store

ADA, BO, CY = (f"{name}'s secret token, long enough" for name in ("Ada", "Bo", "Cy"))
ANSWERS = [kind for kind, shape in codec.REPLIES.items() if issubclass(shape, replies.Answer)]


def serve(data, **settings):
    defaults = {"host": "127.0.0.1", "port": 0, "bot_delay": 0, "pick": Random(1).randrange}
    return serving(Settings(data=data, web=WEB_FOLDER, **defaults | settings))


async def put_in_store(data, *changes):
    async with Store.open(data) as store:
        for change in changes:
            await store.commit(change, None)


async def fetch(server, path, method="GET", **headers):
    def request():
        with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request(
                method, path, headers={k.replace("_", "-"): v for k, v in headers.items()}
            )
            response = connection.getresponse()
            return response, response.read()

    return await asyncio.to_thread(request)


class Wire:
    """Uses only stock msgpack, as a client in another language would."""

    _ids = count()

    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    async def send(self, message):
        await self.socket.send(msgpack.packb(message))

    async def next(self, *types):
        while True:
            message = msgpack.unpackb(await self.socket.recv())
            self.heard.append(message)
            if message["type"] in types:
                return message

    async def answer(self):
        return await self.next(*ANSWERS)

    async def ask(self, kind, /, **fields):
        fields.setdefault("id", f"request {next(self._ids)}")
        await self.send({"type": kind, **fields})
        answer = await self.answer()
        assert answer["id"] == fields["id"]
        return answer

    async def settle(self):
        """Hear all that the server has sent so far."""
        await self.send({"type": "ping"})
        await self.next("pong")

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]


@asynccontextmanager
async def wire(server, hello=True, **options):
    url = f"ws://127.0.0.1:{server.port}/ws"
    async with connect(url, proxy=None, close_timeout=0.1, **options) as socket:
        client = Wire(socket)
        if hello:
            await client.send({"type": "hello", "protocol": 1})
            await client.next("welcome")
        yield client


async def started_table(client, **options):
    """Seat Ada and Bo at a new game, in which Bo is the first to place an explorer."""
    made = await client.ask(
        "create", token=ADA, seats=2, name="Ada", start_when_full=True, **options
    )
    await client.ask("join", table=made["table"], token=BO, name="Bo")
    return made["table"]
