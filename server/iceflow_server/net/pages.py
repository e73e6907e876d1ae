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
    """The Content-Security-Policy: nothing from elsewhere, nothing inline but the one script."""
    edition: str
    """Changes with any of the files. The page asks for them by it, so they can be kept for good."""


def load_pages(folder: Path) -> Pages:
    contents = {
        f"/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.suffix in _TYPES
    }
    edition = hashlib.sha256(b"".join(contents.values())).hexdigest()[:12]
    contents["/index.html"] = contents["/index.html"].replace(b"{edition}", edition.encode())
    files = {name: _file(name, content) for name, content in contents.items()}
    files["/"] = files["/index.html"]
    inline = re.findall(rb"<script>(.*?)</script>", files["/"].content, re.DOTALL)
    hashes = "".join(f" 'sha256-{_digest(each)}'" for each in inline)
    policy = (
        f"default-src 'self'; script-src 'self'{hashes}; "
        "base-uri 'none'; object-src 'none'; frame-ancestors 'none'"
    )
    return Pages(files, policy, edition)


def _file(name: str, content: bytes) -> File:
    return File(
        _TYPES[Path(name).suffix], content, gzip.compress(content), f'W/"{_digest(content)}"'
    )


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
