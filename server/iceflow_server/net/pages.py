"""The page's files: read and compressed once, then served from memory by exact name."""

import base64
import gzip
import hashlib
import re
from pathlib import Path

from attrs import frozen

# Not `mimetypes`, which takes its answers from the Windows registry.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}


@frozen
class File:
    type: str
    content: bytes
    gzipped: bytes
    etag: str


@frozen
class Pages:
    files: dict[str, File]
    policy: str
    """The Content-Security-Policy: nothing from elsewhere, nothing inline but the import map."""


def load_pages(folder: Path) -> Pages:
    files = {
        f"/{path.relative_to(folder).as_posix()}": _file(path)
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }
    files["/"] = files["/index.html"]
    maps = re.findall(rb'<script type="importmap">(.*?)</script>', files["/"].content, re.DOTALL)
    hashes = "".join(f" 'sha256-{_digest(each)}'" for each in maps)
    policy = (
        f"default-src 'self'; script-src 'self'{hashes}; "
        "base-uri 'none'; object-src 'none'; frame-ancestors 'none'"
    )
    return Pages(files, policy)


def _file(path: Path) -> File:
    content = path.read_bytes()
    return File(_TYPES[path.suffix], content, gzip.compress(content), f'W/"{_digest(content)}"')


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
