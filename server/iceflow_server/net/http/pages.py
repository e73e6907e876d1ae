"""The page's files: read at the start, compressed when first asked for, and served by name."""

import base64
import gzip
import hashlib
import json
import re
from functools import cached_property
from html import escape
from pathlib import Path

from attrs import frozen

# Not `mimetypes`, which takes its answers from the Windows registry.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}
_NOTICE_HEAD = (
    '<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta name="color-scheme" content="dark"><title>Ice Flow</title><h1>Ice Flow</h1>'
)
# A policy has no way to name an IPv6 address.
_NAMEABLE = re.compile(r"([a-z0-9-]+(\.[a-z0-9-]+)*|\*\.local)(:\d+)?")


@frozen
class File:
    type: str
    content: bytes

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content)

    @cached_property
    def etag(self) -> str:
        return f'W/"{_digest(self.content)}"'


@frozen
class Pages:
    files: dict[str, File]
    edition: str
    """Changes with any of the files. The page asks for them by it, so they can be kept for good."""
    _scripts: str

    def files_of(self, server_id: str) -> dict[str, File]:
        """The page is told whose it is, and keeps what it saves under that id."""
        index = self.files["/"].content.replace(b"{server}", server_id.encode())
        return self.files | dict.fromkeys(("/", "/index.html"), _file("index.html", index))

    def notice(self, key: str) -> bytes:
        """Return a page that needs no other file, and says one thing in every language."""
        lines = (
            f'<p lang="{language}">{escape(texts[key])}</p>'
            for language, texts in self._catalogues.items()
        )
        return "\n".join((_NOTICE_HEAD, *lines, "")).encode()

    @cached_property
    def _catalogues(self) -> dict[str, dict[str, str]]:
        names = (name for name in self.files if name.endswith(".json"))
        return {Path(name).stem: json.loads(self.files[name].content) for name in names}

    def policy(self, hosts: list[str]) -> str:
        """The Content-Security-Policy: nothing from elsewhere, and only our own inline scripts."""
        # Before Safari 16, 'self' does not cover a socket: https://webkit.org/b/201591
        places = [f"//{host}" if _NAMEABLE.fullmatch(host) else "" for host in hosts]
        sockets = "".join(f" ws:{place} wss:{place}" for place in places)
        return (
            f"default-src 'self'; script-src 'self'{self._scripts}; connect-src 'self'{sockets}; "
            "img-src 'self' data:; media-src data:; "
            "base-uri 'none'; object-src 'none'; frame-ancestors 'none'"
        )


def load_pages(folder: Path) -> Pages:
    paths = sorted([*folder.glob("*.*"), *folder.glob("bundle/**/*.*")])
    contents = {_name(path, folder): path.read_bytes() for path in paths if path.suffix in _TYPES}
    edition = hashlib.sha256(b"".join(contents.values())).hexdigest()[:12]
    # A browser hashes a script with its line ends made plain, however it was checked out.
    index = contents["/index.html"].replace(b"\r\n", b"\n").replace(b"{edition}", edition.encode())
    files = {
        name: _file(name, content.replace(b"?{edition}", f"?{edition}".encode()))
        for name, content in contents.items()
    }
    files["/"] = _file("index.html", index)
    inline = re.findall(rb"<script>(.*?)</script>", index, re.DOTALL)
    return Pages(files, edition, "".join(f" 'sha256-{_digest(each)}'" for each in inline))


def _name(path: Path, folder: Path) -> str:
    return f"/{path.relative_to(folder).as_posix()}"


def _file(name: str, content: bytes) -> File:
    return File(_TYPES[Path(name).suffix], content)


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
