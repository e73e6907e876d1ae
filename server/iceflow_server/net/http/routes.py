"""HTTP: every request that is not the socket's, and the check on those that are."""

import asyncio
import base64
import json
import re
from contextlib import suppress
from functools import cached_property
from http import HTTPStatus
from urllib.parse import parse_qsl, unquote, urlsplit

from attrs import field, frozen
from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from iceflow_protocol import VERSION
from iceflow_protocol.errors import Reason, RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.net.context import ServerContext
from iceflow_server.net.http import device_cookie, known, standings
from iceflow_server.net.http.pages import File, Pages
from iceflow_server.net.transfers.downloads import chunked, made_in_a_thread
from iceflow_server.net.transport.sockets import Streamed
from iceflow_server.runtime import FairQueue, asking_address
from iceflow_server.store import StoreError
from iceflow_server.store.recovery import zipped

_RECORD = re.compile(r"/tables/([^/]+)/record\.json")
_STANDINGS = re.compile(r"/events/([^/]+)/standings\.(json|csv)")
# A weight of nothing, as in `gzip;q=0`, is a refusal.
_TAKES_GZIP = re.compile(r"\bgzip(?!\s*;\s*q=0\.?0*\s*(,|$))", re.IGNORECASE)
_CSV = {"Content-Type": "text/csv; charset=utf-8"}
_HTML = {"Content-Type": "text/html; charset=utf-8"}
_JSON = {"Content-Type": "application/json"}
_PRIVATE_JSON = _JSON | {"Cache-Control": "no-store"}
_ZIP = {
    "Content-Type": "application/zip",
    "Content-Disposition": 'attachment; filename="iceflow-backup.zip"',
    "Cache-Control": "no-store",
}
_PROBE_SHARE = 0.1
_QUEUE_SECONDS = 60
_STATUSES: dict[Reason, HTTPStatus] = {
    Refusal.NO_SUCH_TABLE: HTTPStatus.NOT_FOUND,
    Refusal.NO_SUCH_EVENT: HTTPStatus.NOT_FOUND,
    Refusal.NEWER_TABLE: HTTPStatus.CONFLICT,
    Refusal.PASSWORD_NEEDED: HTTPStatus.UNAUTHORIZED,
    Refusal.WRONG_PASSWORD: HTTPStatus.UNAUTHORIZED,
    Refusal.TOO_MANY_GUESSES: HTTPStatus.TOO_MANY_REQUESTS,
}


@frozen
class Routes:
    context: ServerContext
    pages: Pages
    _probes: FairQueue = field(factory=lambda: FairQueue(_PROBE_SHARE, overlap=True), init=False)

    @property
    def _prefix(self) -> str:
        return urlsplit(self.context.reach.public_url or "").path.rstrip("/")

    @cached_property
    def _files(self) -> dict[str, File]:
        return self.pages.files_of(self.context.club.server_id)

    async def respond(
        self, connection: ServerConnection, request: Request
    ) -> Response | Streamed | None:
        """Answer a request, or return `None` to let it open the socket."""
        path, mark, query = request.path.partition("?")
        # A proxy may or may not have taken off the path that it puts the server under.
        if prefix := self._prefix:
            if path == prefix:
                there = {"Location": f"{prefix}/{mark}{query}"}
                return _response(HTTPStatus.PERMANENT_REDIRECT, b"", there)
            if path.startswith(f"{prefix}/"):
                path = path.removeprefix(prefix)
        if path == "/ws":
            # Its session checks the gate: a browser tells no page why a handshake was refused.
            return self._guard_socket(request)
        try:
            await self.context.check_gate(connection)
            if path == "/backup.zip" and request.method in ("GET", "HEAD"):
                return await self._backup(request, dict(parse_qsl(query)).get("ticket", ""))
            async with asyncio.timeout(_QUEUE_SECONDS):
                response = await self._get(path, request, connection)
        except RefusalError as error:
            self.context.refusals.note(error.reason.code)
            notice = self.pages.notice(f"refusal.{error.reason.code}")
            response = _response(HTTPStatus.FORBIDDEN, notice, _HTML)
        except TimeoutError:
            response = _text(HTTPStatus.SERVICE_UNAVAILABLE, "The server is busy. Try again.")
        response.headers["Content-Security-Policy"] = self._policy(request)
        if request.method == "HEAD":
            response.body = b""
        return response

    async def _get(self, path: str, request: Request, connection: ServerConnection) -> Response:
        asking_address.set(address := self.context.sockets.address_of(connection))
        if request.method not in ("GET", "HEAD"):
            return _response(HTTPStatus.METHOD_NOT_ALLOWED, b"", {"Allow": "GET, HEAD"})
        if file := self._files.get(path):
            return _file(file, request, lasting=request.path.endswith(f"?{self.pages.edition}"))
        if path in (device_cookie.path_of(self.context.club), device_cookie.OLD_PATH):
            return self._cookie(path, request)
        if path == "/known":
            await self.context.rate_limit(address).wait()
            hashes = await known.completed(self.context.club, request.path.partition("?")[2])
            return _response(HTTPStatus.OK, hashes, _PRIVATE_JSON)
        if path == "/health":
            return await self._health()
        if match := _RECORD.fullmatch(path) or _STANDINGS.fullmatch(path):
            try:
                self.context.check_password(_password_in(request), address)
                await self.context.rate_limit(address).wait()
                await self.context.downloads.admit(address, connection)
                return await self._download(match)
            except RefusalError as error:
                self.context.refusals.note(error.reason.code)
                return _refusal(error)
            except StoreError as error:
                return _text(HTTPStatus.SERVICE_UNAVAILABLE, f"The games cannot be read: {error}.")
        return _text(HTTPStatus.NOT_FOUND, "There is no such page on this Ice Flow server.")

    def _cookie(self, path: str, request: Request) -> Response:
        secure = (self.context.reach.public_url or "").startswith("https:")
        body, cookies = device_cookie.exchange(
            self.context.club, path, request.headers, prefix=self._prefix, secure=secure
        )
        response = _response(HTTPStatus.OK, body, _PRIVATE_JSON)
        for cookie in cookies:
            response.headers["Set-Cookie"] = cookie
        return response

    async def _download(self, match: re.Match[str]) -> Response:
        code = unquote(match[1])
        if match.re is _RECORD:
            return _response(HTTPStatus.OK, await self.context.hall.record_file(code), _JSON)
        view = (await self.context.director.running(code)).view
        if match[2] == "csv":
            return _response(HTTPStatus.OK, standings.as_csv(view), _CSV)
        return _response(HTTPStatus.OK, standings.as_json(view), _JSON)

    async def _backup(self, request: Request, ticket: str) -> Response | Streamed:
        if not (
            self.context.is_host(_password_in(request) or "")
            or self.context.downloads.honours(ticket)
        ):
            refusal = _text(HTTPStatus.FORBIDDEN, Refusal.NOT_HOST.value)
            refusal.body = refusal.body * (request.method != "HEAD")
            return refusal
        head = _response(HTTPStatus.OK, b"", _ZIP)
        del head.headers["Content-Length"]
        if request.method == "HEAD":
            return head
        pieces = made_in_a_thread(zipped(self.context.hall.store.folder))
        try:
            await anext(pieces)
        except StoreError as error:
            return _text(HTTPStatus.SERVICE_UNAVAILABLE, str(error))
        if request.protocol != "HTTP/1.1":
            return Streamed(head, pieces)
        # Chunks let the reader tell a whole download from one that was cut short.
        head.headers["Transfer-Encoding"] = "chunked"
        return Streamed(head, chunked(pieces))

    async def _health(self) -> Response:
        store = self.context.hall.store
        health: dict[str, object] = {"status": "ok", "protocol": VERSION}
        async with self._probes.turn():
            if problem := await store.probe() or await self.context.hall.workers.probe():
                health |= {"status": "failing", "problem": problem}
            with suppress(StoreError):
                if damaged := await store.damaged():
                    health["damaged_tables"] = len(damaged)
        status = HTTPStatus.SERVICE_UNAVAILABLE if problem else HTTPStatus.OK
        return _response(status, json.dumps(health).encode(), _JSON)

    def _policy(self, request: Request) -> str:
        hosts, reach = self._hosts(request), self.context.reach
        if any(map(reach.has_been_at, hosts)):
            # Where the page's socket goes if the number changes: see the page's `net/ways.js`.
            hosts += (f"{each}:{reach.port}" for each in ("127.0.0.1", "*.local"))
        return self.pages.policy(hosts)

    def _hosts(self, request: Request) -> list[str]:
        named = (*request.headers.get_all("Host"), self.context.reach.public_url)
        return [_host(each) for each in named if each]

    def _guard_socket(self, request: Request) -> Response | None:
        """Keep out pages of other sites, which a guest's browser would let reach the LAN."""
        ours, origins = self._hosts(request), map(_host, request.headers.get_all("Origin"))
        if all(each in ours or self.context.reach.has_been_at(each) for each in origins):
            return None
        self.context.refusals.note("foreign_origin")
        return _text(
            HTTPStatus.FORBIDDEN,
            "Only this server's own page may open its socket. Behind a proxy, set --public-url.",
        )


def _password_in(request: Request) -> str | None:
    """Read HTTP's basic authentication. The user's name may be anything."""
    for header in request.headers.get_all("Authorization"):
        with suppress(ValueError):
            return base64.b64decode(header.partition(" ")[2]).decode().partition(":")[2]
    return None


def _refusal(error: RefusalError) -> Response:
    response = _text(_STATUSES.get(error.reason, HTTPStatus.INTERNAL_SERVER_ERROR), str(error))
    if response.status_code == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = 'Basic realm="Ice Flow", charset="UTF-8"'
    return response


def _host(url: str) -> str:
    return url.rpartition("://")[2].partition("/")[0].lower()


def _file(file: File, request: Request, *, lasting: bool) -> Response:
    headers = {"Content-Type": file.type, "ETag": file.etag, "Vary": "Accept-Encoding"}
    if lasting:
        headers["Cache-Control"] = "max-age=31536000, immutable"
    if file.etag in request.headers.get_all("If-None-Match"):
        return _response(HTTPStatus.NOT_MODIFIED, b"", headers)
    if any(map(_TAKES_GZIP.search, request.headers.get_all("Accept-Encoding"))):
        return _response(HTTPStatus.OK, file.gzipped, headers | {"Content-Encoding": "gzip"})
    return _response(HTTPStatus.OK, file.content, headers)


def _text(status: HTTPStatus, text: str) -> Response:
    return _response(status, f"{text}\n".encode(), {"Content-Type": "text/plain; charset=utf-8"})


def _response(status: HTTPStatus, body: bytes, headers: dict[str, str]) -> Response:
    always = {
        "Connection": "close",
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
    }
    if status is not HTTPStatus.NOT_MODIFIED:
        always["Content-Length"] = str(len(body))
    return Response(status.value, status.phrase, Headers(always | headers), body)
