"""The load generator: bare websockets under one epoll, which read no more than a frame's start."""

import select
import socket
import time
from collections.abc import Callable

_HANDSHAKE = (
    "GET {} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_TEXT, _BINARY, _PING, _PONG = 1, 2, 9, 10
_PATIENCE_SECONDS = 30


class Client:
    """Blocks while it joins. After that, it counts the frames that start with `mark`."""

    __slots__ = ("audience", "mark", "socket", "unread", "updates")

    def __init__(self, port: int, path: str, address: str = "127.0.0.1") -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), source_address=(address, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(_HANDSHAKE.format(path).encode())
        self.unread, self.mark, self.updates = b"", b"", 0
        self.audience: Audience | None = None
        while b"\r\n\r\n" not in self.unread:
            self._fill()
        self.unread = self.unread.partition(b"\r\n\r\n")[2]

    def send(self, payload: bytes | str, opcode: int = _BINARY) -> None:
        if isinstance(payload, str):
            payload, opcode = payload.encode(), _TEXT
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        # A mask of zeros leaves the payload as it is.
        self.socket.sendall(bytes([0x80 | opcode]) + length + bytes(4) + payload)

    def wait_for(self, wanted: bytes) -> bytes:
        """Return the next frame that has these bytes near its start."""
        while True:
            while (frame := self._next()) is None:
                self._fill()
            if wanted in frame[0][:40]:
                return frame[0]

    def read(self) -> None:
        self._fill()
        while self.unread and (frame := self._next()):
            if self.audience and frame[0].startswith(self.mark):
                self.updates += 1
                self.audience.heard(self.updates, frame[1])

    def _fill(self) -> None:
        if not (data := self.socket.recv(65_536)):
            raise ConnectionError("the server hung up")
        self.unread += data

    def _next(self) -> tuple[bytes, int] | None:
        """Take a frame off what is unread, with its size on the wire."""
        data = self.unread
        if len(data) < 2:
            return None
        size, start = data[1], 2
        if size >= 126:
            start = 4 if size == 126 else 10
            size = int.from_bytes(data[2:start])
        if len(data) < (end := start + size):
            return None
        self.unread = data[end:]
        if data[0] & 15 == _PING:
            self.send(data[start:end], _PONG)
        return data[start:end], end


class Audience:
    """All the clients of one table, and how long each move took to reach the last of them."""

    def __init__(self, send: Callable[[int], None]) -> None:
        self.latencies: list[float] = []
        self.sizes: list[int] = []
        self.played = self.waiting = 0
        self.clients: list[Client] = []
        self.on_heard: Callable[[Audience], None] | None = None
        self._send = send
        self._sent_at = 0.0

    def play(self) -> None:
        self.waiting, self._sent_at = len(self.clients), time.perf_counter()
        self.played += 1
        self._send(self.played - 1)

    def heard(self, updates: int, size: int) -> None:
        if updates != self.played:
            raise AssertionError(f"a client has had {updates} updates for {self.played} moves")
        self.waiting -= 1
        if not self.waiting:
            self.latencies.append(time.perf_counter() - self._sent_at)
            self.sizes.append(size)
            if self.on_heard:
                self.on_heard(self)


class Load:
    def __init__(self) -> None:
        self._poll = select.epoll()
        self._clients: dict[int, Client] = {}

    def add(self, client: Client) -> None:
        self._clients[client.socket.fileno()] = client
        self._poll.register(client.socket, select.EPOLLIN)

    def pump(self, seconds: float) -> int:
        """Read whatever arrives within so long. It blocks: polling would disturb the servers."""
        # Unlike epoll's own timeout, this one is finer than a millisecond.
        if (
            not (ready := self._poll.poll(0))
            and select.select([self._poll], [], [], max(seconds, 0))[0]
        ):
            ready = self._poll.poll(0)
        for descriptor, _ in ready:
            self._clients[descriptor].read()
        return len(ready)

    def until_heard(self, audience: Audience) -> None:
        while audience.waiting:
            if not self.pump(_PATIENCE_SECONDS):
                raise TimeoutError(
                    f"move {audience.played} did not reach {audience.waiting} clients"
                )

    def until_quiet(self, seconds: float) -> None:
        while self.pump(seconds):
            pass

    def close(self) -> None:
        for client in self._clients.values():
            client.socket.close()
        self._poll.close()
