"""How to make a table at each server, join it, and play a move there."""

import json
from contextlib import closing
from http.client import HTTPConnection
from typing import Any, Protocol

import msgpack

from bench.checkouts import OPTIONS
from bench.games import SEATS, Move
from bench.load import Client


class Dialect(Protocol):
    mark: bytes
    """What an update starts with."""

    def __init__(self, port: int, table: int, game: int) -> None: ...
    def join(self, seat: int | None) -> Client: ...
    def intent(self, index: int, move: Move) -> bytes | str: ...


class Ours:
    mark = b"\x84\xa4type\xa4diff"

    def __init__(self, port: int, table: int, game: int) -> None:
        self._port, self._table = port, table
        self._secret = f"the secret of table {table}, seat"
        # One address may enrol only so many players a second.
        self._address = f"127.1.{table // 250}.{table % 250 + 1}"
        client = self._greeted()
        for seat in range(SEATS):
            self._send(client, seat, "enrol", name=self._name(seat))
        self._send(client, 0, "create", seats=SEATS, **OPTIONS)
        self._code = msgpack.unpackb(client.wait_for(b"accepted"))["table"]
        client.socket.close()

    def join(self, seat: int | None) -> Client:
        client = self._greeted()
        if seat is not None:
            self._send(client, seat, "join", table=self._code, name=self._name(seat))
        self._send(client, seat, "watch", table=self._code)
        snapshot = client.wait_for(b"snapshot")
        if seat == SEATS - 1 and len(msgpack.unpackb(snapshot)["view"].get("rated", ())) != SEATS:
            raise AssertionError("the game is not rated")
        return client

    def intent(self, index: int, move: Move) -> bytes:
        token = f"{self._secret} {move.seat}"
        fields = {"table": self._code, "token": token, "revision": move.revision, "step": move.step}
        return msgpack.packb({"type": "play", "id": str(index), **fields})

    def _greeted(self) -> Client:
        client = Client(self._port, "/ws", self._address)
        client.send(msgpack.packb({"type": "hello", "protocol": 1}))
        return client

    def _send(self, client: Client, seat: int | None, kind: str, **fields: object) -> None:
        token = {} if seat is None else {"token": f"{self._secret} {seat}"}
        client.send(msgpack.packb({"type": kind, "id": kind, **token, **fields}))

    def _name(self, seat: int) -> str:
        return f"Player {seat} at {self._table}"


class Floor:
    mark = Ours.mark

    def __init__(self, port: int, table: int, game: int) -> None:
        self._port, self._greeting = port, msgpack.packb([table, game])

    def join(self, seat: int | None) -> Client:
        client = Client(self._port, "/")
        client.send(self._greeting)
        client.wait_for(b"in")
        return client

    def intent(self, index: int, move: Move) -> bytes:
        return b"%d" % index


class BoardgameIo:
    def __init__(self, port: int, table: int, game: int) -> None:
        self._port, self._table, self._space = port, str(table), f"/game{game},"
        self.mark = f'42{self._space}["patch"'.encode()

    def join(self, seat: int | None) -> Client:
        client = Client(self._port, "/socket.io/?EIO=4&transport=websocket")
        client.wait_for(b"0{")
        client.send(f"40{self._space}")
        client.wait_for(b"40/")
        client.send(
            self._event("sync", self._table, None if seat is None else str(seat), None, SEATS)
        )
        client.wait_for(b'"sync"')
        return client

    def intent(self, index: int, move: Move) -> str:
        payload = {"type": "step", "args": [index], "playerID": str(move.seat)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        return self._event("update", action, index, self._table, str(move.seat))

    def _event(self, *parts: object) -> str:
        return f"42{self._space}{json.dumps(parts)}"


class Colyseus:
    _JOIN, _DATA, _STATE, mark = b"\x0a", b"\x0d", b"\x0e", b"\x0f"

    def __init__(self, port: int, table: int, game: int) -> None:
        self._port, self._game, self._room = port, game, ""

    def join(self, seat: int | None) -> Client:
        booking = self._post(f"joinById/{self._room}" if self._room else "create/table")
        self._room = booking["roomId"]
        path = f"/{booking['processId']}/{self._room}?sessionId={booking['sessionId']}"
        client = Client(self._port, path)
        client.wait_for(self._JOIN)
        client.send(self._JOIN)
        client.wait_for(self._STATE)
        return client

    def intent(self, index: int, move: Move) -> bytes:
        return self._DATA + msgpack.packb("step") + msgpack.packb(index)

    def _post(self, path: str) -> Any:
        with closing(HTTPConnection("127.0.0.1", self._port)) as server:
            headers = {"Content-Type": "application/json", "Connection": "close"}
            server.request("POST", f"/matchmake/{path}", json.dumps({"game": self._game}), headers)
            return json.loads(server.getresponse().read())
